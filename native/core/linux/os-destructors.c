#define _GNU_SOURCE
#include "../os-destructors.h"
#include "../os.h"
#include "elf.h"
#include "file-name.h"
#include <errno.h>
#include <string.h>

struct search {
  const char *text;
  const void *changed;
};

static ElfW(Dyn) * dynamic_section(const struct dl_phdr_info *module) {
  for (int index = 0; index < module->dlpi_phnum; index++)
    if (module->dlpi_phdr[index].p_type == PT_DYNAMIC)
      return (ElfW(Dyn) *)at_address(module->dlpi_addr + module->dlpi_phdr[index].p_vaddr);
  return NULL;
}

// The dynamic linker looks up the length of a library's list of destructors only when it is about to run them.
// It holds a lock during the walk, so two threads cannot undo each other's change of protection.
static int empty_destructor_list(struct dl_phdr_info *module, size_t size, void *data) {
  (void)size;
  struct search *search = data;
  ElfW(Dyn) *entry = strstr(file_name_in(module->dlpi_name), search->text) ? dynamic_section(module) : NULL;
  while (entry && entry->d_tag != DT_NULL && entry->d_tag != DT_FINI_ARRAYSZ) entry++;
  if (!entry || entry->d_tag == DT_NULL || entry->d_un.d_val == 0) return 0;
  struct patcher patcher = {*module};
  bool is_emptied = patcher_write(&patcher, &entry->d_un.d_val, 0);
  patcher_end(&patcher);
  search->changed = entry;
  return is_emptied;
}

void os_keep_libraries_alive(const char *text) {
  int error = errno;
  struct search search = {.text = text};
  // Unloaded without its destructors, a library would leave exit handlers behind that point at nothing.
  while (dl_iterate_phdr(empty_destructor_list, &search)) os_module_at(search.changed);
  errno = error;
}
