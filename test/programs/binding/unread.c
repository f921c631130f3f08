// A plug-in that leaves a command which nobody has waited for.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

int work(void) {
  cl_platform_id platform;
  cl_device_id device;
  if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL)) return 1;
  cl_command_queue queue = clCreateCommandQueue(clCreateContext(NULL, 1, &device, NULL, NULL, NULL), device, 0, NULL);
  return clEnqueueMarkerWithWaitList(queue, 0, NULL, NULL) || clFlush(queue);
}
