// What each of the program's cl_program objects is made from. All of this belongs inside AS_OWN_WORK.
#pragma once
#include "../core/objects/identity.h"
#include "objects.h"

// These take a program's entry, which may be NULL.
void note_defines(const struct object *program, const char *source);
void note_constant(const struct object *program, cl_uint id, const void *value, size_t bytes);
// That of its latest build, compilation or link; 0 before any.
uint64_t identity_of_program(const struct object *program);
void set_identity(const struct object *program, uint64_t identity);

// The arguments of a call that the driver has not yet checked.
struct build_inputs {
  const char *options;
  // Headers, or without names the inputs of a link.
  cl_uint count;
  const cl_program *programs;
  const char **names;
};

// What such a call will make. `program` is NULL for a link. 0 where that cannot be told.
uint64_t identity_after(const struct object *program, struct build_inputs inputs);
