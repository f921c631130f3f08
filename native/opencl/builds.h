// What each build was made from. The `state` of a context or a program is a fingerprint of that so far.
#pragma once
#include "../core/fingerprint.h"
#include "objects.h"

static inline void set_fingerprint(struct object *object, uint64_t hash) {
  STORE(object->state, (void *)(uintptr_t)hash);
}

void note_source(const struct object *context, cl_program program, cl_uint count, const char **strings,
                 const size_t *lengths);
void note_code(const struct object *context, cl_program program, const void *code, size_t bytes);
void note_constant(struct object *program, cl_uint id, const void *value, size_t bytes);
void note_build(const struct object *program, cl_uint count, const cl_device_id *devices, const char *options);
