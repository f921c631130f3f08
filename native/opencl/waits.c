// The calls by which a program learns that commands have finished. Each is a moment to collect.
#include "../core/trace/callbacks.h"
#include "callbacks.h"
#include "collect.h"
#include <stdlib.h>

static void collect_events(const cl_event *events, cl_uint count, uint64_t finished_at) {
  struct proof proof = {finished_at, 0, events, count};
  for (cl_uint index = 0; index < count; index++) {
    const struct object *object = object_find(&resources, events[index]);
    if (object && (!proof.through_id || id_is_after(LOAD(object->id), proof.through_id)))
      proof.through_id = LOAD(object->id);
  }
  struct queue *previous = NULL;
  bool has_unknown = false;
  for (cl_uint index = 0; index < count; index++) {
    struct object *object = object_find(&resources, events[index]);
    struct queue *queue = state_of(object, IS_COMMAND);
    has_unknown |= !object;
    if (!queue) continue;
    // Inside a callback the driver may not yet show the event as finished.
    if (!callback_depth) object_mark(object, WAS_SEEN_FINISHED);
    if (queue != previous) collect_after_wait(queue, &proof);
    previous = queue;
  }
  if (has_unknown) collect_everywhere();
}

cl_int trace_clFinish(clFinish_function real, cl_command_queue handle) {
  struct call call;
  if (!call_enter(&call, FN_clFinish, handle)) return real(handle);
  struct queue *queue = queue_of(act_on(&call, &owners, handle), handle);
  uint32_t newest = latest_id();
  call.detail |= CALL_FLAG_BLOCKING;
  call_start(&call);
  cl_int status = real(handle);
  call_stop(&call);
  call_write(&call, status);
  struct proof proof = {.ticks = call.end, .through_id = newest};
  if (queue) AS_OWN_WORK(collect_after_wait(queue, status == CL_SUCCESS ? &proof : NULL));
  return status;
}

cl_int trace_clWaitForEvents(clWaitForEvents_function real, cl_uint count, const cl_event *events) {
  struct call call;
  if (!call_enter(&call, FN_clWaitForEvents, NULL)) return real(count, events);
  call.detail |= CALL_FLAG_BLOCKING;
  call_start(&call);
  cl_int status = real(count, events);
  call_stop(&call);
  // The list is read only where the driver has read it: it may be any pointer in a rejected call.
  bool waited = events && count && (status == CL_SUCCESS || status == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
  if (waited) act_on(&call, &resources, events[0]);
  call_write(&call, status);
  if (waited) AS_OWN_WORK(status == CL_SUCCESS ? collect_events(events, count, call.end) : collect_everywhere());
  return status;
}

cl_int trace_clFlush(clFlush_function real, cl_command_queue handle) {
  struct call call;
  if (!call_enter(&call, FN_clFlush, handle)) return real(handle);
  act_on(&call, &owners, handle);
  call_start(&call);
  cl_int status = real(handle);
  call_stop(&call);
  // Polling loops often flush on every turn.
  if (writer_is_polling())
    call_write_poll(&call, status);
  else
    call_write(&call, status);
  return status;
}

// The event's queue, if this event may lead to anything new being collected.
static ALWAYS_INLINE struct queue *queue_to_collect(const struct object *object) {
  struct queue *queue = object_has(object, WAS_SEEN_FINISHED) ? NULL : state_of(object, IS_COMMAND);
  return queue && LOAD(queue->pending) ? queue : NULL;
}

// An END stamp proves nothing by itself: NVIDIA and others hand one out while the command is pending.
static void note_end_stamp(const struct object *object, cl_event event) {
  const struct queue *queue = queue_to_collect(object);
  if (!queue) return;
  struct own_work work = own_work_begin();
  cl_int progress = CL_SUBMITTED;
  clGetEventInfo_function query = OWN(LOAD(queue->device)->driver, clGetEventInfo);
  if (!callback_depth) query(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof progress, &progress, NULL);
  if (progress <= CL_COMPLETE) collect_events(&event, 1, clock_ticks());
  own_work_end(work);
}

cl_int trace_clGetEventInfo(clGetEventInfo_function real, cl_event event, cl_uint name, size_t size, void *value,
                            size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetEventInfo, event)) return real(event, name, size, value, size_ret);
  const struct object *object = act_on(&call, &resources, event);
  call_start(&call);
  cl_int status = real(event, name, size, value, size_ret);
  call_stop(&call);
  if (name != CL_EVENT_COMMAND_EXECUTION_STATUS || status != CL_SUCCESS || !value) {
    call_write(&call, status);
    // A program may wait for a count to drop, which our reference to a finished event must not prevent.
    struct queue *queue = name == CL_EVENT_REFERENCE_COUNT && status == CL_SUCCESS ? queue_to_collect(object) : NULL;
    if (queue) AS_OWN_WORK(collect_finished(queue); real(event, name, size, value, size_ret));
    return status;
  }
  call_write_poll(&call, status);
  cl_int progress;
  __builtin_memcpy(&progress, value, sizeof progress);
  if (progress <= CL_COMPLETE && queue_to_collect(object)) AS_OWN_WORK(collect_events(&event, 1, call.end));
  return status;
}

// Some drivers answer profiling queries on any queue. Only a trial tells, and only programs that ask need one.
static void learn_refusals(struct device *device, cl_event event) {
  const struct driver *driver = device->driver;
  cl_int right = CL_PROFILING_INFO_NOT_AVAILABLE, wrong = right;
  cl_context context = NULL;
  OWN(driver, clGetEventInfo)(event, CL_EVENT_CONTEXT, sizeof context, &context, NULL);
  cl_command_queue plain = context ? OWN(driver, clCreateCommandQueue)(context, device->handle, 0, NULL) : NULL;
  cl_event marker;
  if (plain && OWN(driver, clEnqueueMarker)(plain, &marker) == CL_SUCCESS) {
    cl_ulong stamp;
    right = OWN(driver, clGetEventProfilingInfo)(marker, CL_PROFILING_COMMAND_END, sizeof stamp, &stamp, NULL);
    wrong = OWN(driver, clGetEventProfilingInfo)(marker, 0, sizeof stamp, &stamp, NULL);
    OWN(driver, clReleaseEvent)(marker);
  }
  if (plain) OWN(driver, clReleaseCommandQueue)(plain);
  STORE(device->refusals[0], right);
  STORE(device->refusals[1], wrong);
  // Releases both.
  STORE(device->knows_refusals, true);
}

// What the query would have returned had we not switched profiling on; CL_SUCCESS to let the driver answer.
static cl_int refusal_for(const void *real, const struct object *object, cl_event event, bool is_well_formed) {
  if (!object || object_is_released(object)) {
    const struct driver *driver = driver_behind(FN_clGetEventProfilingInfo, real);
    cl_command_queue handle = NULL;
    if (driver) OWN(driver, clGetEventInfo)(event, CL_EVENT_COMMAND_QUEUE, sizeof handle, &handle, NULL);
    object = object_find(&owners, handle);
  }
  const struct queue *queue = object_has(object, HIDES_PROFILING) ? LOAD(object->state) : NULL;
  if (!queue) return CL_SUCCESS;
  struct device *device = LOAD(queue->device);
  if (!LOAD(device->knows_refusals)) learn_refusals(device, event);
  return LOAD(device->refusals[0]) == CL_SUCCESS ? CL_SUCCESS : LOAD(device->refusals[!is_well_formed]);
}

cl_int trace_clGetEventProfilingInfo(clGetEventProfilingInfo_function real, cl_event event, cl_uint name, size_t size,
                                     void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetEventProfilingInfo, event)) return real(event, name, size, value, size_ret);
  const struct object *object = act_on(&call, &resources, event);
  cl_int status = CL_SUCCESS;
  if (LOAD(some_queue_hides_profiling)) {
    bool is_well_formed = name >= CL_PROFILING_COMMAND_QUEUED && name <= CL_PROFILING_COMMAND_COMPLETE &&
                          (!value || size >= sizeof(cl_ulong));
    AS_OWN_WORK(status = refusal_for(real, object, event, is_well_formed));
  }
  call_start(&call);
  if (status == CL_SUCCESS) status = real(event, name, size, value, size_ret);
  call_stop(&call);
  if (status == CL_PROFILING_INFO_NOT_AVAILABLE)
    call_write_poll(&call, status);
  else
    call_write(&call, status);
  if (status == CL_SUCCESS && name == CL_PROFILING_COMMAND_END) note_end_stamp(object, event);
  return status;
}

struct programs_callback {
  event_notify notify;
  void *user;
  struct callback traced;
};

// A program may learn of the end through this callback alone, and be killed right after it.
static void collect_then_notify(cl_event event, cl_int status, void *data) {
  struct programs_callback callback = *(struct programs_callback *)data;
  free(data);
  callback_depth++;
  if (writer.open_key != KEY_NEW_THREAD || writer_attach()) AS_OWN_WORK(collect_events(&event, 1, clock_ticks()));
  callback_begin(&callback.traced);
  callback.notify(event, status, callback.user);
  callback_end(&callback.traced);
  callback_depth--;
}

cl_int trace_clSetEventCallback(clSetEventCallback_function real, cl_event event, cl_int when, event_notify notify,
                                void *user) {
  struct call call;
  if (!call_enter(&call, FN_clSetEventCallback, event)) return real(event, when, notify, user);
  struct programs_callback *callback = NULL;
  if (state_of(act_on(&call, &resources, event), IS_COMMAND) && notify && when == CL_COMPLETE)
    AS_OWN_WORK(callback = malloc(sizeof *callback));
  if (!callback) AS_OWN_WORK(notify = watch_event(notify));
  call_start(&call);
  if (callback)
    *callback = (struct programs_callback){notify, user, {CALLBACK_CODE_EVENT, call.object, writer.tid, call.start}};
  cl_int status = callback ? real(event, when, collect_then_notify, callback) : real(event, when, notify, user);
  call_stop(&call);
  if (status != CL_SUCCESS) free(callback);
  call_write(&call, status);
  return status;
}

void write_user_event(const struct call *call, cl_int status) {
  struct user_event_record record = {.id = call->object, .status = status, .ticks = call->start};
  // Recorded commands may be waiting for one that is set during a pause.
  bool matters = !call_was_in_pause() || (status <= CL_COMPLETE && pausing_followed(call->object));
  if (matters && !trace_has_stopped()) writer_append(RECORD_TYPE_USER_EVENT, &record, WORDS_OF(record));
}
