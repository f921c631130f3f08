// This library's own dlsym and _exit.
#define _GNU_SOURCE
#include "../interpose.h"
#include "../os.h"
#include "../processor.h"
#include "../trace/trace-file.h"
#include "elf.h"
#include "libc.h"
#include <dlfcn.h>
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

bool is_in_opencl_loader(const void *address) { return os_file_name_at_contains(address, "libOpenCL"); }

// For the libraries that redirect.c leaves alone: above all, a driver that was first opened during a call.
static void *watched_dlsym(void *module, const char *name) {
  void *found = system_dlsym()(module, name);
  int error = errno;
  if (found && elf_is_code(found)) found = api_substitute(name, route_origin(found), __builtin_return_address(0));
  errno = error;
  return found;
}

USED_BY_ASSEMBLY UNINSTRUMENTED dlsym_function choose_dlsym(void *module, const char *name) {
  if (module == RTLD_DEFAULT || module == RTLD_NEXT) return system_dlsym();
  redirect_other_namespace(module);
  return api_watches(name) ? watched_dlsym : system_dlsym();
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
