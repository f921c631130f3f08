// The functions for our own queries. They come from the library that the program itself called, which may be one of
// several loaders or a driver opened directly.
#pragma once
#include "entry.h"

struct driver {
  struct driver *next;
  // Keeps the library loaded while we may call it; NULL for a layer's table, and once a stub has been seen through.
  void *module;
  bool is_layer;
  // What the program calls, by which the driver is found.
  void *entries[OPENCL_FUNCTION_LIMIT];
  // What we call: the same, or those of the library that it forwards to. What is lacking fails when called.
  void *functions[OPENCL_FUNCTION_LIMIT];
};

#define OWN(driver, name) ((name##_function)LOAD((driver)->functions[FN_##name]))

// Whether it has all that is needed to hold an event and read its times.
bool driver_can_time(const struct driver *driver);

void driver_add_layer(void *const *targets, size_t count);
bool is_layer_target(enum opencl_function function, const void *real);
// A call to `outer` has been passed on to `inner`. A stub has only the functions that its program uses, or has others
// that do nothing, so from now on our own calls go to the library behind it.
void driver_note_forwarding(enum opencl_function function, const void *subject, const void *outer, const void *inner);

// `real` is the library's implementation of `function`. NULL when out of memory.
const struct driver *driver_behind(enum opencl_function function, const void *real);

// Runs a clGet…Info query of unknown length. The caller frees the result, which ends in an added zero byte.
void *query_whole(void *query_function, void *handle, cl_uint name, size_t *bytes);
// The name id of a text-valued query; 0 if it fails.
uint32_t query_name(void *query_function, void *handle, cl_uint name);
