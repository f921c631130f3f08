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
  bool has_step, needs_counter;
  // To be put back if the driver refuses the command.
  struct own_event *former_twin;
  // A changed copy of the events in the program's query.
  handle *twins;
} appending;

// Intel's driver keeps 64 KiB for each snapshot until its list is reset, which an immediate list never is. So an event
// that has needed one there is timed through twins from then on, and after a few so are all events of that list.
enum { SNAPSHOTS_BEFORE_TWINS = 16, MOST_SNAPSHOTS = 1024 };
// The most that Intel's driver has the host copy.
enum { LARGEST_HOST_COPY = 4 << 20 };

// NULL also where the step is not ours to follow: it goes into a graph, or is an OpenCL driver's.
static struct list *open_append(struct traced *traced, const struct list *replayed) {
  struct list *list = state_in(traced->object, ROLE_LIST);
  appending.list = list && !list->is_opencls && !goes_into_graph(list, &appending.step, replayed) ? list : NULL;
  appending.submission = (struct submission){.stream = list};
  appending.has_step = appending.needs_counter = false;
  if (list && list->is_synchronous) traced->call.detail |= CALL_FLAG_BLOCKING;
  if (list && list->is_stream) collect_when_thread_ends();
  return appending.list;
}

static struct own_event *take_snapshot(struct list *list) {
  LOCKED;
  if (!list->can_snapshot || (list->is_stream && list->snapshots_taken == MOST_SNAPSHOTS)) return NULL;
  list->snapshots_taken++;
  return take_own_event(list, FOR_SNAPSHOT);
}

// Barriers order the copy, and not a wait for the event, which would never end if the host had reset it.
static struct own_event *append_snapshot(struct list *list, handle event) {
  struct own_event *own = take_snapshot(list);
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

static void prefer_twins(struct event *event) {
  event->wants_twin = true;
  if (event->run) event->run->stream->snapshots_needed++;
}

// Whether a command that this list has already been given may leave stamps in the event that are yet to be read.
static bool would_overwrite(const struct list *list, handle subject) {
  LOCKED;
  struct event *event = event_behind(subject);
  if (!event || event->kind != EVENT_READABLE || event->signalled_in != list->serial) return false;
  if (!list->is_stream) return true;
  if (event->run) read_event(event);
  if (!event->run || event->run->stream != list) return false;
  prefer_twins(event);
  return true;
}

// For a step that comes before the one that the call is about. The caller holds the lock.
static void add_earlier_step(struct list *list, const struct step *step) {
  if (!list->is_stream) return keep_step(list, step);
  submit_step(&appending.submission, step, LOSS_CODE_NONE);
  release_own(step->own);
}

static void save_from_overwrite(struct list *list, handle event) {
  struct step step = {.kind = STEP_SNAPSHOT, .event = event};
  step.own = would_overwrite(list, event) ? append_snapshot(list, event) : NULL;
  if (!step.own) return;
  LOCKED;
  add_earlier_step(list, &step);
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

// The driver may have the host do a copy of an immediate list, and then stamps it by the clock of the event's device.
static bool may_get_foreign_stamps(const struct list *list, const struct event *event, const struct command *command) {
  const struct level_zero_device *device = list->device;
  bool is_own_clock = event->device ? event->device == device->handle : !device->index && !device->parent;
  return !is_own_clock && command->bytes <= LARGEST_HOST_COPY &&
         (command->identity.direction == DIRECTION_CODE_HOST_TO_DEVICE ||
          command->identity.direction == DIRECTION_CODE_DEVICE_TO_HOST);
}

static bool is_read_directly(const struct list *list, const struct event *event, const struct command *command) {
  if (event->kind != EVENT_READABLE) return false;
  if (event->refuses_twin) return true;
  if (event->wants_twin || appending.needs_counter) return false;
  return !list->is_stream || !(event->is_contested || list->snapshots_needed >= SNAPSHOTS_BEFORE_TWINS ||
                               may_get_foreign_stamps(list, event, command));
}

// Gives the command an event that can be read, or says why it has none.
static enum loss_code choose_event(const struct traced *traced, const struct list *list, struct step *step) {
  enum loss_code left_out = reason_to_leave_out(list, &step->command);
  if (left_out) return left_out;
  if (!has_timestamps(list->device)) return LOSS_CODE_NO_STAMPS;
  if (list->is_changeable) return LOSS_CODE_CHANGEABLE_LIST;
  if (traced->has_unwrapped_signal) return LOSS_CODE_SHARED_EVENT;
  struct event *event = step->event ? event_for_signal(step->event) : NULL;
  if (step->event && !event) return LOSS_CODE_NO_OWN_EVENT;
  if (event && is_read_directly(list, event, &step->command)) {
    event->is_read_after_lists |= !list->is_stream;
    return LOSS_CODE_NONE;
  }
  // The driver refuses a counter-based event in a list that is out of order, and the program is to hear that.
  if (event && (event->kind == EVENT_UNTOUCHABLE || (event->kind == EVENT_TWINNED && !list->is_in_order)))
    return LOSS_CODE_SHARED_EVENT;
  bool is_kernel = traced->function->describe == describe_launch;
  step->own = event ? take_twin(list, event, is_kernel) : take_own_event(list, FOR_COMMAND);
  if (!step->own) return LOSS_CODE_NO_OWN_EVENT;
  step->own->may_print |= is_kernel;
  return LOSS_CODE_NONE;
}

static void note_events(const struct list *list, const struct step *step) {
  for (uint32_t index = 0; index < step->wait_count; index++) {
    struct event *awaited = event_behind(step->waits[index]);
    if (awaited) awaited->awaited_in = list->serial;
    if (awaited && !list->is_stream && !awaited->is_signalled) forbid_counter(awaited);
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

// A replay signals and resets the program's events as the graph's commands did.
static void add_steps_of_graph(struct list *list, const struct list *graph) {
  for (const struct step *step = graph->first_step; step; step = step->next) {
    save_from_overwrite(list, step->event);
    LOCKED;
    add_earlier_step(list, step);
  }
}

void begin_append(struct traced *traced) {
  const struct function *function = traced->function;
  const struct list *graph =
      HAS_ARGUMENT(traced, GRAPH) ? state_behind(ARGUMENT(traced, handle, GRAPH), ROLE_GRAPH) : NULL;
  struct step *step = &appending.step;
  *step = (struct step){.kind = STEP_SIGNAL,
                        .event = ARGUMENT_OR_ZERO(traced, handle, SIGNAL),
                        .waits = ARGUMENT_OR_ZERO(traced, handle *, WAIT_LIST)};
  step->wait_count = step->waits ? ARGUMENT(traced, uint32_t, WAIT_COUNT) : 0;
  struct list *list = open_append(traced, graph);
  if (!list) return;
  if (function->is_command && !runs_in_pause(list)) step->kind = STEP_COMMAND;
  step->command.identity =
      (struct command_identity){.function = function->id, .flags = list->is_in_order ? 0 : COMMAND_FLAG_OUT_OF_ORDER};
  if (function->describe) function->describe(traced, &step->command);
  redirect_waits(traced);
  if (graph) add_steps_of_graph(list, graph);
  if (step->event) save_from_overwrite(list, step->event);
  LOCKED;
  appending.needs_counter = prepare_signal(list, event_behind(step->event));
  if (step->kind == STEP_COMMAND) step->command.untimed = choose_event(traced, list, step);
  if (step->own) ARGUMENT(traced, handle, SIGNAL) = step->own->handle;
  begin_step(list);
}

static bool reset_needs_snapshot(const struct list *list, struct step *step) {
  LOCKED;
  struct event *event = event_behind(step->event);
  if (!event || event->kind != EVENT_READABLE) return false;
  forbid_counter(event);
  step->follows_wait = event->awaited_in == list->serial;
  if (!list->is_stream) return true;
  if (event->run) read_event(event);
  bool is_in_doubt = event->is_contested || (step->follows_wait && !event->is_signalled);
  if (event->run || is_in_doubt) prefer_twins(event);
  // Doubt about what the event holds matters only if it will be read again.
  return event->run || (is_in_doubt && (event->is_read_after_lists || event->refuses_twin));
}

void begin_reset(struct traced *traced) {
  struct step *step = &appending.step;
  *step = (struct step){.kind = STEP_RESET, .event = ARGUMENT(traced, handle, EVENT)};
  struct list *list = open_append(traced, NULL);
  if (!list) return;
  if (reset_needs_snapshot(list, step)) step->own = append_snapshot(list, step->event);
  LOCKED;
  begin_step(list);
}

// A pool's events cannot be used on another card.
static bool is_on_same_card(handle subject, const struct level_zero_device *other) {
  const struct level_zero_device *device = state_behind(subject, ROLE_DEVICE);
  while (device && device->parent) device = device->parent;
  while (other->parent) other = other->parent;
  return device == other;
}

// A regular list's own signals come before any that has been submitted.
static struct own_event *twin_seen_from(const struct list *list, const struct event *event) {
  struct own_event *twin = event && (event->kind == EVENT_TWINNED || event->is_signalled) ? event->twin : NULL;
  if (event && !list->is_stream && (twin || event->wants_twin))
    for (const struct step *step = list->first_step; step; step = step->next)
      if (step->kind == STEP_COMMAND && step->event == event->handle) twin = step->own;
  return twin && is_on_same_card(device_of_own(twin), list->device) ? twin : NULL;
}

// The program's own query must copy the twins' stamps, so the list holds those until it has run.
void begin_query(struct traced *traced) {
  begin_append(traced);
  handle *asked = ARGUMENT(traced, handle *, ITEMS);
  uint32_t count = ARGUMENT(traced, uint32_t, COUNT);
  LOCKED;
  for (uint32_t index = 0; appending.list && asked && index < count; index++) {
    struct event *event = event_behind(asked[index]);
    struct own_event *twin = twin_seen_from(appending.list, event);
    // Each later execution of this list will look in the event itself.
    if (event && !twin && !appending.list->is_stream) event->refuses_twin = true;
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

// Not a wait for the twin and then a signal: the twin may be reset before the device has come to that wait.
static void signal_after_twin(const struct list *list, handle event) {
  if (list->is_in_order)
    loader.zeCommandListAppendSignalEvent(list->handle, event);
  else
    loader.zeCommandListAppendBarrier(list->handle, event, 0, NULL);
}

bool append_was_followed(void) { return appending.list; }

void finish_append(struct traced *traced) {
  struct list *list = appending.list;
  struct step *step = &appending.step;
  bool succeeded = traced->status == ZE_OK;
  free(appending.twins);
  appending.twins = NULL;
  free_redirected_waits();
  if (succeeded && traced->function->is_command && !appending.submission.stream && !call_was_in_pause() &&
      !is_inside_opencl(traced))
    trace_count_loss(LOSS_CODE_UNKNOWN_LIST);
  if (!list || !appending.has_step) return;
  bool has_twin = succeeded && step->kind == STEP_COMMAND && step->own && step->event;
  if (has_twin) signal_after_twin(list, step->event);
  step->appended = traced->call.start;
  step->stack = writer.stack;
  LOCKED;
  struct event *event = event_behind(step->event);
  if (list->is_stream) {
    if (succeeded && appending.needs_counter) signal_counter(list, event);
    if (event && !succeeded) set_twin(event, appending.former_twin);
    finish_submission(&appending.submission, traced);
    release_own(appending.former_twin);
    release_own(step->own);
    drop_finished_holds(list);
    return;
  }
  if (succeeded && traced->function->describe == describe_launch) {
    step->is_mutable = list->has_next_mutable_id;
    step->mutable_id = list->next_mutable_id;
    list->has_next_mutable_id = false;
  }
  // For a query that is appended to another list before this one has run.
  if (has_twin && event && event->kind == EVENT_TWINNED && !event->twin) set_twin(event, step->own);
  // The snapshot before a refused reset is in the list all the same.
  if (!succeeded && step->kind == STEP_RESET && step->own) step->kind = STEP_SNAPSHOT;
  if (succeeded || step->kind == STEP_SNAPSHOT)
    keep_step(list, step);
  else
    release_own(step->own);
}
