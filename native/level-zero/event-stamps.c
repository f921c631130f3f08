// Whose stamps one of the program's events holds, as it is signalled and reset by the host and the device.
#include "tracking.h"

static bool is_taken(const struct own_event *snapshot) {
  if (is_behind_gate(snapshot)) return false;
  return !snapshot->block || (snapshot->handle && loader.zeEventQueryStatus(snapshot->handle) == ZE_OK);
}

// False if they end as the stamps that the event was last known to hold. A command that signals an event which was not
// reset writes its start there long before its end.
static bool note_stamps(struct event *event, const struct ze_stamps *stamps) {
  bool is_new = !event->has_stale || event->stale.global[1] != stamps->global[1];
  event->stale = *stamps;
  event->has_stale = true;
  return is_new;
}

void replace_snapshot(struct own_event *snapshot, struct own_event *row) {
  struct event *event = snapshot->snapshot_of;
  struct own_event **link = &event->first_snapshot;
  while (*link != snapshot) link = &(*link)->next;
  *link = row;
  if (event->last_snapshot == snapshot) event->last_snapshot = row;
  *row = (struct own_event){.references = 1,
                            .is_early = snapshot->is_early,
                            .run = snapshot->run,
                            .snapshot = row->snapshot,
                            .snapshot_of = event,
                            .next = snapshot->next};
  if (row->run) row->run->own = row;
  snapshot->run = NULL;
  snapshot->snapshot_of = NULL;
  release_own(snapshot);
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
    // That does not hold for one that a harvest has yet to copy or to make ready.
    struct own_event *snapshot = event->first_snapshot;
    if (snapshot && !snapshot->is_of_event && is_behind_gate(snapshot)) return;
    struct ze_stamps stamps;
    bool has_stamps = loader.zeEventQueryKernelTimestamp(event->handle, &stamps) == ZE_OK;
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
  STORE(event->counter_in_use, NULL);
  if (event->run || event->first_snapshot) read_event(event);
  if (event->run || event->first_snapshot) return;
  event->is_clean = true;
  event->is_signalled = event->is_contested = event->has_stale = false;
}
