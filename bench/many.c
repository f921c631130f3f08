// many waits COUNT: launches a kernel that many times, with a wait after each.
// many names COUNT: launches that many kernels, each with a name of its own. It needs the scripted driver.
#include "../examples/cl-setup.h"

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int has_names = strcmp(argv[1], "names") == 0;
  struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, 4, NULL);
  cl_kernel kernel = make_kernel(setup.context, "step", buffer, 0);
  const char *source = "";
  cl_program program = CREATE(clCreateProgramWithSource, setup.context, 1, &source, NULL);
  CHECK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  for (long left = strtol(argv[2], NULL, 10); left > 0; left--) {
    if (has_names) {
      char name[32];
      snprintf(name, sizeof name, "kernel_%ld", left);
      CHECK(clReleaseKernel(kernel));
      kernel = CREATE(clCreateKernel, program, name);
    }
    launch(queue, kernel, 1, NULL);
    CHECK(clFinish(queue));
  }
  return 0;
}
