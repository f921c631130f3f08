// A tracer holds events, and events hold buffers, queues and contexts. Their callbacks must fire all the same.
#include "observe.h"

struct notice {
  atomic_int calls;
  cl_event event;
  cl_int status;
  cl_int profiling_error;
};

static void CL_CALLBACK on_event(cl_event event, cl_int status, void *data) {
  struct notice *notice = data;
  notice->event = event;
  notice->status = status;
  // rusticl deadlocks on a query from inside a callback.
  if (status == CL_COMPLETE && !driver_is("rusticl"))
    notice->profiling_error = CL(clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_END, 8, &(cl_ulong){0}, NULL);
  notice->calls++;
}

static void show_notice(const char *label, struct notice *notice, cl_event event) {
  becomes_set(&notice->calls);
  printf("%s: %d calls, own event %d, status %d, profiling %d\n", label, notice->calls, notice->event == event,
         notice->status, notice->profiling_error);
}

void observe_event_callbacks(void) {
  static struct notice notices[2][3];
  cl_kernel kernel = new_kernel(new_buffer());
  for (int profiling = 0; profiling <= 1; profiling++) {
    struct notice *early = &notices[profiling][0], *released = early + 1, *late = early + 2;
    cl_command_queue queue = new_queue(profiling ? CL_QUEUE_PROFILING_ENABLE : 0);
    cl_event gate = CL(clCreateUserEvent, context, NULL);
    cl_event kept, dropped;
    launch(queue, kernel, &gate, &kept);
    launch(queue, kernel, NULL, &dropped);
    SHOW(clSetEventCallback, kept, CL_COMPLETE, on_event, early);
    SHOW(clSetEventCallback, dropped, CL_COMPLETE, on_event, released);
    SHOW(clSetEventCallback, kept, CL_COMPLETE, NULL, NULL);
    SHOW(clSetEventCallback, kept, 77, on_event, early);
    SHOW(clSetEventCallback, NULL, CL_COMPLETE, on_event, early);
    CL(clReleaseEvent, dropped);
    printf("while gated: %d calls\n", early->calls + released->calls);
    CL(clSetUserEventStatus, gate, CL_COMPLETE);
    CL(clFinish, queue);
    show_notice("set before completion", early, kept);
    show_notice("on a released event", released, dropped);
    if (driver_is("oclgrind")) continue; // It would never fire.
    SHOW(clSetEventCallback, kept, CL_COMPLETE, on_event, late);
    show_notice("set after completion", late, kept);
  }
}

static void CL_CALLBACK on_buffer_gone(cl_mem buffer, void *flag) { ++*(atomic_int *)flag; }
static void CL_CALLBACK on_context_gone(cl_context gone, void *flag) { ++*(atomic_int *)flag; }
static void CL_CALLBACK on_complete(cl_event event, cl_int status, void *flag) { ++*(atomic_int *)flag; }

enum wait { FINISH, WAIT_FOR_EVENT, BLOCKING_READ, POLLING, CALLBACK, NO_WAIT };
static const char *const wait_names[] = {"clFinish", "clWaitForEvents", "a blocking read",
                                         "polling",  "a callback",      "no wait"};

static void launch_and_wait(enum wait wait, cl_command_queue queue, cl_kernel kernel, cl_mem buffer) {
  static atomic_int completed;
  cl_event event;
  launch(queue, kernel, NULL, NULL);
  launch(queue, kernel, NULL, &event);
  if (wait == CALLBACK) CL(clSetEventCallback, event, CL_COMPLETE, on_complete, &completed);
  CL(clFlush, queue);
  if (wait == FINISH) CL(clFinish, queue);
  if (wait == WAIT_FOR_EVENT) CL(clWaitForEvents, 1, &event);
  if (wait == BLOCKING_READ) show_buffer(queue, buffer);
  if (wait == POLLING) poll_until_complete(event);
  if (wait == CALLBACK) printf("  completed %d\n", becomes_set(&completed));
  CL(clReleaseEvent, event);
}

// A driver may run a destructor on its own thread, so "by this call" means before the program's next one.
static void show_destructors(enum wait wait) {
  static atomic_int flags[NO_WAIT + 1][2];
  atomic_int *buffer_gone = &flags[wait][0], *context_gone = &flags[wait][1];
  printf("after %s\n", wait_names[wait]);
  context = new_context();
  cl_command_queue queue = new_queue(0);
  cl_mem buffer = new_buffer();
  cl_kernel kernel = new_kernel(buffer);
  SHOW(clSetMemObjectDestructorCallback, buffer, on_buffer_gone, buffer_gone);
  if (has_opencl_3()) SHOW(clSetContextDestructorCallback, context, on_context_gone, context_gone);

  launch_and_wait(wait, queue, kernel, buffer);
  CL(clReleaseKernel, kernel);
  printf("  before their release: buffer %d, context %d\n", *buffer_gone, *context_gone);
  CL(clReleaseMemObject, buffer);
  printf("  by clReleaseMemObject: buffer %d\n", becomes_set(buffer_gone));
  CL(clReleaseCommandQueue, queue);
  printf("  by clReleaseCommandQueue: buffer %d, context %d\n", becomes_set(buffer_gone), *context_gone);
  CL(clReleaseContext, context);
  if (has_opencl_3()) printf("  by clReleaseContext: context %d\n", becomes_set(context_gone));
}

void observe_destructors(void) {
  for (enum wait wait = FINISH; wait < NO_WAIT; wait++) show_destructors(wait);
}

void observe_destructors_without_wait(void) { show_destructors(NO_WAIT); }
