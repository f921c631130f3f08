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
#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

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

static bool is_function(const ElfW(Sym) * symbol) {
  return symbol->st_shndx != SHN_UNDEF && ELF64_ST_TYPE(symbol->st_info) == STT_FUNC;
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
    if (!is_function(symbol) || route_origin(function) != function || !api_watches(name)) continue;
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
static void redirect_modules(const struct link_map *first) {
  for (const struct link_map *module = first; module; module = module->l_next) {
    struct loaded_module definer;
    if (!redirect_symbols(module) || !os_find_module_unlocked((uintptr_t)module->l_ld, &definer)) continue;
    for (const struct link_map *user = first; user; user = user->l_next) redirect_references(user, definer.range);
  }
}

// How many modules had ever been loaded when the list was last searched.
static uint64_t loads_seen;

struct census {
  uintptr_t caller;
  uint64_t loads, modules, callers_position;
};

static int count_module(struct dl_phdr_info *module, size_t size, void *data) {
  (void)size;
  struct census *census = data;
  census->loads = module->dlpi_adds;
  if (census->loads == LOAD(loads_seen) || !census->caller) return 1;
  census->modules++;
  for (const ElfW(Phdr) *segment = module->dlpi_phdr; segment < module->dlpi_phdr + module->dlpi_phnum; segment++)
    if (segment->p_type == PT_LOAD && census->caller - module->dlpi_addr - segment->p_vaddr < segment->p_memsz)
      census->callers_position = census->modules;
  return 0;
}

static void redirect_new_modules(const void *caller) {
  struct census census = {.caller = (uintptr_t)caller};
  dl_iterate_phdr(count_module, &census);
  uint64_t old = census.modules - MIN(census.loads - LOAD(loads_seen), census.modules);
  // While a new module starts, the linker's lock is held and all are bound. For an old one, another thread may be
  // halfway through a dlopen. Before the C library has started, the settings cannot be read.
  if (census.callers_position <= old || !environ || os_first_copy()) return;
  int error = errno;
  STORE(loads_seen, census.loads);
  const struct link_map *first = _r_debug.r_map;
  for (; old; old--) first = first->l_next;
  redirect_modules(first);
  errno = error;
}

// The start-up code of every library calls this hook of gprof's, if it exists, after binding and before constructors.
// A wrapper of dlopen would come too late for those, and would change whose RUNPATH is searched.
static void on_module_start(void) { redirect_new_modules(__builtin_return_address(0)); }
EXPORT void __gmon_start__(void) __attribute__((alias("on_module_start")));

// A program built with -pg has the hook itself. Its own has run by now, and does nothing when called again.
__attribute__((constructor)) static void take_over_hook(void) {
  if (LOAD(loads_seen) || os_first_copy()) return;
  redirect_new_modules(on_module_start);
  const struct link_map *program = _r_debug.r_map;
  struct symbol_table table = elf_symbols(program);
  struct patcher patcher = patcher_begin(program);
  for (ElfW(Sym) *symbol = table.symbols, *end = symbol + elf_symbol_count(&table); symbol < end; symbol++)
    if (is_function(symbol) && strcmp(table.names + symbol->st_name, "__gmon_start__") == 0)
      patcher_write(&patcher, &symbol->st_value, (uintptr_t)on_module_start - program->l_addr);
  patcher_end(&patcher);
}

void redirect_other_namespace(void *handle) {
  static bool is_busy;
  static const void *latest_handle;
  static uint64_t latest_loads;
  Lmid_t space = LM_ID_BASE;
  if (dlinfo(handle, RTLD_DI_LMID, &space) != 0 || space == LM_ID_BASE) return;
  int error = errno;
  struct census census = {0};
  dl_iterate_phdr(count_module, &census);
  while (EXCHANGE(is_busy, true)) os_yield();
  // In glibc a handle is its module's link_map, and the modules that it brought in follow it.
  if (handle != latest_handle || census.loads != latest_loads) redirect_modules(handle);
  latest_handle = handle;
  latest_loads = census.loads;
  STORE(is_busy, false);
  errno = error;
}
