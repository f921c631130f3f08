// Builds and kernels, in the one shape that both APIs use. All of this belongs inside AS_OWN_WORK.
#pragma once
#include "../trace/fingerprint.h"
#include "objects.h"

enum { LONGEST_OPTIONS = 4096, MOST_SAVED_FILES = 32, SAVED_NAME_BYTES = 24 };

struct compilation {
  uint32_t program;
  int32_t result;
  // 0 where the input is unknown.
  uint64_t source_hash;
  // From identify_program; 0 where unknown.
  uint64_t identity;
  // Of compilation_flag: asynchronous, and at most one of those about callbacks.
  uint16_t flags;
  // Either may be NULL.
  const char *options, *log;
  // Ties a callback's record to its call's. A link's callback can come before its program has an id.
  const void *handle;
  char files[MOST_SAVED_FILES * SAVED_NAME_BYTES];
};

// Follows the record of its call. One from a callback has a call that is only a function and an instant.
void compilation_write(const struct call *call, const struct compilation *compilation);

static inline bool saves_programs(void) { return capture_options() & CAPTURE_FLAG_SAVE_PROGRAMS; }

enum program_file { SOURCE_FILE, SPIRV_FILE, BINARY_FILE };
// Saves the bytes under their hash, or counts a loss.
bool program_save(enum program_file kind, const void *data, size_t bytes);
// Adds a file to the build's list, if it has been saved.
void compilation_add_file(struct compilation *compilation, enum program_file kind, uint64_t hash);
void compilation_save(struct compilation *compilation, enum program_file kind, const void *data, size_t bytes);

#define UNKNOWN_FIGURE UINT32_MAX

// False if the same kernel was described lately: some programs make one for every launch.
bool kernel_is_new(uint32_t program, uint32_t name);
void kernel_write(struct kernel_record description);
// For an argument that was set to a size without a value. `kernel` may be NULL.
void note_local_argument(const struct object *kernel, uint32_t index, size_t bytes);
