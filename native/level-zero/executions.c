// The execution of regular lists, on a queue or an immediate list.
#include "tracking.h"
#include <stdlib.h>

// A harvest that goes into the call, before the list at that position in the program's array.
struct insertion {
  struct harvest *harvest;
  uint32_t position;
};

static __thread struct {
  struct submission submission;
  // The arguments as the program gave them.
  handle *lists;
  uint32_t count, insertion_count;
  struct insertion *insertions;
  bool needs_counter;
} execution;

static bool is_proven_over(const struct list *list) {
  const struct list *stream = list_behind(list->last_stream);
  return !stream || id_is_after(stream->id, list->last_id) || !id_is_after(list->last_id, stream->finished_through);
}

// Reads what the step left in the list's last execution. False if some of that is still to come.
static bool is_step_read(const struct list *list, const struct step *step) {
  if (step->kind == STEP_HOLD) return true;
  if (step->own) {
    read_own_event(step->own);
    return !step->own->run && !step->own->snapshot_of;
  }
  struct event *event = step->kind == STEP_COMMAND && !step->command.untimed ? event_behind(step->event) : NULL;
  if (event && event->run) read_event(event);
  return !event || !event->run || event->run->stream->handle != list->last_stream;
}

// All the executions that overlapped are over, so whatever the program's events hold now is known to be old.
static void end_contests(const struct list *list) {
  for (const struct step *step = list->first_step; step; step = step->next) {
    struct event *event = step->kind == STEP_COMMAND && !step->own ? event_behind(step->event) : NULL;
    if (event) read_event(event);
    if (event) event->is_contested = false;
  }
}

static bool insert_harvest(const struct list *list, uint32_t position) {
  // One allocation has room for both arrays.
  if (!execution.insertions)
    execution.insertions = malloc(execution.count * (sizeof(struct insertion) + 2 * sizeof(handle)));
  struct harvest *harvest = execution.insertions ? submit_harvest(list) : NULL;
  if (harvest) execution.insertions[execution.insertion_count++] = (struct insertion){harvest, position};
  return harvest;
}

// Makes our events ready for the list's next execution, or says why that cannot be timed. Without a harvest between
// two executions that overlap, no signal can be matched to its execution.
static enum loss_code prepare_execution(struct list *list, const struct list *stream, uint32_t position) {
  if (!list->last_stream) return LOSS_CODE_NONE;
  bool is_over = is_proven_over(list);
  if (is_over && list->is_overlapped && !list->has_left_stream) end_contests(list);
  list->is_overlapped &= !is_over;
  list->has_left_stream &= list->is_overlapped;
  bool overlaps = list->is_overlapped;
  for (const struct step *step = list->first_step; step; step = step->next) overlaps |= !is_step_read(list, step);
  list->has_left_stream |= overlaps && stream->handle != list->last_stream;
  if (overlaps && !list->has_left_stream && insert_harvest(list, position)) {
    list->is_overlapped = false;
    return LOSS_CODE_NONE;
  }
  list->is_overlapped = overlaps;
  for (const struct step *step = list->first_step; step; step = step->next) {
    struct own_event *own = step->kind == STEP_HOLD ? NULL : step->own;
    if (!own || !own->handle) continue;
    own->is_abandoned = overlaps;
    if (own->run) settle_as_untimed(own->run, LOSS_CODE_OVERLAPPING_EXECUTION);
    if (overlaps) continue;
    set_gate(own, NULL);
    loader.zeEventHostReset(own->handle);
  }
  return overlaps ? LOSS_CODE_OVERLAPPING_EXECUTION : LOSS_CODE_NONE;
}

static void pass_insertions(struct traced *traced) {
  handle *changed = (handle *)(execution.insertions + execution.count);
  const struct insertion *insertion = execution.insertions, *end = insertion + execution.insertion_count;
  ARGUMENT(traced, handle *, ITEMS) = changed;
  ARGUMENT(traced, uint32_t, COUNT) = execution.count + execution.insertion_count;
  for (uint32_t index = 0; index < execution.count; index++) {
    if (insertion < end && insertion->position == index) *changed++ = list_of_harvest(insertion++->harvest);
    *changed++ = execution.lists[index];
  }
}

void begin_execution(struct traced *traced) {
  collect_when_thread_ends();
  LOCKED;
  struct list *stream = state_in(traced->object, ROLE_LIST);
  if (stream && stream->is_synchronous) traced->call.detail |= CALL_FLAG_BLOCKING;
  handle signal = ARGUMENT_OR_ZERO(traced, handle, SIGNAL);
  execution.submission = (struct submission){.stream = stream};
  execution.lists = ARGUMENT(traced, handle *, ITEMS);
  execution.count = execution.lists ? ARGUMENT(traced, uint32_t, COUNT) : 0;
  if (!stream || stream->is_opencls) return;
  for (uint32_t index = 0; index < execution.count; index++) {
    struct list *list = list_behind(execution.lists[index]);
    if (!list || list->is_stream) continue;
    enum loss_code refusal = prepare_execution(list, stream, index);
    for (const struct step *step = list->first_step; step; step = step->next)
      submit_step(&execution.submission, step, refusal);
    list->last_stream = stream->handle;
    list->last_id = next_id();
  }
  if (execution.insertion_count) pass_insertions(traced);
  struct event *event = event_behind(signal);
  execution.needs_counter = prepare_signal(stream, event);
  redirect_waits(traced);
  if (event) event_will_signal(event, NULL);
}

static void take_back_insertions(struct traced *traced) {
  ARGUMENT(traced, handle *, ITEMS) = execution.lists;
  ARGUMENT(traced, uint32_t, COUNT) = execution.count;
  for (uint32_t index = 0; traced->status != ZE_OK && index < execution.insertion_count; index++) {
    const struct insertion *insertion = &execution.insertions[index];
    cancel_harvest(insertion->harvest, list_behind(execution.lists[insertion->position]));
  }
  free(execution.insertions);
  execution.insertions = NULL;
  execution.insertion_count = 0;
}

void finish_execution(struct traced *traced) {
  LOCKED;
  struct list *stream = execution.submission.stream;
  if (execution.insertions) take_back_insertions(traced);
  if (stream && stream->is_opencls) return;
  for (uint32_t index = 0; traced->status == ZE_OK && !call_was_in_pause() && index < execution.count; index++)
    if (!stream || !list_behind(execution.lists[index])) trace_count_loss(LOSS_CODE_UNKNOWN_LIST);
  if (!stream) return;
  free_redirected_waits();
  if (traced->status == ZE_OK && execution.needs_counter)
    signal_counter(stream, event_behind(ARGUMENT(traced, handle, SIGNAL)));
  finish_submission(&execution.submission, traced);
  // A fence's entry has its queue as its state, and the last id that it follows as its name.
  struct object *fence = object_find(&handles, ARGUMENT_OR_ZERO(traced, handle, FENCE));
  if (!fence || traced->status != ZE_OK) return;
  STORE(fence->name, stream->submitted_through);
  set_state(fence, ROLE_FENCE, traced->subject);
}
