#include "enqueue.h"
#include "../core/objects/arguments-guard.h"
#include "../core/trace/budget.h"
#include "../core/trace/kernel-filter.h"
#include "event-cost.h"
#include <stdlib.h>

static uint32_t judge_kernel(const struct queue *queue, cl_kernel kernel) {
  uint32_t name = describe_kernel(queue, kernel, 0, NULL, NULL).identity.name;
  if (kernel_verdict(name) != KERNEL_UNJUDGED) return name;
  size_t bytes;
  char *text = query_whole(OWN(LOAD(queue->device)->driver, clGetKernelInfo), kernel, CL_KERNEL_FUNCTION_NAME, &bytes);
  kernel_judge(name, text);
  free(text);
  return name;
}

// The driver has not yet checked the handle, so only a kernel that is known to be alive is asked for its name.
static bool is_filtered_out(const struct queue *queue, cl_kernel kernel) {
  const struct object *object = queue ? object_find(&programs, kernel) : NULL;
  if (!object) return false;
  uint32_t name = LOAD(object->name);
  if ((!name || kernel_verdict(name) == KERNEL_UNJUDGED) && !object_is_released(object))
    AS_OWN_WORK(name = judge_kernel(queue, kernel));
  return kernel_verdict(name) == KERNEL_LEFT_OUT;
}

static bool is_short_launch(struct work work) {
  const struct object *object = work.dimensions <= 3 ? object_find(&programs, work.kernel) : NULL;
  if (!object || (work.dimensions && !is_readable(work.global, work.dimensions * sizeof(size_t)))) return false;
  return sampling_is_short(LOAD(object->name), size_class(work.global, work.dimensions));
}

static bool is_short_transfer(const struct enqueue *enqueue, uint64_t bytes) {
  enum { SMALL_BYTES = 65536 };
  return bytes && bytes < SMALL_BYTES &&
         sampling_is_short(transfer_kind(call_function(&enqueue->call)), size_class(&bytes, 1));
}

static void note_thread(struct queue *queue) {
  uint32_t sole = LOAD(queue->sole_thread);
  if (sole != writer.tid && sole != UINT32_MAX) STORE(queue->sole_thread, sole ? UINT32_MAX : writer.tid);
}

// Only in an in-order queue can a reader infer when an untimed command ran. The program's own event is stamped
// whether or not we read it, unless profiling is switched off.
static enum sampling_verdict judge_by_budget(const struct enqueue *enqueue, struct work work, bool has_event) {
  const struct queue *queue = enqueue->queue;
  bool can_save = !has_event || (enqueue->hides_profiling && can_switch_profiling(queue));
  if (!can_save || LOAD(queue->out_of_order) || LOAD(pausing_is_paused)) return SAMPLING_CERTAIN;
  bool is_short = work.kernel ? is_short_launch(work) : is_short_transfer(enqueue, work.bytes);
  return is_short ? budget_judge(event_cost_ticks(LOAD(queue->device))) : SAMPLING_CERTAIN;
}

// Shall this command be timed? If not, why.
static NEVER_INLINE enum loss_code reason_to_leave_out(struct enqueue *enqueue, struct work work, bool has_event) {
  struct queue *queue = enqueue->queue;
  bool is_filtered = kernels_are_filtered() && is_filtered_out(queue, work.kernel);
  bool is_costly = queue && events_are_costly(LOAD(queue->device));
  if (is_costly) note_thread(queue);
  enum sampling_verdict verdict = SAMPLING_CERTAIN;
  if (!is_filtered && launches_are_sampled() && is_short_launch(work))
    verdict = sampling_draw(capture_settings.sample_one_in);
  else if (!is_filtered && is_costly && timing_has_budget())
    verdict = judge_by_budget(enqueue, work, has_event);
  if (verdict == SAMPLING_DRAWN) enqueue->timing_flags = COMMAND_FLAG_DRAWN;
  bool goes_off =
      is_costly && verdict == SAMPLING_PASSED_OVER && enqueue->hides_profiling && can_switch_profiling(queue);
  if (is_costly && goes_off != LOAD(queue->is_switched_off)) switch_profiling(queue, !goes_off);
  return is_filtered ? LOSS_CODE_FILTERED : verdict == SAMPLING_PASSED_OVER ? LOSS_CODE_UNSAMPLED : LOSS_CODE_NONE;
}

static ALWAYS_INLINE bool times_everything(const struct queue *queue) {
  return !kernels_are_filtered() && !launches_are_sampled() && !(queue && events_are_costly(LOAD(queue->device)));
}

void enqueue_start_work(struct enqueue *enqueue, cl_command_queue queue, struct work work, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event, bool may_add_event) {
  const struct object *object = act_on(&enqueue->call, &owners, queue);
  enqueue->queue = queue_of(object, queue);
  enqueue->hides_profiling = object_has(object, HIDES_PROFILING);
  enqueue->timing_flags = 0;
  enqueue->left_out = LIKELY(times_everything(enqueue->queue)) ? 0 : reason_to_leave_out(enqueue, work, event);
  // Intel's runtime leaks the event of a call with a malformed wait list, and crashes on it at exit.
  bool is_well_formed = !wait_count == !wait_list;
  bool adds_event = !event && may_add_event && is_well_formed && enqueue->queue && LOAD(enqueue->queue->profiles);
  enqueue->event = adds_event && !enqueue->left_out ? &enqueue->own_event : event;
  enqueue->own_event = NULL;
  enqueue->wait_count = wait_list ? wait_count : 0;
  enqueue->wait_list = wait_list;
  bool overwrites = event && (uintptr_t)event - (uintptr_t)wait_list < enqueue->wait_count * sizeof *event;
  enqueue->overwritten = overwrites && is_readable(event, sizeof *event) ? *event : NULL;
  enqueue->anchor = 0;
  call_start(&enqueue->call);
  enqueue->is_recorded = writer_is_recording(enqueue->call.start);
  if (UNLIKELY(!enqueue->is_recorded)) enqueue->event = event;
}

static bool program_has_event(const struct enqueue *enqueue) {
  return enqueue->event && enqueue->event != &enqueue->own_event;
}

static void adopt_event(const struct enqueue *enqueue, uint32_t id) {
  object_add(&resources, (struct object){
                             .handle = *enqueue->event,
                             .state = enqueue->queue,
                             .id = id,
                             .backend = call_backend(&enqueue->call),
                             .flags = IS_COMMAND | (enqueue->hides_profiling ? HIDES_PROFILING : 0),
                             .function = call_function(&enqueue->call),
                         });
}

bool enqueue_finish(struct enqueue *enqueue, cl_int status, bool blocks) {
  call_stop(&enqueue->call);
  if (blocks) enqueue->call.detail |= CALL_FLAG_BLOCKING;
  call_write(&enqueue->call, status);
  if (call_was_in_pause()) enqueue->is_recorded = false;
  if (status != CL_SUCCESS) return false;
  if (!(capture_options() & CAPTURE_FLAG_API_ONLY)) return true;
  if (program_has_event(enqueue)) adopt_event(enqueue, next_id());
  return false;
}

// `ids` may be NULL, when only the collector needs to know what the list reaches.
static void resolve_wait_list(const struct enqueue *enqueue, word *ids, uint32_t count) {
  for (uint32_t index = 0; enqueue->wait_list && index < count; index++) {
    const cl_event *place = &enqueue->wait_list[index];
    const struct object *object = object_find(&resources, place == enqueue->event ? enqueue->overwritten : *place);
    const struct queue *queue = state_of(object, IS_COMMAND);
    if (queue && queue != enqueue->queue) collect_across_queues();
    if (ids) ids[index] = object ? LOAD(object->id) : 0;
  }
}

// True when the command is in the timeline rather than in the totals.
static bool write_command(const struct enqueue *enqueue, const struct command *command) {
  uint32_t anchors = enqueue->anchor ? 1 : 0, count = anchors + enqueue->wait_count;
  word *ids = enqueue->is_recorded ? command_reserve(command, &count) : NULL;
  resolve_wait_list(enqueue, ids ? ids + anchors : NULL, count - anchors);
  if (!ids) {
    if (enqueue->is_recorded) command_count(command);
    return false;
  }
  if (anchors) ids[0] = enqueue->anchor;
  command_commit(RECORD_TYPE_COMMAND, ids, count);
  return true;
}

static void collect_after_blocking(const struct enqueue *enqueue, const struct command *command, cl_event event) {
  // Only a read is sure to have finished: a blocking write may return once its data is copied aside.
  bool is_read = command->identity.direction == DIRECTION_CODE_DEVICE_TO_HOST || (command->source && !command->target);
  bool has_finished = event && is_read;
  struct proof proof = {enqueue->call.end, command->id, &event, 1};
  collect_after_wait(enqueue->queue, has_finished ? &proof : NULL);
}

uint32_t submit(struct enqueue *enqueue, struct command command) {
  struct queue *queue = enqueue->queue;
  struct command_identity *identity = &command.identity;
  cl_event event = enqueue->event ? *enqueue->event : NULL;
  bool profiles = queue && LOAD(queue->profiles);
  uint32_t room = profiles && event && enqueue->is_recorded && !enqueue->left_out ? collect_reserve() : 0;
  if (!room) command.untimed = !profiles ? LOSS_CODE_UNPROFILED_QUEUE : !event ? LOSS_CODE_NO_EVENT : LOSS_CODE_BACKLOG;
  if (enqueue->left_out) command.untimed = enqueue->left_out;
  bool adds_profiling = queue && enqueue->hides_profiling && !LOAD(queue->is_switched_off);
  identity->flags |= enqueue->timing_flags | (adds_profiling ? COMMAND_FLAG_ADDS_PROFILING : 0);
  if (enqueue->own_event || (event && adds_profiling)) identity->flags |= COMMAND_FLAG_ADDS_STAMPS;
  command.id = next_id();
  if (!identity->function) identity->function = call_function(&enqueue->call);
  if (queue) {
    identity->queue = LOAD(queue->id);
    identity->device = LOAD(LOAD(queue->device)->trace_id);
    if (LOAD(queue->out_of_order)) identity->flags |= COMMAND_FLAG_OUT_OF_ORDER;
  }
  bool in_timeline = write_command(enqueue, &command);
  if (program_has_event(enqueue)) adopt_event(enqueue, command.id);
  if (room) {
    if (program_has_event(enqueue)) OWN(LOAD(queue->device)->driver, clRetainEvent)(event);
    uint64_t size = size_class(command.global, command.dimensions);
    collect_later(queue, room,
                  (struct pending){.event = event,
                                   .id = command.id,
                                   .value = identity->name ? size << 32 | identity->name : command.bytes,
                                   .function = identity->function,
                                   .direction = identity->direction,
                                   .flags = identity->flags & ~(enqueue->wait_count ? COMMAND_FLAG_AFTER_MARKER : 0),
                                   .is_named = identity->name != 0,
                                   .in_totals = !in_timeline});
  } else if (enqueue->own_event) {
    release_own_event(queue, event);
  }
  if (room && UNLIKELY(LOAD(LOAD(queue->device)->cost.state) == COST_IS_UNKNOWN))
    event_cost_watch(queue, enqueue->call.end - enqueue->call.start);
  if (queue && enqueue->call.detail & CALL_FLAG_BLOCKING) collect_after_blocking(enqueue, &command, event);
  return command.id;
}

uint32_t submit_own(const struct enqueue *enqueue, cl_event event, struct command command) {
  struct enqueue own = {
      .call = enqueue->call, .queue = enqueue->queue, .is_recorded = enqueue->is_recorded, .own_event = event};
  own.event = &own.own_event;
  return submit(&own, command);
}
