// A twin is an event of ours that takes the place of the program's in a command; the program's is signalled next.
// The driver leaves two things with the twin that the program expects from its own event: the command's stamps, and
// the duty to flush a kernel's printf output at the next wait.
#include "tracking.h"

void set_twin(struct event *event, struct own_event *twin) {
  struct own_event *former = event->twin;
  if (twin) twin->references++;
  event->twin = twin;
  if (!former || !former->owes_output || former->is_in_list || former->is_retired) return release_own(former);
  former->is_retired = true;
  former->next = NULL;
  *(event->first_retired ? &event->last_retired->next : &event->first_retired) = former;
  event->last_retired = former;
}

static struct own_event *take_retired(struct event *event) {
  struct own_event *twin = event->first_retired;
  event->first_retired = twin->next;
  twin->is_retired = false;
  return twin;
}

void drop_twins(struct event *event) {
  set_twin(event, NULL);
  while (event->first_retired) release_own(take_retired(event));
}

static bool has_idle_twin(const struct event *event) {
  return event->first_retired && event->first_retired->references == 1;
}

struct own_event *take_twin(const struct list *list, struct event *event, bool is_for_kernel) {
  struct own_event *twin = list->is_stream && has_idle_twin(event) ? take_retired(event) : NULL;
  if (twin && !reuse_own(twin, list)) {
    release_own(twin);
    twin = NULL;
  }
  // What a burst of launches needed is given back bit by bit.
  if (twin && has_idle_twin(event)) release_own(take_retired(event));
  if (!twin) twin = take_own_event(list, is_for_kernel ? FOR_KERNELS_TWIN : FOR_COMMAND);
  if (!twin) return NULL;
  twin->owes_output |= is_for_kernel;
  twin->is_in_list = !list->is_stream;
  return twin;
}

// Returns the next twin that may hold output, with a reference; the latest comes last.
static struct own_event *next_to_flush(handle subject, bool *is_last) {
  LOCKED;
  struct event *event = event_behind(subject);
  *is_last = !event || !event->first_retired;
  if (!*is_last) return take_retired(event);
  struct own_event *twin = event && event->twin && event->twin->owes_output ? event->twin : NULL;
  if (twin) twin->references++;
  return twin;
}

// Output can block, so the lock is not held while it is written.
void finish_event_wait(struct traced *traced) {
  bool is_last = !finish_any_wait(traced);
  for (struct own_event *twin; !is_last && (twin = next_to_flush(traced->subject, &is_last));) {
    bool is_flushed = twin->handle && loader.zeEventHostSynchronize(twin->handle, 0) == ZE_OK;
    LOCKED;
    if (is_flushed) twin->owes_output = twin->may_print = false;
    release_own(twin);
  }
}

static handle twin_of(handle subject) {
  const struct event *event = event_behind(subject);
  return event && event->twin ? event->twin->handle : NULL;
}

// The program's event has said when to answer, and has blocked if the driver does that. The twin has the answer.
void answer_from_twin(struct traced *traced) {
  finish_wait(traced);
  LOCKED;
  handle twin = twin_of(traced->subject);
  if (twin) loader.zeEventQueryKernelTimestamp(twin, ARGUMENT(traced, struct ze_stamps *, STAMPS));
}

// For the queries that cannot be made twice, as they change their arguments. A pending event answers for itself.
void ask_twin(struct traced *traced) {
  begin_wait(traced);
  LOCKED;
  handle twin = twin_of(traced->subject);
  if (twin && loader.zeEventQueryStatus(twin) == ZE_OK && loader.zeEventQueryStatus(traced->subject) != ZE_NOT_READY)
    ARGUMENT(traced, handle, EVENT) = twin;
}
