// Events, their stamps and callbacks, and the calls that wait.
#include "driver.h"

static cl_event CreateUserEvent(cl_context context, cl_int *error) {
  ENTER;
  cl_event event = create(sizeof *event, context, error);
  event->context = context;
  event->status = CL_SUBMITTED;
  event->work.type = CL_COMMAND_USER;
  return event;
}

static void set_status_retained(cl_event event, cl_int status) {
  retain(event);
  set_status(event, status);
  release(event);
}

static cl_int SetUserEventStatus(cl_event event, cl_int status) {
  ENTER;
  if (event->queue) return CL_INVALID_EVENT;
  if (status > 0) return CL_INVALID_VALUE;
  if (event->status <= 0) return CL_INVALID_OPERATION;
  set_status_retained(event, status);
  return CL_SUCCESS;
}

static cl_int SetEventCallback(cl_event event, cl_int status, void (*function)(cl_event, cl_int, void *), void *data) {
  ENTER;
  if (!function || status < CL_COMPLETE || status > CL_SUBMITTED) return CL_INVALID_VALUE;
  add_callback(&event->callbacks, (void (*)(void))function, data, status);
  set_status_retained(event, event->status); // Calls it at once if it is already due.
  return CL_SUCCESS;
}

static cl_int GetEventInfo(cl_event event, cl_event_info name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_EVENT_COMMAND_QUEUE) ANSWER(cl_command_queue, event->queue);
  if (name == CL_EVENT_CONTEXT) ANSWER(cl_context, event->context);
  if (name == CL_EVENT_COMMAND_TYPE) ANSWER(cl_command_type, event->work.type);
  if (name == CL_EVENT_COMMAND_EXECUTION_STATUS) ANSWER(cl_int, event->status);
  if (name == CL_EVENT_REFERENCE_COUNT) ANSWER(cl_uint, event->object.references);
  return CL_INVALID_VALUE;
}

static cl_int GetEventProfilingInfo(cl_event event, cl_profiling_info name, INFO_PARAMETERS) {
  ENTER;
  if (!event->is_profiled || event->status != CL_COMPLETE) return CL_PROFILING_INFO_NOT_AVAILABLE;
  cl_profiling_info last = setting_is("VERSION", "1.2") ? CL_PROFILING_COMMAND_END : CL_PROFILING_COMMAND_COMPLETE;
  if (name < CL_PROFILING_COMMAND_QUEUED || name > last) return CL_INVALID_VALUE;
  ANSWER(cl_ulong, event->stamps[name - CL_PROFILING_COMMAND_QUEUED]);
}

static cl_int WaitForEvents(cl_uint count, const cl_event *events) {
  ENTER;
  if (!count || !events) return CL_INVALID_VALUE;
  cl_int result = CL_SUCCESS;
  for (cl_uint i = 0; i < count; i++) {
    if (!events[i]) return CL_INVALID_EVENT;
    while (events[i]->status > 0) await_change();
    if (events[i]->status < 0) result = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
  }
  return result;
}

static cl_int Flush(cl_command_queue queue) {
  ENTER;
  return CL_SUCCESS;
}

static cl_int Finish(cl_command_queue queue) {
  ENTER;
  while (queue->first_pending || queue->running) await_change();
  return CL_SUCCESS;
}

void install_events(void) {
  INSTALL(CreateUserEvent);
  INSTALL(SetUserEventStatus);
  INSTALL(SetEventCallback);
  INSTALL(GetEventInfo);
  INSTALL(GetEventProfilingInfo);
  INSTALL(WaitForEvents);
  INSTALL(Flush);
  INSTALL(Finish);
}
