// Which commands are short enough to go untimed, and the draw among them.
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

// A transfer goes by this in place of a name, and by the highest bit of its bytes.
static inline uint32_t transfer_kind(uint32_t function) { return 1u << 31 | function; }

// `name` is a kernel's name id, or 0 where that is not known.
bool sampling_is_short(uint32_t name, uint8_t size);
enum sampling_verdict sampling_draw(uint32_t one_in);
// Both steps, under --sample.
enum sampling_verdict sampling_judge(uint32_t name, uint8_t size);
void sampling_note_length(uint32_t name, uint8_t size, uint64_t ns);
