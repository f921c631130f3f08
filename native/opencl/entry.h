// The ways into the wrappers: exported symbols, look-ups by name, and the loader's layer table.
#pragma once
#include "../core/interpose.h"
#include "generated/functions.h"

// They take the driver's function from `route_target`. `legacy` is for command buffers before 0.9.5.
struct wrappers {
  void *current, *legacy;
};

struct entry_point {
  const char *name;
  // By is_logged.
  struct wrappers routed, logged;
  // For the first loader's layer table, without --args. It takes the driver's function from `layer_targets`.
  void *layered;
  bool exported;
  bool returns_status;
};

extern const struct entry_point opencl_entry_points[OPENCL_FUNCTION_LIMIT];
extern void *linked_functions[OPENCL_FUNCTION_LIMIT];
// The same, but empty where is_logged, which so takes the exported symbols' slow path at no cost to other runs.
extern void *direct_functions[OPENCL_FUNCTION_LIMIT];
// What the loader gave our layer to call; empty if it has no layers.
extern void *layer_targets[OPENCL_FUNCTION_LIMIT];

// True under --args, and always for the functions that make kernels: their outputs give each kernel its name.
bool is_logged(enum opencl_function function);
struct wrappers wrappers_of(enum opencl_function function);

// Stands in for a function that no library has.
void *failing_function(enum opencl_function function);

// What an exported symbol would have been bound to without this library.
void *linked_function(enum opencl_function function);

// 0 for a name that has no wrapper.
enum opencl_function function_named(const char *name);

// The result is recorded even when the program does not ask for it.
#define ENSURE_ERRCODE(errcode)                                                                                        \
  cl_int own_errcode = CL_SUCCESS;                                                                                     \
  if (!errcode) errcode = &own_errcode
