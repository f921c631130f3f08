// What the ways in and the APIs ask of each other.
#pragma once
#include "routes.h"

// Whether the address lies in OpenCL's loader, as opposed to a driver or the program.
bool is_in_opencl_loader(const void *address);
// For an address in a library that has just been loaded: whether a loader is opening it, during a call.
bool is_driver_being_loaded(const void *address);

// Each API says which functions it wants to see, and what the program gets instead of the one that was found.
// `caller` is an address in the module that asks, or NULL where the answer is for all modules.
bool opencl_watches(const char *name);
void *opencl_substitute(const char *name, void *found, const void *caller);
bool level_zero_watches(const char *name);
void *level_zero_substitute(const char *name, void *found);
// Lists the names that opencl_watches accepts, from position 0. NULL after the last.
const char *opencl_next_name(size_t *position);

static inline bool api_watches(const char *name) {
  if (name[0] == 'z' && name[1] == 'e') return level_zero_watches(name);
  return name[0] == 'c' && name[1] == 'l' && name[2] >= 'A' && name[2] <= 'Z' && opencl_watches(name);
}

static inline void *api_substitute(const char *name, void *found, const void *caller) {
  return name[0] == 'z' ? level_zero_substitute(name, found) : opencl_substitute(name, found, caller);
}
