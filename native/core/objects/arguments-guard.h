// For what must be read before the driver has seen a call, and so may be behind any pointer.
#pragma once
#include "../common.h"
#include "../generated/layout.h"

// The last addresses of pages that this thread's arguments have been in. Only another page costs a system call.
extern __thread uintptr_t readable_pages[8];

bool learn_if_readable(uintptr_t address, size_t bytes);

static ALWAYS_INLINE uintptr_t *readable_page_for(uintptr_t address) {
  return &readable_pages[address / PAGE_BYTES % COUNT_OF(readable_pages)];
}

static ALWAYS_INLINE bool is_readable(const void *start, size_t bytes) {
  uintptr_t address = (uintptr_t)start, page_end = address | (PAGE_BYTES - 1);
  return LIKELY(*readable_page_for(address) == page_end && bytes <= page_end - address + 1) ||
         learn_if_readable(address, bytes);
}

static ALWAYS_INLINE bool is_null_or_readable(const void *start, size_t bytes) {
  return !start || is_readable(start, bytes);
}
