#define _GNU_SOURCE
#include "../os-destructors.h"
#include "../os-stacks.h"
#include "../os.h"
#include <errno.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct search {
  const char *text;
  const void *changed;
};

static ElfW(Phdr) segment_of(const struct dl_phdr_info *module, ElfW(Word) type) {
  for (int index = 0; index < module->dlpi_phnum; index++)
    if (module->dlpi_phdr[index].p_type == type) return module->dlpi_phdr[index];
  return (ElfW(Phdr)){0};
}

// The dynamic linker looks up the length of a library's list of destructors only when it is about to run them.
// It holds a lock during the walk, so two threads cannot undo each other's change of protection.
static int empty_destructor_list(struct dl_phdr_info *module, size_t size, void *data) {
  (void)size;
  struct search *search = data;
  ElfW(Phdr) dynamic = segment_of(module, PT_DYNAMIC), sealed = segment_of(module, PT_GNU_RELRO);
  if (!strstr(basename(module->dlpi_name), search->text) || !(dynamic.p_flags & PF_W)) return 0;
  ElfW(Dyn) *entry = (ElfW(Dyn) *)at_address(module->dlpi_addr + dynamic.p_vaddr);
  while (entry->d_tag != DT_NULL && entry->d_tag != DT_FINI_ARRAYSZ) entry++;
  if (entry->d_tag == DT_NULL || entry->d_un.d_val == 0) return 0;

  uintptr_t page_bytes = (uintptr_t)getpagesize(), page = (uintptr_t)&entry->d_un & -page_bytes;
  uintptr_t sealed_from = module->dlpi_addr + sealed.p_vaddr, sealed_to = sealed_from + sealed.p_memsz;
  bool is_sealed = page >= (sealed_from & -page_bytes) && page < (sealed_to & -page_bytes);
  if (is_sealed && mprotect((void *)at_address(page), page_bytes, PROT_READ | PROT_WRITE) != 0) return 0;
  entry->d_un.d_val = 0;
  if (is_sealed) mprotect((void *)at_address(page), page_bytes, PROT_READ);
  search->changed = entry;
  return 1;
}

void os_keep_libraries_alive(const char *text) {
  int error = errno;
  struct search search = {.text = text};
  // Unloaded without its destructors, a library would leave exit handlers behind that point at nothing.
  while (dl_iterate_phdr(empty_destructor_list, &search)) os_module_at(search.changed);
  errno = error;
}
