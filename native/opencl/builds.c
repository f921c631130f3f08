#include "builds.h"

static uint64_t fingerprint_of(const struct object *object) { return object ? (uintptr_t)LOAD(object->state) : 0; }

void note_source(const struct object *context, cl_program program, cl_uint count, const char **strings,
                 const size_t *lengths) {
  uint64_t hash = fingerprint_of(context);
  for (cl_uint index = 0; index < count; index++)
    hash = lengths && lengths[index] ? fingerprint_add(hash, strings[index], lengths[index])
                                     : fingerprint_add_text(hash, strings[index]);
  struct object *object = object_find(&programs, program);
  if (object) set_fingerprint(object, hash);
}

void note_code(const struct object *context, cl_program program, const void *code, size_t bytes) {
  if (bytes) note_source(context, program, 1, (const char **)&code, &bytes);
}

void note_constant(struct object *program, cl_uint id, const void *value, size_t bytes) {
  if (fingerprint_of(program)) set_fingerprint(program, fingerprint_add(fingerprint_of(program) + id, value, bytes));
}

void note_build(const struct object *program, cl_uint count, const cl_device_id *devices, const char *options) {
  uint64_t hash = fingerprint_of(program);
  if (hash) write_build(fingerprint_add_text(fingerprint_add(hash, devices, count * sizeof *devices), options));
}
