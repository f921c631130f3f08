// Where CPython keeps what a stack needs, in bytes, in an ordinary 64-bit release. Patch releases do not move these.
#pragma once
#include "../common.h"

enum { OBJECT_LENGTH = 16, BYTES_DATA = 32, STRING_STATE = 32 };
// A frame's owner, from 3.11. From 3.12 each call of the evaluation loop begins with a frame that has no code.
enum { OWNED_BY_GENERATOR = 1, FIRST_OWNER_WITHOUT_CODE = 3 };

struct python_layout {
  uint8_t minor_version;
  // In a thread's state: the innermost frame, or in 3.11 and 3.12 a record that has it at `in_c_frame`.
  uint8_t top;
  bool has_c_frame;
  uint8_t in_c_frame;
  // In a frame. `position` is an int that counts `position_bytes`, or where that is 0, an instruction's address.
  uint8_t previous, code, position, position_bytes;
  // 0 in a version without the field.
  uint8_t owner, is_entry;
  // In a code object.
  uint8_t first_line, file, name, line_table, first_traceable, instructions;
  // In a string: where its characters start if they are ASCII, and otherwise.
  uint8_t ascii_data, wide_data;
};

static const struct python_layout python_layouts[] = {
    {9, 24, false, 0, 24, 32, 104, 1, 0, 0, 40, 104, 112, 120, 0, 0, 48, 72},
    {10, 24, false, 0, 24, 32, 96, 2, 0, 0, 40, 104, 112, 120, 0, 0, 48, 72},
    {11, 56, true, 8, 48, 32, 56, 0, 69, 68, 72, 112, 120, 136, 168, 184, 48, 72},
    {12, 56, true, 0, 8, 0, 56, 0, 70, 0, 68, 112, 120, 136, 176, 192, 40, 56},
    {13, 72, false, 0, 8, 0, 56, 0, 70, 0, 68, 112, 120, 136, 184, 200, 40, 56},
    {14, 72, false, 0, 8, 0, 56, 0, 74, 0, 68, 112, 120, 136, 192, 208, 40, 56},
};
