// viewer LAUNCHES CALLS: launches tiny kernels on two queues, with about CALLS calls for each, so as to make a long
// trace.
#include "../examples/cl-setup.h"

enum { KERNELS = 4, BATCH = 100 };

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long launches = strtol(argv[1], NULL, 10), calls = strtol(argv[2], NULL, 10);
  struct setup setup = set_up();
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, 4, NULL);
  const char *names[KERNELS] = {"gather", "scale", "reduce", "scatter"};
  cl_kernel kernels[KERNELS];
  for (int index = 0; index < KERNELS; index++) kernels[index] = make_kernel(setup.context, names[index], buffer, 0);
  cl_command_queue queues[2];
  for (int index = 0; index < 2; index++) queues[index] = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);

  for (long turn = 0; turn < launches; turn++) {
    cl_kernel kernel = kernels[turn % KERNELS];
    for (long call = 1; call < calls; call++) {
      cl_uint value = 0;
      if (call % 2)
        CHECK(clSetKernelArg(kernel, 1, sizeof value, &value));
      else
        CHECK(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof value, &value, NULL));
    }
    launch(queues[turn % 2], kernel, 1, NULL);
    if (turn % BATCH == BATCH - 1)
      for (int index = 0; index < 2; index++) CHECK(clFinish(queues[index]));
  }
  return 0;
}
