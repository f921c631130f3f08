// Profiling queries must fail, or succeed, exactly as they would on the queue that the program asked for.
#include "observe.h"

static void observe_queue(cl_command_queue_properties properties, cl_kernel kernel) {
  printf("queue with bits %lx\n", properties);
  cl_command_queue queue = new_queue(properties);
  cl_event gate = CL(clCreateUserEvent, context, NULL);
  cl_event gated, marker;
  require(launch(queue, kernel, &gate, &gated) == CL_SUCCESS, "launch");
  show_profiling("pending user event", gate);
  show_profiling("pending kernel", gated);
  SHOW(clSetUserEventStatus, gate, CL_COMPLETE);
  SHOW(clEnqueueMarkerWithWaitList, queue, 0, NULL, &marker);
  SHOW(clFinish, queue);
  show_profiling("complete user event", gate);
  show_profiling("complete kernel", gated);
  show_profiling("complete marker", marker);
  CL(clReleaseEvent, gate);
  CL(clReleaseEvent, marker);

  CL(clRetainEvent, gated);
  CL(clReleaseEvent, gated);
  CL(clReleaseCommandQueue, queue);
  show_profiling("after the queue's release", gated);
  cl_command_queue opposite = new_queue(properties ^ CL_QUEUE_PROFILING_ENABLE);
  show_profiling("after a queue of the other kind was created", gated);
  CL(clReleaseEvent, gated);

  // Events of the two kinds of queue, and user events, take each other's addresses.
  queue = new_queue(properties);
  for (int round = 0; round < 12; round++) {
    cl_event event;
    if (round % 3 == 2) {
      event = CL(clCreateUserEvent, context, NULL);
      CL(clSetUserEventStatus, event, CL_COMPLETE);
    } else {
      launch(round % 3 ? queue : opposite, kernel, NULL, &event);
    }
    CL(clWaitForEvents, 1, &event);
    show_profiling_query(event, CL_PROFILING_COMMAND_START, 8, true);
    CL(clReleaseEvent, event);
  }
  CL(clReleaseCommandQueue, queue);
  CL(clReleaseCommandQueue, opposite);
}

void observe_profiling(void) {
  cl_kernel kernel = new_kernel(new_buffer());
  observe_queue(0, kernel);
  observe_queue(CL_QUEUE_PROFILING_ENABLE, kernel);
  show_profiling("NULL event", NULL);
}

void observe_failed_events(void) {
  for (int profiling = 0; profiling <= 1; profiling++) {
    cl_command_queue queue = new_queue(profiling ? CL_QUEUE_PROFILING_ENABLE : 0);
    cl_mem buffer = new_buffer();
    cl_kernel kernel = new_kernel(buffer);
    cl_event gate = CL(clCreateUserEvent, context, NULL);
    cl_event failed;
    require(launch(queue, kernel, &gate, &failed) == CL_SUCCESS, "launch");
    SHOW(clSetUserEventStatus, gate, -42);
    SHOW(clWaitForEvents, 1, &failed);
    SHOW(clFinish, queue);
    show_event(failed, queue);
    show_profiling("failed user event", gate);
    show_profiling("failed kernel", failed);
    show_buffer(new_queue(0), buffer);
  }
}
