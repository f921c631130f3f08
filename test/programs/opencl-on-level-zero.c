// Linked before the OpenCL loader, this makes any driver one that runs on Level Zero: each queue has a list, and each
// fill is also appended there.
#define CL_TARGET_OPENCL_VERSION 120
#include "ze-steps.h"
#include <CL/cl.h>

#define NEXT(name) ((__typeof__(name) *)found(dlsym(RTLD_NEXT, #name)))

static ze_command_list_handle_t list;

cl_command_queue clCreateCommandQueue(cl_context owner, cl_device_id target, cl_command_queue_properties properties,
                                      cl_int *error) {
  start_level_zero();
  list = new_immediate_list(0);
  return NEXT(clCreateCommandQueue)(owner, target, properties, error);
}

cl_int clEnqueueFillBuffer(cl_command_queue queue, cl_mem buffer, const void *pattern, size_t pattern_bytes,
                           size_t offset, size_t bytes, cl_uint wait_count, const cl_event *waits, cl_event *event) {
  void *memory = new_memory(ZE_MEMORY_TYPE_DEVICE, bytes);
  ZE(zeCommandListAppendMemoryFill(list, memory, pattern, pattern_bytes, bytes, NULL, NO_WAITS));
  finish(list);
  return NEXT(clEnqueueFillBuffer)(queue, buffer, pattern, pattern_bytes, offset, bytes, wait_count, waits, event);
}
