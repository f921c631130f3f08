// The executables and libraries that stacks pass through. One that replaces another at its address gets a new id.
#pragma once
#include "../os-stacks.h"

struct module {
  // 0 for this library, which is not recorded.
  uint32_t id;
  struct range range;
  uintptr_t load_address;
  uintptr_t unwind_index;
  // NULL unless the module holds CPython.
  struct python *python;
};

// Records the module when it is first seen. NULL for an address in none, and past the limit on their number.
const struct module *module_at(uintptr_t address);
