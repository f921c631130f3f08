// Handles of loaded modules, and look-ups in them.
#define _GNU_SOURCE
#include "libraries.h"
#include "../os.h"
#include "../processor.h"
#include "../routes.h"
#include "unnoticed.h"
#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <sys/auxv.h>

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

void os_release_module(void *module) {
  UNNOTICED;
  dlclose(module);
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

bool os_file_name_at_contains(const void *address, const char *text) {
  Dl_info place;
  return dladdr(address, &place) && strstr(basename(place.dli_fname), text);
}

UNINSTRUMENTED dlsym_function system_dlsym(void) {
  static dlsym_function found;
  if (!LOAD(found)) STORE(found, (dlsym_function)dlvsym(RTLD_NEXT, "dlsym", PROCESSOR_FIRST_GLIBC));
  return LOAD(found);
}

void *os_symbol(void *module, const char *name) {
  UNNOTICED;
  void *definition = system_dlsym()(module, name);
  if (!definition) forget_dlerror();
  return route_origin(definition);
}

void *os_next_symbol(const char *name) { return os_symbol(RTLD_NEXT, name); }
