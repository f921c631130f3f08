// some-calls N: makes N OpenCL calls that need no device.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  cl_uint platforms;
  for (long left = argc > 1 ? strtol(argv[1], NULL, 10) : 0; left > 0; left--) clGetPlatformIDs(0, NULL, &platforms);
  return 0;
}
