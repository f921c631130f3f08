// Reads a module's unwind tables, and boils down what they say of one address.
#pragma once
#include "../os-stacks.h"

// Compilers find a frame from these three registers only, so no other is followed.
enum base {
  BASE_UNKNOWN,
  BASE_STACK,
  BASE_FRAME,
  BASE_EXTRA,
  // The canonical frame address: the caller's stack pointer.
  BASE_CFA,
  BASE_COUNT,
  // The function leaves the register alone.
  BASE_UNCHANGED,
  // There is no value. Said of the return address, it marks the outermost frame.
  BASE_UNDEFINED,
};

struct __attribute__((packed)) place {
  int32_t offset;
  uint8_t base;
};

// How to get from a frame to its caller's. All zeros where the tables do not tell.
struct unwind_rule {
  struct place cfa;
  // Where each was saved.
  struct place return_address, frame, extra;
  // The CFA is what is stored at its place, as in a function that realigns the stack.
  bool cfa_is_stored;
  bool is_signal_frame;
};

// Whether the address is in code to which signal handlers return, and which has no table. If so, it sets the rule.
bool find_signal_rule(uintptr_t address, struct unwind_rule *rule);

// Safe whatever the tables hold. `index` is the module's .eh_frame_hdr.
struct unwind_rule find_unwind_rule(uintptr_t index, uintptr_t address);
