// steady SECONDS: a mix of uploads, kernels and reads, with pauses, for judging the clock fit over a long run.
#include "../examples/cl-setup.h"
#include <unistd.h>

enum { ITEMS = 1024 };

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  static cl_int data[ITEMS];
  struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, sizeof data, NULL);
  cl_kernel kernel = make_kernel(setup.context, "steady", buffer, 100);
  for (uint64_t end = now_ns() + strtoull(argv[1], NULL, 10) * 1000000000u; now_ns() < end; usleep(5000)) {
    CHECK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, sizeof data, data, 0, NULL, NULL));
    for (int index = 0; index < 4; index++) launch(queue, kernel, ITEMS, NULL);
    CHECK(clFinish(queue));
    CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof data, data, 0, NULL, NULL));
  }
  return 0;
}
