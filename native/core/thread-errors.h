// What a failed call leaves behind in its thread. The program must find it as the driver left it.
#pragma once
#include "common.h"
#include <errno.h>

#ifdef _WIN32
struct thread_errors {
  int number;
  uint32_t last;
};

struct thread_errors save_errors(void);
void restore_errors(const struct thread_errors *errors);
#else
struct thread_errors {
  int number;
};

static inline struct thread_errors save_errors(void) { return (struct thread_errors){errno}; }
static inline void restore_errors(const struct thread_errors *errors) { errno = errors->number; }
#endif
