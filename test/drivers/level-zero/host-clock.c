// Preloaded, not part of the driver: moves the process's monotonic clocks forward on request, so that the program,
// the driver and a profiler all see the same long idle period without living through it.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdint.h>
#include <time.h>

typedef int ReadClock(clockid_t, struct timespec *);
static _Atomic uint64_t skipped_ns;

void ze_test_skip_ns(uint64_t ns) { skipped_ns += ns; }

int clock_gettime(clockid_t clock, struct timespec *time) {
  static ReadClock *_Atomic real;
  if (!real) real = (ReadClock *)dlsym(RTLD_NEXT, "clock_gettime");
  int result = real(clock, time);
  if (result == 0 && (clock == CLOCK_MONOTONIC || clock == CLOCK_MONOTONIC_RAW || clock == CLOCK_BOOTTIME)) {
    uint64_t ns = time->tv_nsec + skipped_ns;
    time->tv_sec += (time_t)(ns / 1000000000);
    time->tv_nsec = (long)(ns % 1000000000);
  }
  return result;
}
