// Does one of each thing that a timeline shows, and then aborts inside a call.
#include "../../examples/cl-setup.h"
#include "../../include/queuescope.h"

static void query(cl_mem buffer, void *aborts) {
  cl_uint count;
  for (int turn = 0; turn < 2; turn++) CHECK(clGetPlatformIDs(0, NULL, &count));
  if (aborts) abort();
}

static void release_with_callback(cl_context context, void *aborts) {
  cl_mem buffer = CREATE(clCreateBuffer, context, 0, 1000, NULL);
  CHECK(clSetMemObjectDestructorCallback(buffer, query, aborts));
  CHECK(clReleaseMemObject(buffer));
}

static void launch_after(cl_command_queue queue, cl_kernel kernel, cl_event after) {
  const size_t items = 64, group = 8;
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &group, 1, &after, NULL));
}

int main(void) {
  static char data[4096];
  struct setup setup = set_up();
  cl_command_queue first = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_command_queue second = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, sizeof data, NULL);
  cl_kernel producer = make_kernel(setup.context, "producer", buffer, 0);
  cl_kernel consumer = make_kernel(setup.context, "consumer", buffer, 0);
  cl_kernel stuck = make_kernel(setup.context, "stuck", buffer, 0);

  queuescope_push("solve \"\\ \033[2J é");
  CHECK(clEnqueueWriteBuffer(first, buffer, CL_TRUE, 0, sizeof data, data, 0, NULL, NULL));
  queuescope_push("step");
  cl_event produced;
  launch(first, producer, 100000, &produced);
  launch_after(first, consumer, produced);
  launch_after(second, consumer, produced);
  queuescope_pop();
  queuescope_mark("launched");
  cl_event never = clCreateUserEvent(setup.context, NULL);
  for (cl_int status, turn = 0; turn < 1000; turn++)
    CHECK(clGetEventInfo(never, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  CHECK(clFinish(first));
  CHECK(clFinish(second));
  queuescope_pop();

  if (clFlush(NULL) != CL_INVALID_COMMAND_QUEUE) return 1;
  release_with_callback(setup.context, NULL);
  queuescope_pause();
  queuescope_resume();
  launch_after(second, stuck, never);
  release_with_callback(setup.context, data);
  return 1;
}
