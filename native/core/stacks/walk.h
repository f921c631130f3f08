// The frames of one stack, as the unwinder and the reader of Python's frames collect them.
#pragma once
#include "../common.h"

enum { MOST_FRAMES = 128 };

struct walk {
  uint32_t depth;
  // It reached the thread's first function.
  bool is_whole;
  // Innermost first, without this library's own. Each is a module's id above FRAME_OFFSET_BITS, and below them
  // the address in that module's file of the call's last byte. For code in no module they are 0 and its address.
  uint64_t frames[MOST_FRAMES];
};
