// What it costs to time a command on a device's driver, as measured there.
#pragma once
#include "queues.h"

static inline bool events_are_costly(const struct device *device) { return LOAD(device->cost.state) == COST_IS_HIGH; }
static inline uint64_t event_cost_ticks(const struct device *device) {
  return LOAD(device->cost.enqueue_ticks) + LOAD(device->cost.reading_ticks);
}

// After a call that enqueued a timed command, until the cost is known. It belongs inside AS_OWN_WORK.
void event_cost_watch(const struct queue *queue, uint64_t call_ticks);
void event_cost_note_reading(struct device *device, uint64_t ticks_each);

// Some drivers stamp transfers and the program's own events whenever a queue profiles, and only switching that off
// saves the cost. It is for a queue that profiles only because of us.
bool can_switch_profiling(const struct queue *queue);
void switch_profiling(struct queue *queue, bool is_on);
