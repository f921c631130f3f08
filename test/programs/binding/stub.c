// A library that exports some of OpenCL's names and forwards them, as ML runtimes ship. NAMES lists them as X(name).
// With LOADER it opens that on the first call; without, it forwards to the next definition.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stddef.h>

#ifndef NAMES
#define NAMES X(clFinish)
#endif
#ifdef LOADER
#define SCOPE dlopen(LOADER, RTLD_LAZY)
#else
#define SCOPE RTLD_NEXT
#endif

#define ANY long a, long b, long c, long d, long e, long f, long g, long h, long i
#define X(name)                                                                                                        \
  long name(ANY) {                                                                                                     \
    static long (*next)(ANY);                                                                                          \
    if (!next) next = dlsym(SCOPE, #name);                                                                             \
    return next(a, b, c, d, e, f, g, h, i);                                                                            \
  }
// Claims success and does nothing.
#define EMPTY(name)                                                                                                    \
  long name(void) { return 0; }
NAMES
