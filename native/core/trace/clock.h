// Host time, in ticks of the cycle counter where that is reliable and in raw monotonic nanoseconds elsewhere.
#pragma once
#include "../os.h"
#include "../x86-64.h"

extern bool clock_uses_cycles;

static ALWAYS_INLINE uint64_t clock_ticks(void) {
  return LIKELY(clock_uses_cycles) ? processor_cycles() : os_monotonic_ns();
}

// One instant on both clocks.
struct clock_sample clock_take_sample(void);
// The ticks that TIMED_CLOCK_READS readings take, from which the report estimates what tracing cost.
uint16_t clock_time_reads(void);
