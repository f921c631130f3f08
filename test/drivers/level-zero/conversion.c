// How Intel's driver turns ordinary events into counter-based ones, and what that does to waits and queries.
// Paths are under level_zero/core/source in intel/compute-runtime.
#include "driver.h"

bool release_is_from(unsigned first) { return setting("ZE_TEST_RELEASE", 2631) >= first; }

static void point_at(Event *event, Signal *signal) {
  signal->references++;
  signal_release(event->signal);
  event->signal = signal;
}

// event/event.cpp, disableImplicitCounterBasedMode: the event goes back to its pool's memory, whatever is pending.
void forbid_conversion(Event *event) {
  if (event->counter_based) return;
  event->conversion = NEVER_CONVERTED;
  point_at(event, event->in_pool);
}

// event/event_impl.inl, reset: the host's reset ends a conversion, but does not lift a ban.
void undo_conversion(Event *event) {
  if (event->conversion == CONVERTED) event->conversion = CONVERTIBLE;
  point_at(event, event->in_pool);
}

// cmdlist/cmdlist_hw.inl, handleCounterBasedEventOperations: an in-order immediate list converts the event that it is
// to signal. Any other list bans that for good.
static void prepare_signal(const List *list, Event *event) {
  if (event->counter_based || !setting("ZE_TEST_CONVERTS_EVENTS", 1)) return;
  if (!list->engine || !list->in_order) return forbid_conversion(event);
  if (event->conversion == CONVERTIBLE) event->conversion = CONVERTED;
}

void convert_events(const List *list, const Command *command) {
  for (uint32_t i = 0; i < command->wait_count; i++) {
    Event *event = (Event *)command->events[i].event.object;
    // cmdlist_hw.inl, appendWaitOnEvents: a regular list waits for a converted event's counter only if the event has
    // no timestamps. Otherwise it waits on the pool's memory, which the pending command will never write.
    if (!list->engine && (event->conversion != CONVERTED || event->timestamps)) forbid_conversion(event);
  }
  // cmdlist_hw.inl, appendEventReset.
  if (command->action == RESET_EVENT) forbid_conversion((Event *)command->events[0].event.object);
  if (command->signal.object) prepare_signal(list, (Event *)command->signal.object);
}

// event/event_impl.inl, synchronizeTimestampCompletionWithTimeout. queryKernelTimestamp ends there for any pending
// counter-based event with timestamps; the two polls do so if a kernel is to signal it.
static bool spins(const Event *event, Question question) {
  if (event->signal->done || !event->timestamps || !follows_counter(event)) return false;
  if (question == ASKS_STAMPS) return release_is_from(2509);
  if (!event->signal->is_from_kernel) return false;
  return question == ASKS_STATUS ? release_is_from(2527) : release_is_from(2509) && !release_is_from(2623);
}

void spin_if_pending(Event *event, Question question) {
  if (!spins(event, question)) return;
  const Device *device = event->device;
  uint64_t now = ticks_at(device, host_ns());
  record_command(&(Command){"spin"}, device, &(Run){.start_ticks = now, .end_ticks = now});
  uint64_t deadline = deadline_after(setting("ZE_TEST_SPIN_MS", 5000) * 1000000);
  while (object_is(event, EVENT) && !event->signal->done && await_change(deadline)) continue;
}
