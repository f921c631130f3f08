// How calls reach this library other than through its exported symbols.
#pragma once
#include "common.h"

#define ROUTE_COUNT 2048

// A pointer that calls `wrapper` with `route_target` set to `target`. Equal arguments give an equal pointer.
// NULL when no route is left.
void *route_through(void *wrapper, void *target);
extern __thread void *route_target;

// Whether the address lies in OpenCL's loader, as opposed to a driver or the program.
bool is_in_opencl_loader(const void *address);

// Each API says which names it wants to see looked up, and what the program gets instead of what was found.
// `caller` is an address in the module that asks.
bool opencl_watches(const char *name);
void *opencl_substitute(const char *name, void *found, const void *caller);
bool level_zero_watches(const char *name);
void *level_zero_substitute(const char *name, void *found);
