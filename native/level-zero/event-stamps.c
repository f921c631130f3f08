// Whose stamps one of the program's events holds, as it is signalled and reset by the host and the device.
#include "tracking.h"
#include <string.h>

void set_twin(struct event *event, struct own_event *twin) {
  if (twin) twin->references++;
  release_own(event->twin);
  event->twin = twin;
}

static bool is_taken(const struct own_event *snapshot) {
  return snapshot->handle && loader.zeEventQueryStatus(snapshot->handle) == ZE_OK;
}

// False if they are the stamps that the event was last known to hold.
static bool note_stamps(struct event *event, const struct ze_stamps *stamps) {
  bool is_new = !event->has_stale || memcmp(&event->stale, stamps, sizeof *stamps) != 0;
  event->stale = *stamps;
  event->has_stale = true;
  return is_new;
}

void drop_first_snapshot(struct event *event) {
  struct own_event *snapshot = event->first_snapshot;
  if (snapshot->run) settle_as_untimed(snapshot->run, LOSS_CODE_REUSED_EVENT);
  if (snapshot->is_early) event->early_snapshots--;
  event->first_snapshot = snapshot->next;
  snapshot->snapshot_of = NULL;
  release_own(snapshot);
}

void read_event(struct event *event) {
  if (event->kind != EVENT_READABLE || event->is_clean) return;
  for (;;) {
    // The event is read first: if the next snapshot is untaken afterwards, it was read before it could change.
    struct ze_stamps stamps;
    bool has_stamps = loader.zeEventQueryKernelTimestamp(event->handle, &stamps) == ZE_OK;
    struct own_event *snapshot = event->first_snapshot;
    bool is_copied = snapshot && is_taken(snapshot);
    if (is_copied) stamps = *snapshot->snapshot;
    struct run *run = snapshot ? snapshot->run : event->run;
    if ((has_stamps || is_copied) && note_stamps(event, &stamps) && run) settle_with_stamps(run, &stamps);
    if (!is_copied) return;
    drop_first_snapshot(event);
  }
}

// A list that waits for the event and resets it may be submitted before the list that signals it.
static struct own_event *claim_early_snapshot(struct event *event) {
  struct own_event *snapshot = event->early_snapshots ? event->first_snapshot : NULL;
  while (snapshot && !snapshot->is_early) snapshot = snapshot->next;
  if (!snapshot) return NULL;
  snapshot->is_early = false;
  event->early_snapshots--;
  return snapshot;
}

static void give_up_latest(struct event *event) {
  if (!event->run) return;
  settle_as_untimed(event->run, LOSS_CODE_REUSED_EVENT);
  event->is_contested = true;
}

void event_will_signal(struct event *event, struct run *run) {
  set_twin(event, NULL);
  if (event->kind != EVENT_READABLE) return;
  read_event(event);
  event->is_clean = false;
  struct own_event *snapshot = claim_early_snapshot(event);
  if (run) run->event = event;
  if (snapshot) {
    snapshot->run = run;
    if (run) run->own = snapshot;
    return;
  }
  give_up_latest(event);
  event->is_signalled = true;
  event->run = run;
  if (!run) event->is_contested = true;
  if (event->is_contested) give_up_latest(event);
}

void event_will_be_copied(struct event *event, struct own_event *snapshot) {
  snapshot->references++;
  snapshot->snapshot_of = event;
  snapshot->is_early = false;
  snapshot->next = NULL;
  snapshot->run = event->run;
  if (event->run) event->run->own = snapshot;
  *(event->first_snapshot ? &event->last_snapshot->next : &event->first_snapshot) = snapshot;
  event->last_snapshot = snapshot;
  event->run = NULL;
  event->is_contested = event->is_clean = false;
}

void event_will_reset(struct event *event, struct own_event *snapshot, bool follows_wait) {
  set_twin(event, NULL);
  if (event->kind != EVENT_READABLE) return;
  read_event(event);
  bool is_early = follows_wait && !event->is_signalled;
  event->is_signalled = false;
  if (snapshot) {
    event_will_be_copied(event, snapshot);
    snapshot->is_early = is_early;
    event->early_snapshots += is_early;
  } else {
    give_up_latest(event);
    event->is_contested |= is_early;
  }
}

void signal_on_host(struct traced *traced) {
  LOCKED;
  struct event *event = state_in(traced->object, ROLE_EVENT);
  if (event) event_will_signal(event, NULL);
}

// A run that is still unread has yet to signal: the host is resetting an earlier signal.
void reset_on_host(struct traced *traced) {
  LOCKED;
  struct event *event = state_in(traced->object, ROLE_EVENT);
  if (!event) return;
  set_twin(event, NULL);
  if (event->run || event->first_snapshot) read_event(event);
  if (event->run || event->first_snapshot) return;
  event->is_clean = true;
  event->is_signalled = event->is_contested = event->has_stale = false;
}
