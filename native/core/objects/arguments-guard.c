#include "arguments-guard.h"
#include "../os-stacks.h"
#include <errno.h>

__thread uintptr_t readable_pages[8];

COLD bool learn_if_readable(uintptr_t address, size_t bytes) {
  uintptr_t end = address + bytes;
  bool can_read = end >= address;
  int error = errno;
  for (; can_read && address < end; address = (address | (PAGE_BYTES - 1)) + 1) {
    uintptr_t page_end = address | (PAGE_BYTES - 1);
    can_read = *readable_page_for(address) == page_end || os_can_read(&(struct range){0}, address, 1);
    if (can_read) *readable_page_for(address) = page_end;
  }
  errno = error;
  return can_read;
}
