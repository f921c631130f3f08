// Reads and changes the tables by which the dynamic linker binds a loaded module.
#pragma once
#include "../os-stacks.h"
#include <link.h>

struct dl_phdr_info elf_segments(const struct loaded_module *module);
bool elf_is_code(const void *address);

// The value of a tag in the dynamic section, and the table that one points to; 0 or NULL without the tag.
uint64_t elf_number(const struct link_map *module, int64_t tag);
void *elf_table(const struct link_map *module, int64_t tag);

struct symbol_table {
  ElfW(Sym) * symbols;
  const char *names;
  // Either may be NULL.
  const uint32_t *gnu_hash, *old_hash;
};

static inline bool elf_is_function(const ElfW(Sym) * symbol) {
  return symbol->st_shndx != SHN_UNDEF && ELF64_ST_TYPE(symbol->st_info) == STT_FUNC;
}

struct symbol_table elf_symbols(const struct link_map *module);
size_t elf_symbol_count(const struct symbol_table *table);
uint32_t elf_name_hash(const char *name);
// False if the module surely defines no name with this hash. It reads neither symbols nor names.
bool elf_may_define(const struct symbol_table *table, uint32_t name_hash);

// Writes to a module's read-only pages, of which it keeps the latest writable until the end.
struct patcher {
  struct dl_phdr_info module;
  uintptr_t open_page;
  int protection;
};

struct patcher patcher_begin(const struct link_map *module);
// False if the system refuses.
bool patcher_write(struct patcher *patcher, uintptr_t *place, uintptr_t value);
void patcher_end(struct patcher *patcher);
