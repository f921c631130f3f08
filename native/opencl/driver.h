// The functions for our own queries. They come from the library that the program itself called, which may be one of
// several loaders or a driver opened directly.
#pragma once
#include "entry.h"

struct driver {
  struct driver *next;
  void *module;
  // Never NULL: what the library lacks fails when called.
  void *functions[OPENCL_FUNCTION_LIMIT];
};

#define OWN(driver, name) ((name##_function)(driver)->functions[FN_##name])

// `real` is the library's implementation of `function`. NULL when out of memory.
const struct driver *driver_behind(enum opencl_function function, const void *real);

// Runs a clGet…Info query of unknown length. The caller frees the result, which ends in an added zero byte.
void *query_whole(void *query_function, void *handle, cl_uint name, size_t *bytes);
// The name id of a text-valued query; 0 if it fails.
uint32_t query_name(void *query_function, void *handle, cl_uint name);
