// What only glibc has: namespaces, versions of symbols, and a hook that runs as each module starts.
#define _GNU_SOURCE
#include "libc.h"
#ifdef __GLIBC__
#include "../os.h"
#include "../processor.h"
#include "elf.h"
#include "redirect.h"
#include "unnoticed.h"
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

void os_at_exit(void (*handler)(int, void *)) { on_exit(handler, NULL); }

const struct link_map *first_module(void) { return _r_debug.r_map; }
const struct link_map *next_module(const struct link_map *module) { return module->l_next; }

static void forget_dlerror(void) { dlerror(); }

static void *open_loaded(Lmid_t space, const char *path) {
  void *module = dlmopen(space, path, RTLD_LAZY | RTLD_NOLOAD);
  if (!module) forget_dlerror();
  return module;
}

void *os_module_at(const void *address) {
  UNNOTICED;
  Dl_info place;
  struct link_map *module;
  Lmid_t space;
  // In glibc a link_map is also a handle, but only an opened one can be searched.
  if (!dladdr1(address, &place, (void **)&module, RTLD_DL_LINKMAP) || dlinfo(module, RTLD_DI_LMID, &space)) return NULL;
  return open_loaded(space, module->l_name);
}

static int starts_with_program(struct dl_phdr_info *first, size_t size, void *is_program) {
  (void)size;
  *(bool *)is_program = (uintptr_t)first->dlpi_phdr == getauxval(AT_PHDR) || !first->dlpi_name[0];
  return 1;
}

void *os_first_copy(void) {
  // The walk covers the caller's namespace only.
  bool is_in_first_namespace = true;
  dl_iterate_phdr(starts_with_program, &is_in_first_namespace);
  if (is_in_first_namespace) return NULL;
  UNNOTICED;
  Dl_info own;
  return dladdr(forget_dlerror, &own) ? open_loaded(LM_ID_BASE, own.dli_fname) : NULL;
}

UNINSTRUMENTED dlsym_function system_dlsym(void) {
  static dlsym_function found;
  if (!LOAD(found)) STORE(found, (dlsym_function)dlvsym(RTLD_NEXT, "dlsym", PROCESSOR_FIRST_GLIBC));
  return LOAD(found);
}

// Before glibc 2.36, RTLD_NEXT finds the oldest version, which runs a file of unknown format in the shell.
void *next_spawn_function(const char *name) {
  UNNOTICED;
  void *next = os_next_symbol(name);
  void *newer = next == dlvsym(RTLD_NEXT, name, PROCESSOR_FIRST_GLIBC) ? dlvsym(RTLD_NEXT, name, "GLIBC_2.15") : NULL;
  forget_dlerror();
  return newer ? newer : next;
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
  const struct link_map *first = first_module();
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
  const struct link_map *program = first_module();
  struct symbol_table table = elf_symbols(program);
  struct patcher patcher = patcher_begin(program);
  for (ElfW(Sym) *symbol = table.symbols, *end = symbol + elf_symbol_count(&table); symbol < end; symbol++)
    if (elf_is_function(symbol) && strcmp(table.names + symbol->st_name, "__gmon_start__") == 0)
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

#endif
