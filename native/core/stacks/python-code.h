// The Python functions that stacks pass through. Each is known by its contents, since a code object that is freed
// often leaves its address, and those of its parts, to another.
#pragma once
#include "../common.h"

struct python_text {
  const char *data;
  size_t bytes;
  // The bytes of one character.
  size_t width;
};

struct python_source {
  struct python_text name, file, line_table;
  int first_line;
};

struct python_code {
  uint32_t id;
  // Lines that have been looked up: (position + 1) << 32 | line, or 0.
  uint64_t lines[16];
};

// Records the function when it is first seen. NULL past the limit on their memory.
struct python_code *python_code_of(const void *object, const struct python_source *source);
