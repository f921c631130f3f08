// Reads rules from a copy of the C library's unwind tables as it damages them, and prints how many it got, before
// and after. Nothing around the copy can be read.
#define _GNU_SOURCE
#include "../../../native/core/stacks/eh-frame.h"
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { TRIES = 2000, ROUNDS = 30, FENCE_BYTES = 1 << 24 };

static struct range code, tables;

void os_lock(void) {}
void os_unlock(void) {}
void os_in_fork_child(void (*handler)(void)) { (void)handler; }
void *os_map_zeros(size_t bytes) { return NULL; }
uint32_t os_pid(void) { return 0; }
uint32_t os_tid(void) { return 0; }
const char *os_program_name(void) { return ""; }

static int find_tables(struct dl_phdr_info *info, size_t size, void *unused) {
  (void)size, (void)unused;
  if (!strstr(info->dlpi_name, "/libc.so")) return 0;
  for (int index = info->dlpi_phnum - 1; index >= 0; index--) {
    const Elf64_Phdr *segment = &info->dlpi_phdr[index];
    struct range range = {info->dlpi_addr + segment->p_vaddr, info->dlpi_addr + segment->p_vaddr + segment->p_memsz};
    if (segment->p_type == PT_GNU_EH_FRAME) tables.start = range.start;
    if (segment->p_type == PT_LOAD && range_holds(range, tables.start)) tables.end = range.end;
    if (segment->p_type == PT_LOAD && segment->p_flags & PF_X) code = range;
  }
  return 1;
}

static uint64_t below(uint64_t limit) {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (state >> 33) % limit;
}

static int count_rules(uintptr_t copy) {
  int found = 0;
  for (int try = 0; try < TRIES; try++) {
    uintptr_t address = code.start + below(code.end - code.start) - tables.start + copy;
    found += find_unwind_rule(copy, address).cfa.base != BASE_UNKNOWN;
  }
  return found;
}

int main(void) {
  dl_iterate_phdr(find_tables, NULL);
  size_t bytes = tables.end - tables.start;
  unsigned char *copy = mmap(NULL, bytes + 2 * FENCE_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  copy += FENCE_BYTES;
  // Linux would round up by itself, but qemu does not for large pages.
  size_t page = getpagesize();
  if (!bytes || mprotect(copy, (bytes + page - 1) / page * page, PROT_READ | PROT_WRITE) != 0) return 2;
  memcpy(copy, at_address(tables.start), bytes);
  int whole = count_rules((uintptr_t)copy), damaged = 0;
  for (int round = 0; round < ROUNDS; round++) {
    memcpy(copy, at_address(tables.start), bytes);
    for (size_t count = bytes / 20; count > 0; count--) copy[below(bytes)] = below(256);
    damaged += count_rules((uintptr_t)copy);
  }
  printf("%f %f\n", (double)whole / TRIES, (double)damaged / TRIES / ROUNDS);
  return 0;
}
