#include "../../../examples/cl-setup.h"
#include "steered.h"

static struct setup setup;
static cl_command_queue queue;
static cl_mem buffer;
static cl_event gate;
static void *command_buffer;
static size_t items = 64;

void start_api(void) {
  setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  buffer = CREATE(clCreateBuffer, setup.context, CL_MEM_READ_WRITE, items * sizeof(cl_int), NULL);
}

void *new_api_kernel(const char *name) { return make_kernel(setup.context, name, buffer, 100); }
void launch_kernel(void *kernel) { launch(queue, kernel, items, NULL); }

// The functions used here are alike in all revisions of the extension.
#define EXTENSION(Result, name) ((Result(*)())clGetExtensionFunctionAddressForPlatform(setup.platform, #name))

void build_replay(void *kernel) {
  command_buffer = EXTENSION(void *, clCreateCommandBufferKHR)(1, &queue, NULL, NULL);
  CHECK(EXTENSION(cl_int, clCommandNDRangeKernelKHR)(command_buffer, NULL, NULL, kernel, 1, NULL, &items, NULL, 0, NULL,
                                                     NULL, NULL));
  CHECK(EXTENSION(cl_int, clFinalizeCommandBufferKHR)(command_buffer));
}

void replay(void) {
  CHECK(EXTENSION(cl_int, clEnqueueCommandBufferKHR)(0, NULL, command_buffer, 0, NULL, NULL));
  wait_for_all();
}

void launch_held(void *kernel) {
  gate = CREATE(clCreateUserEvent, setup.context);
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 1, &gate, NULL));
}

void release(void) { CHECK(clSetUserEventStatus(gate, CL_COMPLETE)); }

void launch_and_poll(void *kernel) {
  cl_event event;
  launch(queue, kernel, items, &event);
  CHECK(clFlush(queue));
  for (cl_int status = CL_QUEUED, more = 20; status > CL_COMPLETE || more-- > 0;)
    CHECK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  CHECK(clReleaseEvent(event));
}

void wait_for_all(void) { CHECK(clFinish(queue)); }

void plain_call(void) {
  size_t bytes;
  CHECK(clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof bytes, &bytes, NULL));
}
