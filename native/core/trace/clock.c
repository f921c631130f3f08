#include "clock.h"
#include "record.h"

bool clock_uses_cycles;

#ifdef PROCESSOR_COUNTER_IS_COARSE
unsigned clock_shift;
__thread uint64_t clock_latest_ticks;
// One round of readings spans only a few steps.
enum { TIMED_ROUNDS = 8 };
#else
enum { TIMED_ROUNDS = 1 };
#endif

void clock_choose(void) {
  clock_uses_cycles = os_trusts_cycle_counter();
#ifdef PROCESSOR_COUNTER_IS_COARSE
  if (clock_uses_cycles) clock_shift = (unsigned)__builtin_clz(processor_counter_hz());
#endif
}

struct clock_sample clock_take_sample(void) {
  struct clock_sample best = {0};
  uint64_t narrowest = UINT64_MAX;
  // The narrowest of a few tries leaves out interrupts and cold caches.
  for (int attempt = 0; attempt < 4; attempt++) {
    processor_serialize();
    uint64_t before = clock_ticks();
    uint64_t ns = os_monotonic_ns();
    processor_serialize();
    uint64_t width = clock_ticks() - before;
    if (width >= narrowest) continue;
    narrowest = width;
    best = (struct clock_sample){.ticks = clock_uses_cycles ? before + width / 2 : ns, .ns = ns};
  }
  best.check = check_words(1, (const word *)&best, offsetof(struct clock_sample, check) / sizeof(word));
  return best;
}

uint16_t clock_time_reads(void) {
  uint64_t least = UINT16_MAX;
  for (int attempt = 0; attempt < 4; attempt++) {
    uint64_t start = clock_ticks(), end = start;
    for (unsigned read = 0; read < TIMED_ROUNDS * TIMED_CLOCK_READS; read++) end = clock_ticks();
    least = MIN(least, (end - start) / TIMED_ROUNDS);
  }
  return (uint16_t)least;
}
