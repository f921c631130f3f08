#define _GNU_SOURCE
#include "elf.h"
#include "../processor.h"
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

static struct dl_phdr_info segments_at(const void *address) {
  struct loaded_module module;
  return os_find_module_unlocked((uintptr_t)address, &module) ? elf_segments(&module) : (struct dl_phdr_info){0};
}

static uintptr_t page_of(uintptr_t address) { return address & -(uintptr_t)getpagesize(); }

// Symbols can share a page with code, whose guard against stray jumps must outlast our change.
static int branch_guard(const struct dl_phdr_info *module) {
#ifdef BRANCH_GUARD_PROPERTY
  // A note's header and name take four words. Then each property has a type, a size, and data padded to 8 bytes.
  enum { PROPERTY_SEGMENT = 0x6474e553, FIRST_PROPERTY = 4 };
  for (const ElfW(Phdr) *segment = module->dlpi_phdr; segment < module->dlpi_phdr + module->dlpi_phnum; segment++) {
    if (segment->p_type != PROPERTY_SEGMENT || !(getauxval(AT_HWCAP2) & BRANCH_GUARD_CAPABILITY)) continue;
    const uint32_t *words = at_address(module->dlpi_addr + segment->p_vaddr);
    for (size_t at = FIRST_PROPERTY; at + 2 < segment->p_memsz / 4; at += 2 + ((size_t)words[at + 1] + 7) / 8 * 2)
      if (words[at] == BRANCH_GUARD_PROPERTY && words[at + 2] & 1) return BRANCH_GUARD_PROTECTION;
  }
#endif
  (void)module;
  return 0;
}

// As the linker has left it; 0 outside the module.
static int protection_at(const struct dl_phdr_info *module, uintptr_t address) {
  int protection = 0;
  for (size_t index = 0; index < module->dlpi_phnum; index++) {
    const ElfW(Phdr) *segment = &module->dlpi_phdr[index];
    uintptr_t start = module->dlpi_addr + segment->p_vaddr, end = start + segment->p_memsz;
    if (segment->p_type == PT_GNU_RELRO && range_holds((struct range){page_of(start), page_of(end)}, address))
      return PROT_READ;
    if (segment->p_type == PT_LOAD && range_holds((struct range){start, end}, address))
      protection = PROT_READ | (segment->p_flags & PF_W ? PROT_WRITE : 0) | (segment->p_flags & PF_X ? PROT_EXEC : 0);
  }
  return protection;
}

bool elf_is_code(const void *address) {
  struct dl_phdr_info module = segments_at(address);
  int protection = protection_at(&module, (uintptr_t)address);
  // What lies in no known module was generated, as a stub's IFUNC may do.
  return !protection || protection & PROT_EXEC;
}

uint64_t elf_number(const struct link_map *module, int64_t tag) {
  for (const ElfW(Dyn) *entry = module->l_ld; entry && entry->d_tag != DT_NULL; entry++)
    if (entry->d_tag == tag) return entry->d_un.d_val;
  return 0;
}

void *elf_table(const struct link_map *module, int64_t tag) {
  uintptr_t address = elf_number(module, tag);
  // The linker adds the load address only where the dynamic section is writable.
  return (void *)at_address(address && address < module->l_addr ? address + module->l_addr : address);
}

struct symbol_table elf_symbols(const struct link_map *module) {
  return (struct symbol_table){elf_table(module, DT_SYMTAB), elf_table(module, DT_STRTAB),
                               elf_table(module, DT_GNU_HASH), elf_table(module, DT_HASH)};
}

// A chain holds the hashes of one bucket's symbols. The lowest bit marks its last.
struct gnu_hash {
  uint32_t bucket_count, first_symbol;
  const uint32_t *buckets, *chains;
};

static struct gnu_hash read_gnu_hash(const uint32_t *header) {
  const uint32_t *buckets = header + 4 + header[2] * (sizeof(ElfW(Addr)) / sizeof *header);
  return (struct gnu_hash){header[0], header[1], buckets, buckets + header[0]};
}

size_t elf_symbol_count(const struct symbol_table *table) {
  if (!table->gnu_hash) return table->old_hash ? table->old_hash[1] : 0;
  struct gnu_hash hash = read_gnu_hash(table->gnu_hash);
  uint32_t last = 0;
  for (uint32_t bucket = 0; bucket < hash.bucket_count; bucket++) last = MAX(last, hash.buckets[bucket]);
  while (last && !(hash.chains[last - hash.first_symbol] & 1)) last++;
  return last + 1;
}

uint32_t elf_name_hash(const char *name) {
  uint32_t hash = 5381;
  for (; *name; name++) hash = hash * 33 + (unsigned char)*name;
  return hash;
}

bool elf_may_define(const struct symbol_table *table, uint32_t name_hash) {
  if (!table->gnu_hash) return table->old_hash;
  struct gnu_hash hash = read_gnu_hash(table->gnu_hash);
  for (uint32_t index = hash.bucket_count ? hash.buckets[name_hash % hash.bucket_count] : 0; index; index++) {
    uint32_t entry = hash.chains[index - hash.first_symbol];
    if ((entry | 1) == (name_hash | 1)) return true;
    if (entry & 1) break;
  }
  return false;
}

struct patcher patcher_begin(const struct link_map *module) {
  return (struct patcher){segments_at(module->l_ld)};
}

void patcher_end(struct patcher *patcher) {
  if (patcher->open_page) mprotect((void *)at_address(patcher->open_page), getpagesize(), patcher->protection);
  patcher->open_page = 0;
}

bool patcher_write(struct patcher *patcher, uintptr_t *place, uintptr_t value) {
  int protection = protection_at(&patcher->module, (uintptr_t)place);
  uintptr_t page = page_of((uintptr_t)place);
  if (!(protection & PROT_WRITE) && page != patcher->open_page) {
    patcher_end(patcher);
    if (protection & PROT_EXEC) protection |= branch_guard(&patcher->module);
    if (!protection || mprotect((void *)at_address(page), getpagesize(), protection | PROT_WRITE) != 0) return false;
    patcher->open_page = page;
    patcher->protection = protection;
  }
  // In one piece, as other threads may be binding or calling through it. They do not acquire it; see the route stubs.
  STORE(*place, value);
  return true;
}
