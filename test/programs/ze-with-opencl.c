// One fill through OpenCL and one kernel through Level Zero, in flight together.
#define CL_TARGET_OPENCL_VERSION 120
#include "ze-common.h"
#include <CL/cl.h>

int main(void) {
  start_level_zero();
  cl_platform_id platform;
  cl_device_id other;
  EXPECT(!clGetPlatformIDs(1, &platform, NULL) && !clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &other, NULL));
  cl_context other_context = clCreateContext(NULL, 1, &other, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(other_context, other, 0, NULL);
  cl_mem buffer = clCreateBuffer(other_context, CL_MEM_READ_WRITE, 4096, NULL, NULL);
  ze_event_handle_t done = new_event(PLAIN_POOL);
  launch(new_immediate_list(0), new_kernel("beside", 1920), done);
  EXPECT(!clEnqueueFillBuffer(queue, buffer, &(cl_int){7}, sizeof(cl_int), 0, 4096, 0, NULL, NULL) && !clFinish(queue));
  ZE(zeEventHostSynchronize(done, FOREVER));
  return 0;
}
