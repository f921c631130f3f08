// The program's pools and events: how they are made, asked and destroyed.
#include "tracking.h"
#include <stdlib.h>

struct pool {
  enum event_kind kind;
  uint32_t added_flags, live_events;
};

static __thread struct ze_pool changed_description;

static enum event_kind kind_of_pool(const struct ze_pool *description) {
  if (description->flags & POOL_IPC) return EVENT_UNTOUCHABLE;
  if (!is_in_chain(description->next, STYPE_COUNTER_BASED_POOL)) return EVENT_READABLE;
  // A twin could not answer for times on the host's clock.
  return description->flags & POOL_MAPPED_TIMESTAMPS ? EVENT_UNTOUCHABLE : EVENT_TWINNED;
}

void add_timestamps(struct traced *traced) {
  struct ze_pool *description = traced->state = ARGUMENT(traced, struct ze_pool *, DESCRIPTION);
  if (!description || kind_of_pool(description) != EVENT_READABLE) return;
  changed_description = *description;
  changed_description.flags |= POOL_HOST_VISIBLE | (description->flags & POOL_MAPPED_TIMESTAMPS ? 0 : POOL_TIMESTAMPS);
  ARGUMENT(traced, struct ze_pool *, DESCRIPTION) = &changed_description;
}

void note_pool(struct traced *traced) {
  const struct ze_pool *asked = traced->state, *given = ARGUMENT(traced, struct ze_pool *, DESCRIPTION);
  struct pool *pool = traced->created ? malloc(sizeof *pool) : NULL;
  if (!pool) return;
  *pool = (struct pool){.kind = kind_of_pool(asked), .added_flags = given->flags & ~asked->flags};
  set_state(traced->created, ROLE_POOL, pool);
}

void hide_added_flags(struct traced *traced) {
  const struct pool *pool = state_in(traced->object, ROLE_POOL);
  if (pool) *ARGUMENT(traced, uint32_t *, FLAGS_OUT) &= ~pool->added_flags;
}

static bool is_in_pool(const struct run *run, handle pool) { return run->event && run->event->pool == pool; }

void leave_pool(struct traced *traced) {
  LOCKED;
  const struct pool *pool = traced->state = state_in(traced->object, ROLE_POOL);
  if (pool && pool->live_events) collect_doomed(is_in_pool, traced->subject);
}

static struct event *add_event(struct object *object, enum event_kind kind, handle pool) {
  struct event *event = object ? malloc(sizeof *event) : NULL;
  if (!event) return NULL;
  *event = (struct event){.handle = (handle)LOAD(object->handle), .pool = pool, .kind = kind, .is_clean = true};
  set_state(object, ROLE_EVENT, event);
  return event;
}

// A pool without a state was opened from another process's.
void note_pool_event(struct traced *traced) {
  struct pool *pool = state_in(traced->object, ROLE_POOL);
  if (add_event(traced->created, pool ? pool->kind : EVENT_UNTOUCHABLE, traced->subject) && pool) {
    LOCKED;
    pool->live_events++;
  }
}

void note_counter_event(struct traced *traced) {
  uint32_t flags = ARGUMENT(traced, struct ze_flags *, DESCRIPTION)->flags;
  bool can_twin = !(flags & (COUNTER_EVENT_IPC | COUNTER_EVENT_MAPPED_TIMESTAMPS));
  add_event(traced->created, can_twin ? EVENT_TWINNED : EVENT_UNTOUCHABLE, NULL);
}

void note_shared_event(struct traced *traced) { add_event(traced->created, EVENT_UNTOUCHABLE, NULL); }

struct event *event_for_signal(handle subject) {
  struct event *event = event_behind(subject);
  return event ? event : add_event(add_unseen(subject, ROLE_EVENT, backend_of_unknown(subject)), EVENT_TWINNED, NULL);
}

void leave_event(struct traced *traced) {
  LOCKED;
  struct event *event = traced->state = state_in(traced->object, ROLE_EVENT);
  if (!event) return;
  if (event->run || event->first_snapshot) read_event(event);
  if (event->run) settle_as_untimed(event->run, LOSS_CODE_NO_STAMPS);
  while (event->first_snapshot) {
    event->first_snapshot->is_abandoned = true;
    drop_first_snapshot(event);
  }
  set_twin(event, NULL);
  struct pool *pool = state_behind(event->pool, ROLE_POOL);
  if (pool) pool->live_events--;
  // From here on no other thread finds it.
  set_state(traced->object, ROLE_EVENT, NULL);
}

// The program's own event was signalled by a separate command, and has no times. While it is pending, it answers.
void ask_twin(struct traced *traced) {
  begin_wait(traced);
  LOCKED;
  const struct event *event = state_in(traced->object, ROLE_EVENT);
  if (event && event->twin && event->twin->handle && loader.zeEventQueryStatus(event->handle) != ZE_NOT_READY)
    ARGUMENT(traced, handle, EVENT) = event->twin->handle;
}
