// Makes short calls, every other one in a range, and prints their total time as seen from inside and from outside.
// With -DLOADER it is the library that it calls.
#include "../../include/queuescope.h"
#include <stdint.h>
#include <stdio.h>
#include <time.h>

int clGetPlatformIDs(unsigned capacity, void *total_ns, unsigned *found);

static uint64_t now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC_RAW, &now);
  return now.tv_sec * UINT64_C(1000000000) + now.tv_nsec;
}

#ifdef LOADER
int clGetPlatformIDs(unsigned capacity, void *total_ns, unsigned *found) {
  uint64_t start = now_ns();
  *(uint64_t *)total_ns += now_ns() - start;
  return 0;
}
#else
int main(void) {
  uint64_t inside = 0, outside = 0;
  for (int call = 0; call < 40000; call++) {
    if (call % 2) queuescope_push("odd");
    uint64_t start = now_ns();
    clGetPlatformIDs(0, &inside, NULL);
    outside += now_ns() - start;
    if (call % 2) queuescope_pop();
  }
  printf("%lu %lu\n", inside, outside);
  return 0;
}
#endif
