// Handles of loaded modules, and look-ups in them.
#define _GNU_SOURCE
#include "../os.h"
#include "../routes.h"
#include "file-name.h"
#include "libc.h"
#include "unnoticed.h"
#include <dlfcn.h>
#include <string.h>

void os_release_module(void *module) {
  UNNOTICED;
  dlclose(module);
}

bool os_file_name_at_contains(const void *address, const char *text) {
  Dl_info place;
  return dladdr(address, &place) && strstr(file_name_in(place.dli_fname), text);
}

void *os_symbol(void *module, const char *name) {
  UNNOTICED;
  void *definition = system_dlsym()(module, name);
  if (!definition) dlerror();
  return route_origin(definition);
}

void *os_next_symbol(const char *name) { return os_symbol(RTLD_NEXT, name); }
