// What walking a stack asks of the operating system. These functions may change errno.
// None of them uses malloc or can be cancelled: programs do wait for their queues in signal handlers.
#pragma once
#include "common.h"

struct range {
  uintptr_t start;
  uintptr_t end;
};

static inline bool range_holds(struct range range, uintptr_t address) {
  return address - range.start < range.end - range.start;
}

// Addresses are numbers here, since most of them are only guesses until they have been checked.
static inline const void *at_address(uintptr_t address) {
  return (const void *)address; // NOLINT(performance-no-int-to-ptr)
}

// What can be read above this stack pointer without asking. Empty unless it is in the thread's own stack.
struct range os_stack_above(uintptr_t pointer);
// Asks the kernel, unless `known` holds the bytes. Afterwards it holds them, if they can be read.
bool os_can_read(struct range *known, uintptr_t address, size_t bytes);

// An executable or library, as the dynamic linker has it now.
struct loaded_module {
  struct range range;
  // What was added to the addresses in its file.
  uintptr_t load_address;
  // Its .eh_frame_hdr; 0 if it has none.
  uintptr_t unwind_index;
  // As it was given to the linker: empty for the executable, and perhaps relative.
  const char *name;
};

// Never waits for a dlopen in another thread.
bool os_find_module(uintptr_t address, struct loaded_module *found);
// For a thread that may hold the lock.
bool os_find_module_unlocked(uintptr_t address, struct loaded_module *found);
// Where the module's GNU build id lies; empty if it has none.
struct range os_build_id(const struct loaded_module *module);

struct module_file {
  // Valid until the next call.
  const char *path;
  // Zeros if the file that was loaded is no longer at that path.
  uint64_t bytes;
  uint64_t modified_ns;
};

// The caller holds the lock.
struct module_file os_module_file(const struct loaded_module *module);

// Zeros, aligned for any record and never freed; NULL without memory. The caller holds the lock.
void *os_lasting_memory(size_t bytes);
