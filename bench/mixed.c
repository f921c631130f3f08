// mixed LAUNCHES CALLS: makes that many calls for each launch, as a program does that sets many arguments, and waits
// after every 100 launches.
#include "../examples/cl-setup.h"

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long launches = strtol(argv[1], NULL, 10), calls = strtol(argv[2], NULL, 10);
  struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, 4, NULL);
  cl_kernel kernels[] = {make_kernel(setup.context, "even", buffer, 0), make_kernel(setup.context, "odd", buffer, 0)};
  cl_int turns = 0;
  for (long index = 0; index < launches; index++) {
    for (long call = 1; call < calls; call++) CHECK(clSetKernelArg(kernels[call / 4 % 2], 1, sizeof turns, &turns));
    launch(queue, kernels[index % 2], 1, NULL);
    if (index % 100 == 99) CHECK(clFinish(queue));
  }
  CHECK(clFinish(queue));
  return 0;
}
