// How the library learns of modules and opens them under musl, which has no namespaces and never unloads a module.
#define _GNU_SOURCE
#include "libc.h"
#ifndef __GLIBC__
#include "../os.h"
#include "elf.h"
#include "redirect.h"
#include "unnoticed.h"
#include <dlfcn.h>
#include <string.h>

extern struct r_debug *_dl_debug_addr;
extern ElfW(Dyn) _DYNAMIC[];

const struct link_map *first_module(void) { return _dl_debug_addr->r_map; }

static int follow_list(struct dl_phdr_info *listed, size_t size, void *data) {
  (void)size;
  const char **awaited_name = data;
  if (!*awaited_name) return 1;
  if (listed->dlpi_name == *awaited_name) *awaited_name = NULL;
  return 0;
}

// Another thread's dlopen links a module in before it is bound, and may yet free it. The walk waits for that.
const struct link_map *next_module(const struct link_map *module) {
  const char *awaited_name = module->l_name;
  return dl_iterate_phdr(follow_list, &awaited_name) ? module->l_next : NULL;
}

static void *defined_in(const struct link_map *module, const char *name) {
  struct symbol_table table = elf_symbols(module);
  if (!elf_may_define(&table, elf_name_hash(name))) return NULL;
  for (ElfW(Sym) *symbol = table.symbols, *end = symbol + elf_symbol_count(&table); symbol < end; symbol++)
    if (elf_is_function(symbol) && strcmp(table.names + symbol->st_name, name) == 0)
      return (void *)at_address(module->l_addr + symbol->st_value);
  return NULL;
}

// There is no dlvsym to ask.
dlsym_function system_dlsym(void) {
  static dlsym_function found;
  if (LOAD(found)) return found;
  const struct link_map *module = first_module();
  while (module->l_ld != _DYNAMIC) module = module->l_next;
  while (!LOAD(found)) STORE(found, (dlsym_function)defined_in(module = module->l_next, "dlsym"));
  return found;
}

void *next_spawn_function(const char *name) { return os_next_symbol(name); }
void *os_first_copy(void) { return NULL; }
void redirect_other_namespace(void *handle) { (void)handle; }

void *os_module_at(const void *address) {
  UNNOTICED;
  struct loaded_module found;
  if (!os_find_module_unlocked((uintptr_t)address, &found)) return NULL;
  // A link_map is also a handle.
  const struct link_map *module = first_module();
  while (module->l_addr != found.load_address) module = module->l_next;
  return (void *)module;
}

// Threads that open the same library must not undo each other's change of its protection.
static bool is_busy;
static void end_turn(void) { STORE(is_busy, false); }

static void redirect_from(const struct link_map *first) {
  UNNOTICED;
  while (EXCHANGE(is_busy, true)) os_yield();
  redirect_modules(first);
  end_turn();
}

static __typeof__(dlopen) *next_dlopen;

// A preloaded library's constructor runs before those of the program's own libraries.
__attribute__((constructor)) static void start(void) {
  if (LOAD(next_dlopen)) return;
  STORE(next_dlopen, os_next_symbol("dlopen"));
  os_in_fork_child(end_turn);
  redirect_from(first_module());
}

static int count_module(struct dl_phdr_info *module, size_t size, void *count) {
  (void)module;
  (void)size;
  ++*(size_t *)count;
  return 0;
}

// musl calls no hook between binding and constructors. Its search does not depend on the caller, so a wrapper is safe.
EXPORT void *dlopen(const char *path, int flags) {
  start();
  size_t older = 0;
  dl_iterate_phdr(count_module, &older);
  struct link_map *opened = next_dlopen(path, flags);
  for (const struct link_map *module = opened; module && older; module = module->l_prev) {
    if (!module->l_prev) return opened;
    older--;
  }
  if (opened) redirect_from(opened);
  return opened;
}

#endif
