// Routes, and this library's own dlsym and _exit.
#define _GNU_SOURCE
#include "../interpose.h"
#include "../os.h"
#include "../trace/trace-file.h"
#include "../x86-64.h"
#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

// Sanitizers look symbols up before they can run instrumented code.
#define UNINSTRUMENTED __attribute__((no_sanitize("address", "thread", "undefined")))

__asm__(".pushsection .text\n.hidden route_code\n" ROUTE_STUBS(ROUTE_COUNT) FOLLOW_ROUTE_ON_LINUX ".popsection");

bool is_in_opencl_loader(const void *address) { return os_file_name_at_contains(address, "libOpenCL"); }

typedef void *(*dlsym_function)(void *, const char *);

UNINSTRUMENTED static dlsym_function system_dlsym(void) {
  static dlsym_function found;
  if (!LOAD(found)) STORE(found, (dlsym_function)dlvsym(RTLD_NEXT, "dlsym", PROCESSOR_FIRST_GLIBC));
  return LOAD(found);
}

void *os_program_symbol(void *module, const char *name) {
  // Not a tail call: RTLD_NEXT must count from this library.
  void *volatile definition = system_dlsym()(module, name);
  return definition;
}

// A search of the global scope finds our own export, even where the program has neither API at all.
static bool exists_without_us(void *module, const char *name, const void *caller) {
  void *callers_module = module == RTLD_DEFAULT ? os_module_at(caller) : NULL;
  void *local = callers_module ? os_symbol(callers_module, name) : NULL;
  if (callers_module) dlclose(callers_module);
  return (local && !os_is_own_address(local)) || os_program_symbol(RTLD_NEXT, name);
}

static void *watched_dlsym(void *module, const char *name) {
  const void *caller = __builtin_return_address(0);
  void *found = os_program_symbol(module, name);
  if (!found) return NULL;
  if (os_is_own_address(found)) return exists_without_us(module, name, caller) ? found : NULL;
  return name[0] == 'z' ? level_zero_substitute(name, found) : opencl_substitute(name, found, caller);
}

USED_BY_ASSEMBLY UNINSTRUMENTED dlsym_function choose_dlsym(void *module, const char *name, const void *caller) {
  bool may_be_ours = (name[0] == 'c' && name[1] == 'l') || (name[0] == 'z' && name[1] == 'e');
  if (!may_be_ours || name[2] < 'A' || name[2] > 'Z') return system_dlsym();
  if (!(name[0] == 'z' ? level_zero_watches(name) : opencl_watches(name))) return system_dlsym();
  if (module != RTLD_NEXT) return watched_dlsym;
  // A search that can find nothing but our export goes on from behind it, and so fails.
  bool finds_only_us =
      os_is_own_address(os_symbol(RTLD_DEFAULT, name)) && !exists_without_us(RTLD_DEFAULT, name, caller);
  return finds_only_us ? os_program_symbol : system_dlsym();
}

// The system's dlsym takes its scope from the return address, so it must be jumped to, not called.
EXPORT_CHOSEN_FUNCTION(dlsym, choose_dlsym);

// Found at load time, because _exit is called from signal handlers, where dlsym is not safe.
static void (*next_exit)(int);
__attribute__((constructor)) static void find_next_exit(void) { next_exit = os_next_symbol("_exit"); }

EXPORT void _exit(int status) {
  trace_note_exit(status, NULL);
  if (next_exit) next_exit(status);
  for (;;) syscall(SYS_exit_group, status);
}

EXPORT void _Exit(int status) { _exit(status); }
