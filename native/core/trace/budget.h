// Keeps what timing short commands costs within a share of the run. docs/running.md#sampling describes the policy.
#pragma once
#include "sampling.h"

// With --sample the user decides instead.
static inline bool timing_has_budget(void) { return !capture_settings.sample_one_in; }

// For a short command whose timing would cost `cost_ticks`.
enum sampling_verdict budget_judge(uint64_t cost_ticks);
// The program has waited for its device, so an iteration of its loop may begin here.
void budget_note_wait(void);
