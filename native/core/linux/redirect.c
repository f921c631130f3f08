// This library exports no name of an API, so the dynamic linker binds each reference as it would without us. When a
// library that defines such functions is loaded, its symbols are pointed at routes, which serves every later binding.
// The references that were bound while it was being loaded are then changed to match.
#define _GNU_SOURCE
#include "redirect.h"
#include "../interpose.h"
#include "../os.h"
#include "../processor.h"
#include "../trace/process.h"
#include "../trace/shared-stream.h"
#include "elf.h"
#include "libc.h"

static bool may_define_api(const struct symbol_table *table) {
  // Any library with Level Zero functions that matter has one of these.
  static const char *const level_zero_names[] = {"zeInit", "zeInitDrivers", "zesInit", "zelTracerCreate"};
  static uint32_t hashes[1 << FUNCTION_BITS], count;
  if (!count) {
    for (size_t index = 0; index < COUNT_OF(level_zero_names); index++)
      hashes[count++] = elf_name_hash(level_zero_names[index]);
    const char *name;
    for (size_t position = 0; (name = opencl_next_name(&position));) hashes[count++] = elf_name_hash(name);
  }
  for (size_t index = 0; index < count; index++)
    if (elf_may_define(table, hashes[index])) return true;
  return false;
}

static void note_refusal(const char *name) {
  if (trace_open()) notice_add(NOTICE_CODE_UNTRACED_EXTENSION, name);
}

// True if any symbol was changed.
static bool redirect_symbols(const struct link_map *module) {
  struct symbol_table table = elf_symbols(module);
  if (!may_define_api(&table) || !capture_is_wanted() || is_driver_being_loaded(module->l_ld)) return false;
  struct patcher patcher = patcher_begin(module);
  bool has_changed = false;
  for (ElfW(Sym) *symbol = table.symbols, *end = symbol + elf_symbol_count(&table); symbol < end; symbol++) {
    const char *name = table.names + symbol->st_name;
    void *function = (void *)at_address(module->l_addr + symbol->st_value);
    if (!elf_is_function(symbol) || route_origin(function) != function || !api_watches(name)) continue;
    void *route = api_substitute(name, function, NULL);
    if (route != function && patcher_write(&patcher, &symbol->st_value, (uintptr_t)route - module->l_addr))
      has_changed = true;
    else if (route != function)
      note_refusal(name);
  }
  patcher_end(&patcher);
  return has_changed;
}

// `name` is NULL for a word that the linker has copied from another module's data.
static void redirect_word(struct patcher *patcher, uintptr_t *place, struct range definer, const char *name) {
  if ((uintptr_t)place % sizeof *place || !range_holds(definer, *place)) return;
  void *function = (void *)at_address(*place), *route = route_to(function);
  // Functions with the same code may share an address.
  if (route && name) route = api_watches(name) ? api_substitute(name, function, NULL) : NULL;
  if (route && !patcher_write(patcher, place, (uintptr_t)route)) note_refusal(name ? name : "a copied pointer");
}

static void redirect_references(const struct link_map *module, struct range definer) {
  static const int64_t tags[][2] = {{DT_RELA, DT_RELASZ}, {DT_JMPREL, DT_PLTRELSZ}};
  struct symbol_table table = elf_symbols(module);
  struct patcher patcher = patcher_begin(module);
  // A table of a library's own functions is a driver's dispatch table, which calls reach after they have been traced.
  bool is_definer = range_holds(definer, (uintptr_t)module->l_ld);
  for (size_t kind = 0; kind < COUNT_OF(tags); kind++) {
    const ElfW(Rela) *relocations = elf_table(module, tags[kind][0]);
    size_t count = elf_number(module, tags[kind][1]) / sizeof *relocations;
    // Relative relocations, which name no symbol, are sorted first.
    for (size_t index = kind ? 0 : elf_number(module, DT_RELACOUNT); index < count; index++) {
      uint32_t type = ELF64_R_TYPE(relocations[index].r_info);
      const ElfW(Sym) *symbol = &table.symbols[ELF64_R_SYM(relocations[index].r_info)];
      uintptr_t *place = (uintptr_t *)at_address(module->l_addr + relocations[index].r_offset);
      if (type == RELOCATION_CALL || type == RELOCATION_ADDRESS || (type == RELOCATION_DATA && !is_definer))
        redirect_word(&patcher, place, definer, table.names + symbol->st_name);
      for (size_t at = 0; type == RELOCATION_COPY && at < symbol->st_size / sizeof *place; at++)
        redirect_word(&patcher, place + at, definer, NULL);
    }
  }
  patcher_end(&patcher);
}

// An older module cannot have been bound to one of these yet.
void redirect_modules(const struct link_map *first) {
  for (const struct link_map *module = first; module; module = next_module(module)) {
    struct loaded_module definer;
    if (!redirect_symbols(module) || !os_find_module_unlocked((uintptr_t)module->l_ld, &definer)) continue;
    for (const struct link_map *user = first; user; user = next_module(user)) redirect_references(user, definer.range);
  }
}
