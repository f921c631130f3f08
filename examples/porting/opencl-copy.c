// Times a copy to the device and a copy back with OpenCL, and how long each waited.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES (16 << 20)
#define CHECK(call) check(call, #call)

static char sent[BYTES], received[BYTES];

static void check(cl_int status, const char *call) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "%s failed with %d\n", call, status);
  exit(1);
}

static uint64_t stage_ns(cl_event event, cl_profiling_info stage) {
  cl_ulong ns;
  CHECK(clGetEventProfilingInfo(event, stage, sizeof ns, &ns, NULL));
  return ns;
}

static void report(const char *name, cl_event event) {
  CHECK(clWaitForEvents(1, &event));
  uint64_t queued = stage_ns(event, CL_PROFILING_COMMAND_QUEUED);
  uint64_t submit = stage_ns(event, CL_PROFILING_COMMAND_SUBMIT);
  uint64_t start = stage_ns(event, CL_PROFILING_COMMAND_START);
  uint64_t end = stage_ns(event, CL_PROFILING_COMMAND_END);
  printf("%s: ran %" PRIu64 " ns, %" PRId64 " ns after QUEUED, %" PRId64 " ns after SUBMIT\n", name, end - start,
         (int64_t)(start - queued), (int64_t)(start - submit));
}

int main(void) {
  cl_platform_id platform;
  cl_device_id device;
  cl_int status;
  CHECK(clGetPlatformIDs(1, &platform, NULL));
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "clCreateContext");
  cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, BYTES, NULL, &status);
  check(status, "clCreateBuffer");
  memset(sent, 7, BYTES);

  cl_queue_properties profiling[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, profiling, &status);
  check(status, "clCreateCommandQueueWithProperties");
  cl_event there, back;
  CHECK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, BYTES, sent, 0, NULL, &there));
  CHECK(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, BYTES, received, 0, NULL, &back));
  report("host to device", there);
  report("device to host", back);
  return memcmp(sent, received, BYTES) != 0;
}
