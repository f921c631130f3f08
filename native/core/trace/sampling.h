// --sample: which launches of each kernel get an event.
#pragma once
#include "trace-file.h"

// A launch is either timed for certain, or takes part in a draw.
enum sampling_verdict { SAMPLING_CERTAIN, SAMPLING_DRAWN, SAMPLING_PASSED_OVER };

static inline bool launches_are_sampled(void) { return UNLIKELY(capture_options() & CAPTURE_FLAG_SAMPLE); }

// Launches are alike if they have one kernel, and their numbers of work items the same highest bit.
static inline uint8_t size_class(const uint64_t *global, size_t dimensions) {
  uint64_t items = 1;
  for (size_t axis = 0; axis < dimensions; axis++) items *= global[axis];
  return (uint8_t)(63 - __builtin_clzll(items | 1));
}

// `name` is a kernel's name id, or 0 where that is not known.
enum sampling_verdict sampling_judge(uint32_t name, uint8_t size);
void sampling_note_length(uint32_t name, uint8_t size, uint64_t ns);
