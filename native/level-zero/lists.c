// The life of queues, lists and contexts, and the execution of regular lists.
#include "tracking.h"
#include <stdlib.h>

static __thread struct submission execution;

static void add_list(const struct traced *traced, uint32_t ordinal, struct list list) {
  collect_when_thread_ends();
  LOCKED;
  list.device = traced->created ? device_in_use(ARGUMENT(traced, handle, DEVICE)) : NULL;
  struct list *kept = list.device ? malloc(sizeof *kept) : NULL;
  if (!kept) return;
  list.handle = *ARGUMENT(traced, handle *, CREATED);
  list.context = traced->subject;
  list.id = list.serial = list.submitted_through = list.finished_through = traced->call.object;
  // A snapshot is a small kernel on Intel's devices.
  list.can_snapshot = !list.is_changeable && ordinal < 32 && list.device->computing_groups >> ordinal & 1;
  *kept = list;
  set_state(traced->created, ROLE_LIST, kept);
  if (!LOAD(pausing_is_paused)) sample_timer(list.device);
}

static void add_stream(const struct traced *traced, bool is_immediate) {
  const struct ze_queue *description = ARGUMENT(traced, struct ze_queue *, DESCRIPTION);
  add_list(traced, description->ordinal,
           (struct list){.is_stream = true,
                         .is_in_order = is_immediate && description->flags & QUEUE_IS_IN_ORDER,
                         .is_synchronous = description->mode == QUEUE_SYNCHRONOUS});
}

void note_queue(struct traced *traced) { add_stream(traced, false); }
void note_immediate_list(struct traced *traced) { add_stream(traced, true); }

void note_regular_list(struct traced *traced) {
  const struct ze_list *description = ARGUMENT(traced, struct ze_list *, DESCRIPTION);
  // Whatever we added would be copied into clones, or take the place of the command that the program means to change.
  bool is_changeable = description->flags & LIST_CLONEABLE || is_in_chain(description->next, STYPE_MUTABLE_LIST);
  add_list(traced, description->ordinal,
           (struct list){.is_in_order = description->flags & LIST_IS_IN_ORDER, .is_changeable = is_changeable});
}

void drop_step(struct step *step) {
  release_own(step->own);
  free(step->waits);
  free(step);
}

static void drop_steps(struct list *list) {
  for (struct step *step = list->first_step, *next; step; step = next) {
    next = step->next;
    if (step->own) read_own_event(step->own);
    drop_step(step);
  }
  list->first_step = list->last_step = NULL;
  list->is_overlapped = false;
  list->last_stream = NULL;
  list->serial = next_id();
}

void empty_list(struct traced *traced) {
  LOCKED;
  struct list *list = state_in(traced->object, ROLE_LIST);
  if (list) drop_steps(list);
}

void leave_list(struct traced *traced) {
  LOCKED;
  struct list *list = traced->state = state_in(traced->object, ROLE_LIST);
  if (list && list->is_stream) collect_proven(list, list->submitted_through, (struct sighting){0});
}

void forget_list(struct traced *traced) {
  if (!traced->state) return;
  LOCKED;
  forget_stream(traced->state);
  drop_steps(traced->state);
  free(traced->state);
}

static bool is_in_context(const struct run *run, handle context) { return run->stream->context == context; }

void leave_context(struct traced *traced) {
  LOCKED;
  collect_doomed(is_in_context, traced->subject);
  destroy_own_events(traced->subject);
}

static bool is_proven_over(const struct list *list) {
  const struct list *stream = list_behind(list->last_stream);
  return !stream || id_is_after(stream->id, list->last_id) || !id_is_after(list->last_id, stream->finished_through);
}

// Reads the last execution, and makes our events ready for the next. The API forbids executing a list that is still
// running; where a program does, no signal can be matched to its execution until the program has waited for them all.
static enum loss_code prepare_execution(struct list *list) {
  if (!list->last_stream) return LOSS_CODE_NONE;
  list->is_overlapped &= !is_proven_over(list);
  for (const struct step *step = list->first_step; step; step = step->next) {
    if (!step->own || step->kind == STEP_HOLD) continue;
    read_own_event(step->own);
    list->is_overlapped |= step->own->run || step->own->snapshot_of;
  }
  for (const struct step *step = list->first_step; step; step = step->next) {
    struct own_event *own = step->kind == STEP_HOLD ? NULL : step->own;
    if (!own || !own->handle) continue;
    own->is_abandoned = list->is_overlapped;
    if (!list->is_overlapped) loader.zeEventHostReset(own->handle);
    if (own->run) settle_as_untimed(own->run, LOSS_CODE_OVERLAPPING_EXECUTION);
  }
  return list->is_overlapped ? LOSS_CODE_OVERLAPPING_EXECUTION : LOSS_CODE_NONE;
}

void begin_execution(struct traced *traced) {
  collect_when_thread_ends();
  LOCKED;
  struct list *stream = state_in(traced->object, ROLE_LIST);
  execution = (struct submission){.stream = stream};
  const handle *lists = ARGUMENT(traced, handle *, ITEMS);
  for (uint32_t index = 0; stream && lists && index < ARGUMENT(traced, uint32_t, COUNT); index++) {
    struct list *list = list_behind(lists[index]);
    if (!list || list->is_stream) continue;
    enum loss_code refusal = prepare_execution(list);
    for (const struct step *step = list->first_step; step; step = step->next) submit_step(&execution, step, refusal);
    list->last_stream = stream->handle;
    list->last_id = next_id();
  }
  struct event *event = event_behind(ARGUMENT_OR_ZERO(traced, handle, SIGNAL));
  if (event) event_will_signal(event, NULL);
  if (stream && stream->is_synchronous) traced->call.detail |= CALL_FLAG_BLOCKING;
}

void finish_execution(struct traced *traced) {
  LOCKED;
  const handle *lists = ARGUMENT(traced, handle *, ITEMS);
  for (uint32_t index = 0; traced->status == ZE_OK && !call_was_in_pause() && index < ARGUMENT(traced, uint32_t, COUNT);
       index++)
    if (!execution.stream || !list_behind(lists[index])) trace_count_loss(LOSS_CODE_UNKNOWN_LIST);
  if (!execution.stream) return;
  finish_submission(&execution, traced);
  // A fence's entry has its queue as its state, and the last id that it follows as its name.
  struct object *fence = object_find(&handles, ARGUMENT_OR_ZERO(traced, handle, FENCE));
  if (!fence || traced->status != ZE_OK) return;
  STORE(fence->name, execution.stream->submitted_through);
  set_state(fence, ROLE_FENCE, traced->subject);
}
