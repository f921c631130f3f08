#pragma once

// Sanitizers look symbols up before they can run instrumented code.
#define UNINSTRUMENTED __attribute__((no_sanitize("address", "thread", "undefined")))

typedef void *(*dlsym_function)(void *, const char *);
// The C library's, which this library's own hides.
dlsym_function system_dlsym(void);
