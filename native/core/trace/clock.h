// Host time, in ticks of the cycle counter where that is reliable and in raw monotonic nanoseconds elsewhere.
#pragma once
#include "../os.h"
#include "../processor.h"

extern bool clock_uses_cycles;

#ifdef PROCESSOR_COUNTER_IS_COARSE
// The count is shifted to a rate of 2 to 4 GHz, which the constants and fields that hold ticks are made for.
extern unsigned clock_shift;
extern __thread uint64_t clock_latest_ticks;

// A thread's readings within one step of the counter are set a nanosecond or two apart, which keeps their order.
// Nothing waits for a step, so a short call spans one as often as its length predicts, and lengths sum rightly.
static ALWAYS_INLINE uint64_t counter_ticks(void) {
  enum { LEAST_GAP = 4, MOST_LEAD = 1 << 16 };
  uint64_t ticks = processor_cycles() << clock_shift, earliest = clock_latest_ticks + LEAST_GAP;
  return clock_latest_ticks = earliest - ticks < MOST_LEAD ? earliest : ticks;
}
#else
static ALWAYS_INLINE uint64_t counter_ticks(void) { return processor_cycles(); }
#endif

static ALWAYS_INLINE uint64_t clock_ticks(void) {
  return LIKELY(clock_uses_cycles) ? counter_ticks() : os_monotonic_ns();
}

// Before the first reading.
void clock_choose(void);

// One instant on both clocks.
struct clock_sample clock_take_sample(void);
// The ticks that TIMED_CLOCK_READS readings take, from which the report estimates what tracing cost.
uint16_t clock_time_reads(void);
