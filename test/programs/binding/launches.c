// Launches a kernel 20 times with as few functions as can be. With EVENTS it keeps and reads an event for each.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

enum { LAUNCHES = 20 };

int main(void) {
  cl_platform_id platform;
  cl_device_id device;
  if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL)) return 1;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, NULL);
  const char *source = "kernel void work() {}";
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  if (clBuildProgram(program, 0, NULL, NULL, NULL, NULL)) return 1;
  cl_kernel kernel = clCreateKernel(program, "work", NULL);
  size_t items = 1;
#ifdef EVENTS
  cl_event events[LAUNCHES];
  for (int index = 0; index < LAUNCHES; index++)
    if (clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, &events[index]) || clFinish(queue))
      return 1;
  cl_ulong latest = 0, end;
  for (int index = 0; index < LAUNCHES; index++, latest = end)
    if (clGetEventProfilingInfo(events[index], CL_PROFILING_COMMAND_END, sizeof end, &end, NULL) || end <= latest ||
        clReleaseEvent(events[index]))
      return 1;
#else
  for (int index = 0; index < LAUNCHES; index++)
    if (clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL) || clFinish(queue)) return 1;
#endif
  return 0;
}
