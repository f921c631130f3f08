// Checks what the scripted OpenCL driver promises, on its last platform's devices and two sub-devices.
// For each kernel named on the command line it runs 2000 work items and prints the five stamps.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "failed: %s\n", #condition), exit(1)))
#define EXTENSION(platform, name) ((name##_fn)clGetExtensionFunctionAddressForPlatform(platform, #name))

static void count_event(cl_event event, cl_int status, void *count) { ++*(int *)count; }
static void count_buffer(cl_mem buffer, void *count) { ++*(int *)count; }

static void check_gated_transfers(cl_context context, cl_command_queue queue) {
  int callbacks = 0, pattern = 7, result[4] = {0};
  cl_mem first = clCreateBuffer(context, 0, sizeof result, NULL, NULL);
  cl_mem second = clCreateBuffer(context, 0, sizeof result, NULL, NULL);
  cl_event gate = clCreateUserEvent(context, NULL), fill;
  REQUIRE(!clEnqueueFillBuffer(queue, first, &pattern, sizeof pattern, 0, sizeof result, 1, &gate, &fill));
  REQUIRE(!clEnqueueCopyBuffer(queue, first, second, 0, 0, sizeof result, 0, NULL, NULL));
  clSetEventCallback(fill, CL_COMPLETE, count_event, &callbacks);
  clSetMemObjectDestructorCallback(first, count_buffer, &callbacks);
  clReleaseMemObject(first);
  REQUIRE(callbacks == 0);
  clSetUserEventStatus(gate, CL_COMPLETE);
  REQUIRE(!clEnqueueReadBuffer(queue, second, CL_TRUE, 0, sizeof result, result, 0, NULL, NULL));
  REQUIRE(result[3] == pattern && callbacks == 2);

  cl_event failure = clCreateUserEvent(context, NULL), marker;
  clEnqueueMarkerWithWaitList(queue, 1, &failure, &marker);
  clSetUserEventStatus(failure, -42);
  REQUIRE(clWaitForEvents(1, &marker) == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
}

static void check_extensions(cl_platform_id other, cl_platform_id own, cl_command_queue queue) {
  int from = 5, to = 0;
  REQUIRE(EXTENSION(other, clEnqueueMemcpyINTEL)(queue, CL_TRUE, &to, &from, sizeof to, 0, NULL, NULL) != 0);
  REQUIRE(!EXTENSION(own, clEnqueueMemcpyINTEL)(queue, CL_TRUE, &to, &from, sizeof to, 0, NULL, NULL) && to == from);
  typedef cl_int (*clScriptedAddTEST_fn)(cl_int, cl_int);
  REQUIRE(EXTENSION(other, clScriptedAddTEST)(1, 2) == 3 && EXTENSION(own, clScriptedAddTEST)(1, 2) == 1003);
}

static void run_kernel(cl_context context, cl_command_queue queue, const char *name) {
  cl_program program = clCreateProgramWithSource(context, 1, &name, NULL, NULL);
  REQUIRE(!clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  cl_kernel kernel = clCreateKernel(program, name, NULL);
  cl_event event;
  REQUIRE(!clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){2000}, NULL, 0, NULL, &event));
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clFinish(queue);
  for (cl_uint stage = CL_PROFILING_COMMAND_QUEUED; stage <= CL_PROFILING_COMMAND_COMPLETE; stage++) {
    cl_ulong stamp;
    REQUIRE(!clGetEventProfilingInfo(event, stage, sizeof stamp, &stamp, NULL));
    printf("%" PRIu64 "%c", stamp, stage == CL_PROFILING_COMMAND_COMPLETE ? '\n' : ' ');
  }
  clReleaseEvent(event);
}

int main(int argc, char **argv) {
  cl_platform_id platforms[2];
  cl_device_id devices[10];
  cl_uint platform_count, device_count;
  REQUIRE(!clGetPlatformIDs(2, platforms, &platform_count) && platform_count <= 2);
  REQUIRE(!clGetDeviceIDs(platforms[platform_count - 1], CL_DEVICE_TYPE_ALL, 8, devices, &device_count));
  const cl_device_partition_property halves[] = {CL_DEVICE_PARTITION_EQUALLY, 2, 0};
  REQUIRE(!clCreateSubDevices(devices[0], halves, 2, devices + device_count, NULL));
  for (cl_uint i = 0; i < device_count + 2; i++) {
    cl_context context = clCreateContext(NULL, 1, &devices[i], NULL, NULL, NULL);
    const cl_queue_properties properties[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, devices[i], properties, NULL);
    cl_queue_properties echo[3];
    REQUIRE(!clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES_ARRAY, sizeof echo, echo, NULL));
    REQUIRE(!memcmp(echo, properties, sizeof echo));
    check_gated_transfers(context, queue);
    if (platform_count == 2) check_extensions(platforms[0], platforms[1], queue);
    for (int name = 1; name < argc; name++) run_kernel(context, queue, argv[name]);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
  }
}
