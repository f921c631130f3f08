// The ways into the wrappers: routes for symbols and look-ups, and the loader's layer table.
#pragma once
#include "../core/interpose.h"
#include "generated/functions.h"

// They are called by routes. `legacy` is for command buffers before 0.9.5.
struct wrappers {
  void *current, *legacy;
};

struct entry_point {
  const char *name;
  // `logged` also records arguments.
  struct wrappers routed, logged;
  // For the first loader's layer table, without --args. It takes the driver's function from `layer_targets`.
  void *layered;
  // Loaders export it, unlike an extension function.
  bool exported;
  bool returns_status;
};

extern const struct entry_point opencl_entry_points[OPENCL_FUNCTION_LIMIT];
// What the loader gave our layer to call; empty if it has no layers.
extern void *layer_targets[OPENCL_FUNCTION_LIMIT];

struct wrappers usual_wrappers_of(enum opencl_function function);
// The same, unless `kernel capture` or --apply has a hook in front.
struct wrappers wrappers_of(enum opencl_function function);

// 0 for a name that has no wrapper.
enum opencl_function function_named(const char *name);

// The result is recorded even when the program does not ask for it.
#define ENSURE_ERRCODE(errcode)                                                                                        \
  cl_int own_errcode = CL_SUCCESS;                                                                                     \
  if (!errcode) errcode = &own_errcode
