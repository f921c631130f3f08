// The program's pools and events: how they are made, asked and destroyed.
#include "tracking.h"
#include <stdlib.h>

struct pool {
  enum event_kind kind;
  uint32_t added_flags, live_events;
  bool is_mapped;
  // The device is the first that the program named, if any.
  handle context, device;
};

// The pool that this thread is creating.
static __thread struct {
  struct pool pool;
  struct ze_pool description;
} creating;

static bool is_for_timed_device(const struct traced *traced) {
  const handle *named = ARGUMENT(traced, handle *, ITEMS);
  uint32_t count = named ? ARGUMENT(traced, uint32_t, COUNT) : 0;
  for (uint32_t index = 0; index < count; index++) {
    const struct level_zero_device *device = state_behind(named[index], ROLE_DEVICE);
    if (!device || has_timestamps(device)) return true;
  }
  if (count) return false;
  LOCKED;
  const struct context *context = state_in(traced->object, ROLE_CONTEXT);
  const struct level_zero_device *device = !context                ? NULL
                                           : context->first_device ? context->first_device
                                                                   : context->latest_lists_device;
  return !device || has_timestamps(device);
}

static enum event_kind kind_of_pool(const struct traced *traced, const struct ze_pool *description) {
  if (description->flags & POOL_IPC || is_inside_opencl(traced) || !is_for_timed_device(traced))
    return EVENT_UNTOUCHABLE;
  if (!is_in_chain(description->next, STYPE_COUNTER_BASED_POOL)) return EVENT_READABLE;
  // A twin could not answer for times on the host's clock.
  return description->flags & POOL_MAPPED_TIMESTAMPS ? EVENT_UNTOUCHABLE : EVENT_TWINNED;
}

void add_timestamps(struct traced *traced) {
  const struct ze_pool *asked = ARGUMENT(traced, struct ze_pool *, DESCRIPTION);
  const handle *named = ARGUMENT(traced, handle *, ITEMS);
  if (!asked) return;
  struct pool *pool = &creating.pool;
  *pool = (struct pool){.kind = kind_of_pool(traced, asked),
                        .is_mapped = asked->flags & POOL_MAPPED_TIMESTAMPS,
                        .context = traced->subject,
                        .device = named && ARGUMENT(traced, uint32_t, COUNT) ? named[0] : NULL};
  if (pool->kind != EVENT_READABLE) return;
  pool->added_flags = (POOL_HOST_VISIBLE | (pool->is_mapped ? 0 : POOL_TIMESTAMPS)) & ~asked->flags;
  creating.description = *asked;
  creating.description.flags |= pool->added_flags;
  ARGUMENT(traced, struct ze_pool *, DESCRIPTION) = &creating.description;
}

void note_pool(struct traced *traced) {
  struct pool *pool = traced->created ? malloc(sizeof *pool) : NULL;
  if (!pool) return;
  *pool = creating.pool;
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
  struct event *event = add_event(traced->created, pool ? pool->kind : EVENT_UNTOUCHABLE, traced->subject);
  if (event) add_alias(event->handle, ROLE_EVENT);
  if (!event || !pool) return;
  LOCKED;
  pool->live_events++;
  event->device = pool->device;
  event->refuses_twin = pool->is_mapped;
  pin_early(pool->context, event);
}

// Intel's driver takes a null description for its defaults.
void note_counter_event(struct traced *traced) {
  const struct ze_flags *description = ARGUMENT(traced, struct ze_flags *, DESCRIPTION);
  bool is_mapped = description && description->flags & COUNTER_EVENT_MAPPED_TIMESTAMPS;
  add_event(traced->created, is_mapped ? EVENT_UNTOUCHABLE : EVENT_TWINNED, NULL);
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
  drop_twins(event);
  destroy_counter(event);
  if (event->pool) drop_alias(event->handle, ROLE_EVENT);
  struct pool *pool = state_behind(event->pool, ROLE_POOL);
  if (pool) pool->live_events--;
  // From here on no other thread finds it.
  set_state(traced->object, ROLE_EVENT, NULL);
}
