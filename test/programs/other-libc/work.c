// A library whose `work` launches a kernel five times from each of two threads. It never releases the queue, and its
// destructor releases the buffer.
#include "../../../examples/cl-setup.h"
#include <pthread.h>

static cl_command_queue queue;
static cl_kernel kernel;
static cl_mem buffer;

static void *launch_five(void *unused) {
  for (int turn = 0; turn < 5; turn++) launch(queue, kernel, 1, NULL);
  CHECK(clFinish(queue));
  return unused;
}

void work(void) {
  struct setup setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  buffer = CREATE(clCreateBuffer, setup.context, 0, 64, NULL);
  kernel = make_kernel(setup.context, "work", buffer, 1);
  pthread_t thread;
  pthread_create(&thread, NULL, launch_five, NULL);
  pthread_join(thread, NULL);
  launch_five(NULL);
  CHECK(clReleaseKernel(kernel));
  CHECK(clReleaseContext(setup.context));
}

__attribute__((destructor)) static void release_buffer(void) {
  if (buffer) CHECK(clReleaseMemObject(buffer));
}
