// What each build was made from. A context's `state` is a hash of its devices. A program's is the hash of its source or
// code, and its `name` a hash of its context's devices.
#pragma once
#include "../core/objects/programs.h"
#include "devices.h"
#include "identities.h"

static inline void set_fingerprint(struct object *object, uint64_t hash) {
  STORE(object->state, (void *)(uintptr_t)hash);
}

static inline uint64_t fingerprint_of(const struct object *object) {
  return object ? (uintptr_t)LOAD(object->state) : 0;
}

// The rest belongs inside AS_OWN_WORK.
void note_source(const struct object *context, cl_program program, cl_uint count, const char **strings,
                 const size_t *lengths);
void note_code(const struct object *context, cl_program program, const void *code, size_t bytes);
// What the clLinkProgram that this thread is in will make. Its callback gets the program before we do.
extern __thread uint64_t identity_being_linked;

// Names a new kernel, and records its limits on each device that it was built for. `name` may be NULL.
void note_new_kernel(const struct call *call, const void *real, cl_program program, cl_kernel kernel, const char *name);
void note_cloned_kernel(const struct object *kernel, cl_kernel clone);
