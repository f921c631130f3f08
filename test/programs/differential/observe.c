#include "observe.h"
#include <unistd.h>

cl_context new_context(void) {
  cl_context created = CL(clCreateContext, NULL, 1, &device, NULL, NULL, NULL);
  require(created, "context");
  return created;
}

cl_command_queue new_queue(cl_command_queue_properties properties) {
  cl_command_queue queue = CL(clCreateCommandQueue, context, device, properties, NULL);
  require(queue, "queue");
  return queue;
}

cl_mem new_buffer(void) {
  cl_uint values[ITEMS];
  for (cl_uint i = 0; i < ITEMS; i++) values[i] = i;
  cl_mem buffer = CL(clCreateBuffer, context, CL_MEM_COPY_HOST_PTR, BYTES, values, NULL);
  require(buffer, "buffer");
  return buffer;
}

cl_kernel new_kernel(cl_mem buffer) {
  const char *source = "kernel void advance(global uint *x) { x[get_global_id(0)] = 3 * x[get_global_id(0)] + 1; }";
  cl_program program = CL(clCreateProgramWithSource, context, 1, &source, NULL, NULL);
  require(CL(clBuildProgram, program, 1, &device, "", NULL, NULL) == CL_SUCCESS, "program");
  cl_kernel kernel = CL(clCreateKernel, program, "advance", NULL);
  require(kernel, "kernel");
  CL(clReleaseProgram, program);
  if (buffer) CL(clSetKernelArg, kernel, 0, sizeof buffer, &buffer);
  return kernel;
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, const cl_event *after, cl_event *event) {
  return CL(clEnqueueNDRangeKernel, queue, kernel, 1, NULL, &(size_t){ITEMS}, NULL, after != NULL, after, event);
}

uint32_t checksum(const void *bytes, size_t size) {
  uint32_t sum = 0;
  for (size_t i = 0; i < size; i++) sum = sum * 31 + ((const uint8_t *)bytes)[i];
  return sum;
}

void show_buffer(cl_command_queue queue, cl_mem buffer) {
  cl_uint values[ITEMS] = {0};
  cl_int error = CL(clEnqueueReadBuffer, queue, buffer, CL_TRUE, 0, BYTES, values, 0, NULL, NULL);
  printf("  buffer: %d, checksum %08x\n", error, checksum(values, BYTES));
}

static void show_queue_query(cl_command_queue queue, const char *label, cl_command_queue_info name, size_t room) {
  cl_ulong words[6];
  size_t size = 999;
  memset(words, UNTOUCHED_BYTE, sizeof words);
  cl_int error = CL(clGetCommandQueueInfo, queue, name, room, words, &size);
  printf("  %s into %zu bytes: %d, size %zu,", label, room, error, size);
  for (size_t i = 0; i < COUNT(words); i++) printf(" %lx", words[i]);
  size = 999;
  error = CL(clGetCommandQueueInfo, queue, name, room, NULL, &size);
  printf("; size alone: %d, %zu", error, size);
  printf("; no outputs: %d\n", CL(clGetCommandQueueInfo, queue, name, room, NULL, NULL));
}

void show_queue(cl_command_queue queue) {
  for (size_t room = 0; room <= 16; room += 4) show_queue_query(queue, "PROPERTIES", CL_QUEUE_PROPERTIES, room);
  const size_t rooms[] = {0, 7, 8, 16, 23, 24, 48};
  for (size_t i = 0; i < COUNT(rooms); i++) show_queue_query(queue, "ARRAY", CL_QUEUE_PROPERTIES_ARRAY, rooms[i]);
}

void show_event(cl_event event, cl_command_queue queue) {
  cl_command_type type = 0;
  cl_command_queue owner = NULL;
  cl_int status = 99;
  CL(clGetEventInfo, event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL);
  CL(clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE, sizeof owner, &owner, NULL);
  CL(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
  printf("  event: type %x, own queue %d, status %d\n", type, owner == queue, status);
}

void show_profiling_query(cl_event event, cl_profiling_info name, size_t size, bool with_value) {
  cl_ulong value[2];
  memset(value, UNTOUCHED_BYTE, sizeof value);
  const cl_ulong untouched = value[0];
  size_t size_out = 999;
  cl_int error = CL(clGetEventProfilingInfo, event, name, size, with_value ? value : NULL, &size_out);
  printf("  profiling %x into %zu bytes%s: %d, size %zu, written %d %d\n", name, size, with_value ? "" : " at NULL",
         error, size_out, value[0] != untouched, value[1] != untouched);
}

void show_profiling(const char *label, cl_event event) {
  printf("%s\n", label);
  for (cl_profiling_info name = CL_PROFILING_COMMAND_QUEUED; name <= CL_PROFILING_COMMAND_COMPLETE; name++)
    show_profiling_query(event, name, 8, true);
  show_profiling_query(event, 0x7777, 8, true);
  for (size_t size = 0; size <= 16; size += 4) show_profiling_query(event, CL_PROFILING_COMMAND_END, size, true);
  show_profiling_query(event, CL_PROFILING_COMMAND_END, 0, false);
}

bool becomes_set(atomic_int *flag) {
  for (int waited_ms = 0; waited_ms < 1000 && !*flag; waited_ms++) usleep(1000);
  return *flag;
}

void poll_until_complete(cl_event event) {
  cl_int status = CL_QUEUED;
  while (CL(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL) == CL_SUCCESS &&
         status > CL_COMPLETE)
    usleep(100);
}
