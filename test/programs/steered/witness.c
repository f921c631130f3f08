// Sits below the capture library, and counts what that adds to the program's queues, commands and event pools.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_layer.h>
#include <stdio.h>

static cl_icd_dispatch below, table;
static unsigned long profiling_queues, launch_events, markers;

static cl_command_queue create_queue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                                     cl_int *errcode) {
  profiling_queues += (properties & CL_QUEUE_PROFILING_ENABLE) != 0;
  return below.clCreateCommandQueue(context, device, properties, errcode);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                     const size_t *global, const size_t *local, cl_uint count, const cl_event *waits, cl_event *event) {
  launch_events += event != NULL;
  return below.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, waits, event);
}

static cl_int marker(cl_command_queue queue, cl_uint count, const cl_event *waits, cl_event *event) {
  markers++;
  return below.clEnqueueMarkerWithWaitList(queue, count, waits, event);
}

__attribute__((destructor)) static void print_counts(void) {
  fprintf(stderr, "counted profilingQueues %lu\ncounted launchEvents %lu\ncounted markers %lu\n", profiling_queues,
          launch_events, markers);
}

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *size_ret) {
  (void)name, (void)size, (void)size_ret;
  *(cl_uint *)value = CL_LAYER_API_VERSION_100;
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *count_ret,
                   const cl_icd_dispatch **table_ret) {
  table = below = *target;
  table.clCreateCommandQueue = create_queue;
  table.clEnqueueNDRangeKernel = launch;
  table.clEnqueueMarkerWithWaitList = marker;
  *count_ret = count;
  *table_ret = &table;
  return CL_SUCCESS;
}
