// Gives most tables some rows: ranges, a mark, memory, a wait list, a failed call and a loop of polls.
#include "../../examples/cl-setup.h"
#include "../../include/queuescope.h"

enum { BYTES = 1 << 16, LAUNCHES = 5, POLLS = 5000 };

int main(void) {
  static char data[BYTES];
  const size_t items = 64;
  struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, BYTES, NULL);
  cl_kernel kernel = make_kernel(setup.context, "advance", buffer, 1);

  queuescope_push("upload");
  cl_event gate = CREATE(clCreateUserEvent, setup.context), events[2] = {gate};
  CHECK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, BYTES, data, 1, &gate, &events[1]));
  queuescope_pop();

  queuescope_push("solve");
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 2, events, NULL));
  for (int count = 1; count < LAUNCHES; count++) launch(queue, kernel, items, NULL);
  cl_int status;
  for (int poll = 0; poll < POLLS; poll++)
    CHECK(clGetEventInfo(events[1], CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
  CHECK(clFinish(queue)); // @finish
  queuescope_pop();

  queuescope_mark("done");
  CHECK(clReleaseKernel(kernel));
  CHECK(clReleaseMemObject(buffer));
  return clFlush(NULL) == CL_SUCCESS;
}
