// Appends. Whatever we add to a list comes before something of the program's, or is its signal: so when the program
// has seen its own work end, ours has too, and it may destroy the list at once.
#include "../core/trace/kernel-filter.h"
#include "../core/trace/sampling.h"
#include "tracking.h"
#include <stdlib.h>
#include <string.h>

static __thread struct {
  struct list *list;
  struct submission submission;
  struct step step;
  bool has_step;
  // To be put back if the driver refuses the command.
  struct own_event *former_twin;
  // A changed copy of the events in the program's query.
  handle *twins;
} appending;

static bool graphs_are_in_use;

void expect_graphs(struct traced *traced) {
  (void)traced;
  STORE(graphs_are_in_use, loader.zeCommandListIsGraphCaptureEnabledExt != NULL);
}

// NULL also while the list records a graph, as its commands do not run then.
static struct list *open_append(struct traced *traced) {
  struct list *list = state_in(traced->object, ROLE_LIST);
  bool records_graph =
      list && LOAD(graphs_are_in_use) && loader.zeCommandListIsGraphCaptureEnabledExt(list->handle) == ZE_QUERY_TRUE;
  appending.list = records_graph ? NULL : list;
  appending.submission = (struct submission){.stream = list};
  appending.has_step = false;
  if (list && list->is_synchronous) traced->call.detail |= CALL_FLAG_BLOCKING;
  if (list && list->is_stream) collect_when_thread_ends();
  return appending.list;
}

// Takes over the step's event of ours.
static void keep_step(struct list *list, const struct step *step) {
  struct step *kept = malloc(sizeof *kept);
  handle *waits = step->wait_count ? malloc(step->wait_count * sizeof *waits) : NULL;
  if (!kept) {
    free(waits);
    trace_count_loss(LOSS_CODE_UNTRACKED_OBJECT);
    return;
  }
  *kept = *step;
  kept->waits = waits ? memcpy(waits, step->waits, step->wait_count * sizeof *waits) : NULL;
  kept->wait_count = waits ? step->wait_count : 0;
  *(list->first_step ? &list->last_step->next : &list->first_step) = kept;
  list->last_step = kept;
}

// Barriers order the copy, and not a wait for the event, which would never end if the host had reset it.
static struct own_event *append_snapshot(const struct list *list, handle event) {
  struct own_event *own = NULL;
  if (list->can_snapshot) {
    LOCKED;
    own = take_own_event(list->context, true);
  }
  if (!own) return NULL;
  bool is_appended = (list->is_in_order || !loader.zeCommandListAppendBarrier(list->handle, NULL, 0, NULL)) &&
                     !loader.zeCommandListAppendQueryKernelTimestamps(list->handle, 1, &event, own->snapshot, NULL,
                                                                      own->handle, 0, NULL);
  if (is_appended && !list->is_in_order) loader.zeCommandListAppendBarrier(list->handle, NULL, 0, NULL);
  if (is_appended) return own;
  LOCKED;
  release_own(own);
  return NULL;
}

// Whether a command that this list has already been given may leave stamps in the event that are yet to be read.
static bool would_overwrite(const struct list *list, handle subject) {
  LOCKED;
  struct event *event = event_behind(subject);
  if (!event || event->kind != EVENT_READABLE || event->signalled_in != list->serial) return false;
  if (!list->is_stream) return true;
  if (event->run) read_event(event);
  return event->run && event->run->stream == list;
}

static void save_from_overwrite(struct list *list, handle event) {
  struct step step = {.kind = STEP_SNAPSHOT, .event = event};
  step.own = would_overwrite(list, event) ? append_snapshot(list, event) : NULL;
  if (!step.own) return;
  LOCKED;
  if (!list->is_stream) return keep_step(list, &step);
  submit_step(&appending.submission, &step, LOSS_CODE_NONE);
  release_own(step.own);
}

// Shall this command be timed? If not, why.
static enum loss_code reason_to_leave_out(const struct list *list, struct command *command) {
  uint32_t name = command->identity.name;
  if (kernels_are_filtered() && kernel_verdict(name) == KERNEL_LEFT_OUT) return LOSS_CODE_FILTERED;
  // One draw would decide for all executions of a regular list.
  enum sampling_verdict verdict = launches_are_sampled() && list->is_stream
                                      ? sampling_judge(name, size_class(command->global, command->dimensions))
                                      : SAMPLING_CERTAIN;
  if (verdict == SAMPLING_DRAWN) command->identity.flags |= COMMAND_FLAG_DRAWN;
  return verdict == SAMPLING_PASSED_OVER ? LOSS_CODE_UNSAMPLED : LOSS_CODE_NONE;
}

// A regular list is prepared as ever, for it may be executed after the pause.
static bool runs_in_pause(const struct list *list) {
  return UNLIKELY(LOAD(pausing_is_paused)) && list->is_stream && !pausing_look(clock_ticks());
}

// Gives the command an event that can be read, or says why it has none.
static enum loss_code choose_event(const struct list *list, struct step *step) {
  enum loss_code left_out = reason_to_leave_out(list, &step->command);
  if (left_out) return left_out;
  if (list->is_changeable) return LOSS_CODE_CHANGEABLE_LIST;
  struct event *event = step->event ? event_for_signal(step->event) : NULL;
  if (step->event && !event) return LOSS_CODE_NO_OWN_EVENT;
  if (event && event->kind == EVENT_READABLE) return LOSS_CODE_NONE;
  // Only in order does the program's signal follow the twin's.
  if (event && (event->kind == EVENT_UNTOUCHABLE || !list->is_in_order)) return LOSS_CODE_SHARED_EVENT;
  step->own = take_own_event(list->context, false);
  return step->own ? LOSS_CODE_NONE : LOSS_CODE_NO_OWN_EVENT;
}

static void note_events(const struct list *list, const struct step *step) {
  for (uint32_t index = 0; index < step->wait_count; index++) {
    struct event *awaited = event_behind(step->waits[index]);
    if (awaited) awaited->awaited_in = list->serial;
  }
  struct event *event = event_behind(step->event);
  if (!event) return;
  event->signalled_in = step->kind == STEP_RESET ? 0 : list->serial;
  event->awaited_in = 0;
}

// An immediate list's step is submitted before the driver sees it, as another thread may at once reset its event.
static void begin_step(const struct list *list) {
  note_events(list, &appending.step);
  appending.has_step = appending.step.event || appending.step.kind == STEP_COMMAND;
  if (!appending.has_step || !list->is_stream) return;
  const struct event *event = event_behind(appending.step.event);
  appending.former_twin = event ? event->twin : NULL;
  if (appending.former_twin) appending.former_twin->references++;
  submit_step(&appending.submission, &appending.step, LOSS_CODE_NONE);
}

void begin_append(struct traced *traced) {
  struct list *list = open_append(traced);
  if (!list) return;
  const struct function *function = traced->function;
  struct step *step = &appending.step;
  *step = (struct step){.kind = function->is_command && !runs_in_pause(list) ? STEP_COMMAND : STEP_SIGNAL,
                        .event = ARGUMENT_OR_ZERO(traced, handle, SIGNAL),
                        .waits = ARGUMENT_OR_ZERO(traced, handle *, WAIT_LIST)};
  step->wait_count = step->waits ? ARGUMENT(traced, uint32_t, WAIT_COUNT) : 0;
  step->command.identity =
      (struct command_identity){.function = function->id, .flags = list->is_in_order ? 0 : COMMAND_FLAG_OUT_OF_ORDER};
  if (function->describe) function->describe(traced, &step->command);
  if (step->event) save_from_overwrite(list, step->event);
  LOCKED;
  if (step->kind == STEP_COMMAND) step->command.untimed = choose_event(list, step);
  if (step->own) ARGUMENT(traced, handle, SIGNAL) = step->own->handle;
  begin_step(list);
}

static bool reset_needs_snapshot(const struct list *list, struct step *step) {
  LOCKED;
  struct event *event = event_behind(step->event);
  if (!event || event->kind != EVENT_READABLE) return false;
  step->follows_wait = event->awaited_in == list->serial;
  if (!list->is_stream) return true;
  if (event->run) read_event(event);
  return event->run || event->is_contested || (step->follows_wait && !event->is_signalled);
}

void begin_reset(struct traced *traced) {
  struct list *list = open_append(traced);
  if (!list) return;
  struct step *step = &appending.step;
  *step = (struct step){.kind = STEP_RESET, .event = ARGUMENT(traced, handle, EVENT)};
  if (reset_needs_snapshot(list, step)) step->own = append_snapshot(list, step->event);
  LOCKED;
  begin_step(list);
}

// A regular list's own signals come before any that has been submitted.
static struct own_event *twin_seen_from(const struct list *list, const struct event *event) {
  struct own_event *twin = event ? event->twin : NULL;
  if (twin && !list->is_stream)
    for (const struct step *step = list->first_step; step; step = step->next)
      if (step->kind == STEP_COMMAND && step->event == event->handle) twin = step->own;
  return twin && twin->handle ? twin : NULL;
}

// The program's own query must copy the twins' stamps, so the list holds those until it has run.
void begin_query(struct traced *traced) {
  begin_append(traced);
  handle *asked = ARGUMENT(traced, handle *, ITEMS);
  uint32_t count = ARGUMENT(traced, uint32_t, COUNT);
  LOCKED;
  for (uint32_t index = 0; appending.list && asked && index < count; index++) {
    struct own_event *twin = twin_seen_from(appending.list, event_behind(asked[index]));
    if (!twin) continue;
    if (!appending.twins) {
      appending.twins = malloc(count * sizeof *asked);
      if (!appending.twins) return;
      ARGUMENT(traced, handle *, ITEMS) = memcpy(appending.twins, asked, count * sizeof *asked);
    }
    appending.twins[index] = twin->handle;
    twin->references++;
    keep_step(appending.list, &(struct step){.kind = STEP_HOLD, .own = twin, .command.id = next_id()});
  }
}

static void drop_finished_holds(struct list *stream) {
  while (stream->first_step && !id_is_after(stream->first_step->command.id, stream->finished_through)) {
    struct step *hold = stream->first_step;
    stream->first_step = hold->next;
    drop_step(hold);
  }
}

void finish_append(struct traced *traced) {
  struct list *list = appending.list;
  struct step *step = &appending.step;
  bool succeeded = traced->status == ZE_OK;
  free(appending.twins);
  appending.twins = NULL;
  if (succeeded && traced->function->is_command && !appending.submission.stream && !call_was_in_pause())
    trace_count_loss(LOSS_CODE_UNKNOWN_LIST);
  if (!list || !appending.has_step) return;
  bool has_twin = succeeded && step->kind == STEP_COMMAND && step->own && step->event;
  if (has_twin) loader.zeCommandListAppendSignalEvent(list->handle, step->event);
  step->appended = traced->call.start;
  step->stack = writer.stack;
  LOCKED;
  struct event *event = event_behind(step->event);
  if (list->is_stream) {
    if (event && !succeeded) set_twin(event, appending.former_twin);
    finish_submission(&appending.submission, traced);
    release_own(appending.former_twin);
    release_own(step->own);
    drop_finished_holds(list);
    return;
  }
  // For a query that is appended to another list before this one has run.
  if (has_twin && event && !event->twin) set_twin(event, step->own);
  // The snapshot before a refused reset is in the list all the same.
  if (!succeeded && step->kind == STEP_RESET && step->own) step->kind = STEP_SNAPSHOT;
  if (succeeded || step->kind == STEP_SNAPSHOT)
    keep_step(list, step);
  else
    release_own(step->own);
}
