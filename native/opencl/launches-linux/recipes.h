// How each program was made: all that it takes to build it again.
#pragma once
#include "common.h"

// One build, compilation or link.
struct recipe {
  struct recipe *next;
  // NULL for all of the program's devices.
  cl_device_id device;
  struct fields fields;
  // A hash of the code, options, headers and constants, but not of where the headers lie.
  uint64_t identity;
  // NULL for a link.
  char *options;
  // An #include names its file by a macro, so a header may be missing.
  bool is_partial;
};

// Something that --apply has built to stand in for one of the program's objects. The handle is NULL if that failed.
struct twin {
  struct twin *next;
  const void *entry;
  cl_device_id device;
  void *handle;
};

// It lasts until another program has the same address, so it outlives the program's kernels.
struct program {
  // "source", "il" or "binary"; NULL for the result of a link.
  const char *kind;
  struct fields code, constants;
  struct recipe *recipes;
  struct twin *twins;
};

struct build_call {
  cl_uint device_count;
  const cl_device_id *devices;
  const char *options;
  // The embedded headers of a compilation, or the inputs of a link, which have no names.
  cl_uint input_count;
  const cl_program *inputs;
  const char **names;
};

// The caller holds the lock for all of these. They return NULL for what is not known, and without memory.
struct program *program_of(cl_program handle);
struct program *program_begin(cl_program handle, const char *kind);
void program_note_build(cl_program handle, const struct build_call *build);
const struct recipe *recipe_for(const struct program *program, cl_device_id device);
