#include "enqueue.h"
#include "../core/objects/arguments-guard.h"
#include "../core/trace/kernel-filter.h"
#include "../core/trace/sampling.h"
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

// Shall this command be timed? If not, why.
static ALWAYS_INLINE enum loss_code reason_to_leave_out(struct enqueue *enqueue, struct launch launch) {
  enqueue->is_drawn = false;
  if (kernels_are_filtered() && is_filtered_out(enqueue->queue, launch.kernel)) return LOSS_CODE_FILTERED;
  const struct object *object = launches_are_sampled() ? object_find(&programs, launch.kernel) : NULL;
  if (!object || launch.dimensions > 3) return LOSS_CODE_NONE;
  if (launch.dimensions && !is_readable(launch.global, launch.dimensions * sizeof(size_t))) return LOSS_CODE_NONE;
  enum sampling_verdict verdict = sampling_judge(LOAD(object->name), size_class(launch.global, launch.dimensions));
  enqueue->is_drawn = verdict == SAMPLING_DRAWN;
  return verdict == SAMPLING_PASSED_OVER ? LOSS_CODE_UNSAMPLED : LOSS_CODE_NONE;
}

void enqueue_start_launch(struct enqueue *enqueue, cl_command_queue queue, struct launch launch, cl_uint wait_count,
                          const cl_event *wait_list, cl_event *event, bool may_add_event) {
  const struct object *object = act_on(&enqueue->call, &owners, queue);
  enqueue->queue = queue_of(object, queue);
  enqueue->hides_profiling = object_has(object, HIDES_PROFILING);
  enqueue->left_out = reason_to_leave_out(enqueue, launch);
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
  if (enqueue->is_drawn) identity->flags |= COMMAND_FLAG_DRAWN;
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
  if (queue && enqueue->call.detail & CALL_FLAG_BLOCKING) collect_after_blocking(enqueue, &command, event);
  return command.id;
}

uint32_t submit_own(const struct enqueue *enqueue, cl_event event, struct command command) {
  struct enqueue own = {
      .call = enqueue->call, .queue = enqueue->queue, .is_recorded = enqueue->is_recorded, .own_event = event};
  own.event = &own.own_event;
  return submit(&own, command);
}
