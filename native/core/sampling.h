// --sample: which launches of each kernel get an event.
#pragma once
#include "trace-file.h"

// A launch is either timed for certain, or takes part in a draw.
enum sampling_verdict { SAMPLING_CERTAIN, SAMPLING_DRAWN, SAMPLING_PASSED_OVER };

static inline bool launches_are_sampled(void) { return UNLIKELY(capture_options() & CAPTURE_FLAG_SAMPLE); }
// `name` is a kernel's name id, or 0 where that is not yet known.
enum sampling_verdict sampling_judge(uint32_t name);
void sampling_note_length(uint32_t name, uint64_t ns);
