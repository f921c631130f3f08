// Tracing turns profiling on for every queue, which none of these queries may show.
#include "observe.h"

enum { PROFILING = CL_QUEUE_PROFILING_ENABLE, OUT_OF_ORDER = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE };

static void show_profiling_of_a_write(cl_command_queue queue) {
  static const cl_uint values[ITEMS];
  cl_mem buffer = new_buffer();
  cl_event event;
  require(CL(clEnqueueWriteBuffer, queue, buffer, CL_FALSE, 0, BYTES, values, 0, NULL, &event) == CL_SUCCESS, "write");
  CL(clFinish, queue);
  show_profiling_query(event, CL_PROFILING_COMMAND_END, 8, true);
  CL(clReleaseEvent, event);
  CL(clReleaseMemObject, buffer);
}

// Releasing each queue at once lets the next one take its address.
static void show_and_release(cl_command_queue queue, cl_int error) {
  printf("  created %d, error %d\n", queue != NULL, error);
  if (!queue) return;
  show_queue(queue);
  CL(clRetainCommandQueue, queue);
  CL(clReleaseCommandQueue, queue);
  show_queue(queue);
  show_profiling_of_a_write(queue);
  SHOW(clReleaseCommandQueue, queue);
}

static const struct {
  const char *label;
  cl_queue_properties list[7];
} lists[] = {
    {"terminator only", {0}},
    {"no bits", {CL_QUEUE_PROPERTIES, 0, 0}},
    {"profiling", {CL_QUEUE_PROPERTIES, PROFILING, 0}},
    {"out of order", {CL_QUEUE_PROPERTIES, OUT_OF_ORDER, 0}},
    {"profiling, out of order", {CL_QUEUE_PROPERTIES, PROFILING | OUT_OF_ORDER, 0}},
    {"unknown bit", {CL_QUEUE_PROPERTIES, 1 << 20, 0}},
    {"unknown name", {0x7777, 1, 0}},
    {"unknown name after the bits", {CL_QUEUE_PROPERTIES, 0, 0x7777, 1, 0}},
    {"bits twice, profiling first", {CL_QUEUE_PROPERTIES, PROFILING, CL_QUEUE_PROPERTIES, 0, 0}},
    {"bits twice, profiling last", {CL_QUEUE_PROPERTIES, 0, CL_QUEUE_PROPERTIES, PROFILING, 0}},
    {"size of a host queue", {CL_QUEUE_SIZE, 1024, 0}},
    {"priority", {CL_QUEUE_PRIORITY_KHR, CL_QUEUE_PRIORITY_LOW_KHR, 0}},
    {"default, but not on the device", {CL_QUEUE_PROPERTIES, CL_QUEUE_ON_DEVICE_DEFAULT, 0}},
};

#define SHOW_EVERY_LIST(create)                                                                                        \
  for (size_t i = 0; i <= COUNT(lists); i++) {                                                                         \
    printf("%s, %s\n", #create, i < COUNT(lists) ? lists[i].label : "NULL");                                           \
    cl_int error = 99;                                                                                                 \
    cl_command_queue queue = CL(create, context, device, i < COUNT(lists) ? lists[i].list : NULL, &error);             \
    show_and_release(queue, error);                                                                                    \
  }

void observe_queues(void) {
  const cl_command_queue_properties bits[] = {0, PROFILING, 0, OUT_OF_ORDER, PROFILING | OUT_OF_ORDER, 1 << 20};
  for (size_t i = 0; i < COUNT(bits); i++) {
    printf("clCreateCommandQueue, bits %lx\n", bits[i]);
    cl_int error = 99;
    cl_command_queue queue = CL(clCreateCommandQueue, context, device, bits[i], &error);
    show_and_release(queue, error);
  }
  cl_int error = 99;
  cl_command_queue queue = CL(clCreateCommandQueue, NULL, device, 0, &error);
  show_and_release(queue, error);
  queue = CL(clCreateCommandQueue, context, NULL, 0, &error);
  show_and_release(queue, error);
  show_queue(NULL);
  if (!has_opencl_3()) return;

  // The lists are in read-only memory, so a tracer that edits the caller's own would crash.
  SHOW_EVERY_LIST(clCreateCommandQueueWithProperties)
  EXTENSION(clCreateCommandQueueWithPropertiesKHR);
  if (clCreateCommandQueueWithPropertiesKHR) SHOW_EVERY_LIST(clCreateCommandQueueWithPropertiesKHR)
}

void observe_set_queue_property(void) {
  const struct {
    cl_command_queue_properties bits;
    cl_bool enable;
  } changes[] = {{PROFILING, CL_TRUE}, {PROFILING, CL_FALSE}, {OUT_OF_ORDER, CL_FALSE},
                 {0, CL_TRUE},         {1 << 20, CL_TRUE},    {PROFILING, CL_TRUE}};
  for (cl_command_queue_properties initial = 0; initial <= PROFILING; initial += PROFILING) {
    cl_command_queue queue = new_queue(initial);
    for (size_t i = 0; i < COUNT(changes); i++) {
      cl_command_queue_properties old = 0x999;
      cl_int error = CL(clSetCommandQueueProperty, queue, changes[i].bits, changes[i].enable, i == 1 ? NULL : &old);
      printf("set %lx to %u: %d, old %lx\n", changes[i].bits, changes[i].enable, error, old);
      show_queue(queue);
      show_profiling_of_a_write(queue);
    }
    CL(clReleaseCommandQueue, queue);
  }
}
