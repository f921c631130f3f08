// coarse-counter HZ CALL_NS: times calls of that length with the library's clock, on a simulated counter of that rate.
// Prints the ticks in a nanosecond, the mean length that it measured, and the least gap between two readings.
#include "../../native/core/processor.h"
#include <stdio.h>
#include <stdlib.h>

static uint32_t hz;
static uint64_t now_ns = 1000000000;

#undef PROCESSOR_COUNTER_IS_COARSE
#define PROCESSOR_COUNTER_IS_COARSE
#define processor_counter_hz() hz
#define processor_cycles() ((uint64_t)((unsigned __int128)now_ns * hz / 1000000000))
#include "../../native/core/trace/clock.c" // NOLINT(bugprone-suspicious-include)

uint64_t os_monotonic_ns(void) { return now_ns; }
bool os_trusts_cycle_counter(void) { return true; }

int main(int argc, char **argv) {
  enum { CALLS = 1000000 };
  if (argc != 3) return 2;
  hz = strtoul(argv[1], NULL, 10);
  uint64_t call_ns = strtoul(argv[2], NULL, 10), first_ns = now_ns, sum = 0, least_gap = UINT64_MAX;
  clock_choose();
  uint64_t first = clock_ticks(), end = first;
  for (int call = 0; call < CALLS; call++) {
    now_ns += 5 + random() % 100;
    uint64_t start = clock_ticks();
    least_gap = MIN(least_gap, start > end ? start - end : 0);
    now_ns += call_ns;
    end = clock_ticks();
    least_gap = MIN(least_gap, end > start ? end - start : 0);
    sum += end - start;
  }
  double rate = (double)(end - first) / (double)(now_ns - first_ns);
  printf("%f %f %f\n", rate, (double)sum / rate / CALLS, (double)least_gap / rate);
  return 0;
}
