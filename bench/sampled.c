// sampled TURNS: short kernels of three kinds, with a wait every 100 launches or so.
#include "../examples/cl-setup.h"

enum { MOST_ITEMS = 1 << 20 };

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  struct setup setup = set_up();
  cl_device_type type;
  CHECK(clGetDeviceInfo(setup.device, CL_DEVICE_TYPE, sizeof type, &type, NULL));
  size_t items = type & CL_DEVICE_TYPE_GPU ? MOST_ITEMS : 256;
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, MOST_ITEMS * sizeof(cl_int), NULL);
  cl_kernel tiny = make_kernel(setup.context, "tiny", buffer, 0);
  cl_kernel steady = make_kernel(setup.context, "steady", buffer, 200);
  cl_kernel periodic = make_kernel(setup.context, "periodic", buffer, 200);
  for (long turn = 0; turn < strtol(argv[1], NULL, 10); turn++) {
    launch(queue, tiny, 1, NULL);
    launch(queue, steady, items, NULL);
    launch(queue, periodic, turn % 4 ? items / 8 : items, NULL);
    if (turn % 33 == 0) CHECK(clFinish(queue));
  }
  CHECK(clFinish(queue));
  return 0;
}
