// Preloaded before the loader, it prints glibc's own backtrace of some calls: a line of offsets for each.
#define _GNU_SOURCE
#include "../../../examples/cl-setup.h"
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <string.h>

static __attribute__((noinline)) void print_stack(void) {
  void *addresses[256];
  int depth = backtrace(addresses, 256);
  flockfile(stdout);
  printf("stack");
  // The first two are in this file.
  for (int index = 2; index < depth; index++) {
    Dl_info place;
    struct link_map *module = NULL;
    dladdr1(addresses[index], &place, (void **)&module, RTLD_DL_LINKMAP);
    if (module && strstr(module->l_name, "libqueuescope")) continue;
    printf(" %lu", (uintptr_t)addresses[index] - (module ? module->l_addr : 0));
  }
  printf("\n");
  fflush(stdout);
  funlockfile(stdout);
}

#define WITNESS(function, ...)                                                                                         \
  static __typeof__(function) *next;                                                                                   \
  if (!next) next = dlsym(RTLD_NEXT, #function);                                                                       \
  print_stack();                                                                                                       \
  volatile cl_int status = next(__VA_ARGS__);                                                                          \
  return status

cl_int clFinish(cl_command_queue queue) { WITNESS(clFinish, queue); }
cl_int clWaitForEvents(cl_uint count, const cl_event *events) { WITNESS(clWaitForEvents, count, events); }
