#include "command-buffers.h"
#include "../core/objects/arguments-guard.h"
#include "../core/objects/uploads.h"
#include <stdlib.h>
#include <string.h>

static uint32_t device_revision(const struct driver *driver, cl_device_id device) {
  size_t bytes;
  struct {
    cl_uint version;
    char name[64];
  } *extensions = query_whole(OWN(driver, clGetDeviceInfo), device, CL_DEVICE_EXTENSIONS_WITH_VERSION, &bytes);
  uint32_t revision = 0;
  for (size_t index = 0; index < bytes / sizeof *extensions; index++)
    if (strcmp(extensions[index].name, "cl_khr_command_buffer") == 0) revision = extensions[index].version;
  free(extensions);
  return revision;
}

uint32_t platform_revision(const struct driver *driver, cl_platform_id platform) {
  cl_uint count;
  cl_device_id *devices = devices_of_platform(driver, platform, &count);
  uint32_t shared = 0;
  bool agree = true;
  for (cl_uint index = 0; index < count; index++) {
    uint32_t revision = device_revision(driver, devices[index]);
    if (revision && shared && revision != shared) agree = false;
    if (revision) shared = revision;
  }
  free(devices);
  return agree ? shared : 0;
}

// The queue is remembered here, because PoCL 3.1 answers the query for it with a wrong pointer.
static void adopt_buffer(struct call *call, cl_command_buffer_khr handle, cl_uint count, cl_command_queue on,
                         clCreateCommandBufferKHR_function real, const cl_ulong *properties) {
  static uint32_t buffers;
  const struct object *queue_object = act_on(call, &owners, on);
  const struct queue *queue = queue_of(queue_object, on);
  struct command_buffer *buffer = queue ? malloc(sizeof *buffer) : NULL;
  if (buffer) {
    const struct device *device = LOAD(queue->device);
    *buffer = (struct command_buffer){
        .number = ADD(buffers, 1),
        .revision = device_revision(device->driver, device->handle),
        .queue = on,
        .driver = device->driver,
        .hides_profiling = object_has(queue_object, HIDES_PROFILING),
        .unrolls = capture_options() & CAPTURE_FLAG_UNROLL && count == 1,
    };
    if (buffer->unrolls) buffer->stand_in = stand_in_make(queue, real, properties);
    struct command_buffer_record record = {.number = buffer->number, .revision = buffer->revision};
    if (!trace_has_stopped()) writer_append(RECORD_TYPE_COMMAND_BUFFER, &record, WORDS_OF(record));
  }
  call->object = next_id();
  struct object entry = {.handle = handle, .state = buffer, .id = call->object, .backend = call_backend(call)};
  entry.flags = IS_COMMAND_BUFFER;
  entry.function = call_function(call);
  if (!object_add(&owners, entry)) free(buffer);
}

cl_command_buffer_khr trace_clCreateCommandBufferKHR(clCreateCommandBufferKHR_function real, cl_uint count,
                                                     const cl_command_queue *queues, const cl_ulong *properties,
                                                     cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateCommandBufferKHR, NULL)) return real(count, queues, properties, errcode);
  ENSURE_ERRCODE(errcode);
  call_start(&call);
  cl_command_buffer_khr handle = real(count, queues, properties, errcode);
  call_stop(&call);
  if (handle) AS_OWN_WORK(adopt_buffer(&call, handle, count, queues[0], real, properties));
  call_write(&call, handle ? CL_SUCCESS : *errcode);
  return handle;
}

void note_finalized(const struct object *object) {
  struct command_buffer *buffer = state_of(object, IS_COMMAND_BUFFER);
  if (buffer) buffer->finalized = true;
}

void amend_answer(const struct object *object, cl_uint name, void *value) {
  const struct command_buffer *buffer = state_of(object, IS_COMMAND_BUFFER);
  if (buffer) stand_in_amend(&buffer->stand_in, name, value);
}

void forget_command_buffer(struct object *object) {
  bool is_last = object_has(object, IS_COMMAND_BUFFER) && object_is_released(object);
  struct command_buffer *buffer = is_last ? EXCHANGE(object->state, NULL) : NULL;
  if (buffer) forget_steps(buffer);
  free(buffer);
}

// Before 0.9.7 a replay's queue must have the recording queue's properties, and our profiling makes them all alike.
static bool hides_a_mismatch(const struct command_buffer *buffer, const struct enqueue *enqueue) {
  return buffer->finalized && buffer->revision < REVISION(0, 9, 7) && enqueue->queue &&
         buffer->hides_profiling != enqueue->hides_profiling;
}

static uint32_t submit_steps(const struct command_buffer *buffer, const struct enqueue *enqueue, cl_event *events) {
  uint32_t first = 0;
  for (size_t index = 0; index < buffer->step_count && events[index]; index++) {
    uint32_t id = submit_own(enqueue, events[index], buffer->steps[index].command);
    if (!first) first = id;
  }
  return first;
}

// The replay's own event may cover none of the work. A marker just before it shows when the queue got there;
// it has no wait list, so that a wrong list or a failed event affects only the program's own command.
static cl_event place_marker(const struct command_buffer *buffer, const struct queue *queue) {
  cl_event marker = NULL;
  if (!LOAD(queue->out_of_order))
    OWN(buffer->driver, clEnqueueMarkerWithWaitList)(LOAD(queue->handle), 0, NULL, &marker);
  return marker;
}

// Gives the program its event, after the last step.
static cl_int end_steps(const struct command_buffer *buffer, const struct enqueue *enqueue,
                        clEnqueueCommandBufferKHR_function real, const cl_event *last) {
  cl_command_queue queue = LOAD(enqueue->queue->handle);
  if (buffer->stand_in.handle && real(1, &queue, buffer->stand_in.handle, 1, last, enqueue->event) == CL_SUCCESS)
    return CL_SUCCESS;
  return OWN(buffer->driver, clEnqueueMarkerWithWaitList)(queue, 1, last, enqueue->event);
}

cl_int trace_clEnqueueCommandBufferKHR(clEnqueueCommandBufferKHR_function real, cl_uint count, cl_command_queue *queues,
                                       cl_command_buffer_khr handle, cl_uint wait_count, const cl_event *wait_list,
                                       cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCommandBufferKHR, handle))
    return real(count, queues, handle, wait_count, wait_list, event);
  const struct object *object = object_find(&owners, handle);
  const struct command_buffer *buffer = state_of(object, IS_COMMAND_BUFFER);
  cl_command_queue on = count && is_readable(queues, sizeof *queues) ? queues[0] : buffer ? buffer->queue : NULL;
  const struct queue *queue = queue_of(object_find(&owners, on), on);
  bool is_recorded = writer_is_recording(clock_ticks());
  bool is_measurable = buffer && buffer->finalized && queue && LOAD(queue->profiles) && is_recorded;
  bool is_well_formed = count == (queues ? 1 : 0);
  bool is_forbidden = false;
  if (buffer && buffer->unrolls) AS_OWN_WORK(is_forbidden = stand_in_forbids_replay(&buffer->stand_in, handle));
  cl_event marker = NULL, *step_events = NULL;
  if (is_measurable && is_well_formed && buffer->unrolls && buffer->step_count)
    AS_OWN_WORK(step_events = calloc(buffer->step_count, sizeof *step_events));
  if (is_measurable && !step_events) AS_OWN_WORK(marker = place_marker(buffer, queue));

  enqueue_start(&enqueue, on, wait_count, wait_list, event, true);
  // Recording may have resumed just now, too late for the marker.
  enqueue.is_recorded &= is_recorded;
  if (object) enqueue.call.object = LOAD(object->id);
  if (object && !on) call_set_backend(&enqueue.call, LOAD(object->backend));
  cl_int status = CL_INCOMPATIBLE_COMMAND_QUEUE_KHR;
  bool unrolled = false;
  if (is_forbidden) {
    status = CL_INVALID_OPERATION;
  } else if (!buffer || !is_well_formed || !hides_a_mismatch(buffer, &enqueue)) {
    if (step_events && enqueue.wait_count == wait_count)
      AS_OWN_WORK(unrolled = issue_steps(buffer, &enqueue, step_events, &status));
    if (!unrolled)
      status = real(count, queues, handle, wait_count, wait_list, enqueue.event);
    else if (status == CL_SUCCESS)
      AS_OWN_WORK(status = end_steps(buffer, &enqueue, real, &step_events[buffer->step_count - 1]));
  }
  bool made_command = enqueue_finish(&enqueue, status, false);

  struct own_work work = own_work_begin();
  struct command replay = {.identity = {.name = buffer ? buffer->number : 0, .flags = COMMAND_FLAG_REPLAY}};
  if (marker) {
    struct command hidden = {.identity = {.function = FN_clEnqueueMarkerWithWaitList, .flags = COMMAND_FLAG_HIDDEN}};
    enqueue.anchor = submit_own(&enqueue, marker, hidden);
    replay.identity.flags |= COMMAND_FLAG_AFTER_MARKER;
  } else if (unrolled) {
    enqueue.anchor = submit_steps(buffer, &enqueue, step_events);
    replay.identity.flags |= COMMAND_FLAG_UNROLLED;
  }
  if (made_command) submit(&enqueue, replay);
  if (hashes_uploads()) uploads_forget_all();
  free(step_events);
  own_work_end(work);
  return status;
}
