// On some GPUs, Intel's driver makes an ordinary event counter-based when an in-order immediate list is to signal it.
// Events that have timestamps must be pinned against that (see pin_event), and this hides the pin from the program.
#include "tracking.h"
#include <stdlib.h>
#include <string.h>

static bool counters_are_in_use;
// A changed copy of the wait list of this thread's call.
static __thread handle *changed_waits;

// An extension that we do not know could have the event converted, so it is pinned at once where a device is at hand.
void pin_early(handle subject, struct event *event) {
  const struct context *context = state_behind(subject, ROLE_CONTEXT);
  if (event->kind != EVENT_READABLE || !context || !context->latest_lists_device) return;
  handle device = event->device ? event->device : context->latest_lists_device->handle;
  event->is_pinned = pin_event(subject, device, event->handle);
}

void forbid_counter(struct event *event) {
  event->is_never_converted = true;
  STORE(event->counter_in_use, NULL);
}

bool prepare_signal(const struct list *list, struct event *event) {
  if (!event || event->kind != EVENT_READABLE) return false;
  if (!converts_events(list)) {
    forbid_counter(event);
    return false;
  }
  if (!event->is_pinned) event->is_pinned = pin_event(list->context, list->device->handle, event->handle);
  if (!event->is_pinned) event->kind = EVENT_UNTOUCHABLE;
  return event->is_pinned && event->is_signalled && !event->is_never_converted;
}

// It starts out signalled, as the program's event is.
static bool create_counter(const struct list *list, struct event *event) {
  struct ze_pool pool = {STYPE_POOL, NULL, POOL_HOST_VISIBLE, 1};
  handle devices[] = {list->device->handle};
  if (loader.zeEventPoolCreate(list->context, &pool, event->device != NULL, event->device ? devices : NULL,
                               &event->counter_pool)) {
    event->counter_pool = NULL;
    return false;
  }
  if (!loader.zeEventCreate(event->counter_pool, &(struct ze_event){STYPE_EVENT, NULL, 0, SCOPE_HOST}, &event->counter))
    return !loader.zeEventHostSignal(event->counter);
  event->counter = NULL;
  destroy_counter(event);
  return false;
}

// A converted event needs no reset: a wait is for its latest signal. A program may rely on that by mistake, and with a
// pinned event its waits would end too soon. So an event that is not pinned is signalled as well. If that makes it
// pending, the driver has converted it, and the program's waits go there.
void signal_counter(const struct list *list, struct event *event) {
  if (!event || !(event->counter || create_counter(list, event))) return;
  if (loader.zeCommandListAppendSignalEvent(list->handle, event->counter)) return;
  if (loader.zeEventQueryStatus(event->counter) != ZE_NOT_READY) return;
  STORE(event->counter_in_use, event->counter);
  STORE(counters_are_in_use, true);
}

void destroy_counter(struct event *event) {
  if (event->counter) loader.zeEventDestroy(event->counter);
  if (event->counter_pool) loader.zeEventPoolDestroy(event->counter_pool);
  event->counter = event->counter_pool = NULL;
}

handle counter_of(handle subject) {
  const struct event *event = UNLIKELY(LOAD(counters_are_in_use)) ? event_behind(subject) : NULL;
  return event ? LOAD(event->counter_in_use) : NULL;
}

void redirect_waits(struct traced *traced) {
  if (LIKELY(!LOAD(counters_are_in_use))) return;
  const handle *waits = ARGUMENT_OR_ZERO(traced, handle *, WAIT_LIST);
  uint32_t count = waits ? ARGUMENT(traced, uint32_t, WAIT_COUNT) : 0;
  for (uint32_t index = 0; index < count; index++) {
    handle counter = counter_of(waits[index]);
    if (!counter) continue;
    if (!changed_waits) {
      changed_waits = malloc(count * sizeof *waits);
      if (!changed_waits) return;
      ARGUMENT(traced, handle *, WAIT_LIST) = memcpy(changed_waits, waits, count * sizeof *waits);
    }
    changed_waits[index] = counter;
  }
}

void free_redirected_waits(void) {
  if (LIKELY(!changed_waits)) return;
  free(changed_waits);
  changed_waits = NULL;
}
