// Every kind of command: accepted and rejected, with an event and without.
#include "observe.h"

static cl_command_queue queue;
static cl_mem buffer, other;
static cl_uint host[ITEMS];

// The last three arguments of an enqueue.
struct ending {
  const char *label;
  cl_uint waits;
  const cl_event *wait_list;
  cl_event *event;
};

static cl_event event;

static void show_outcome(const char *function, cl_int error) {
  printf("%s: %d, event written %d\n", function, error, event != UNTOUCHED_EVENT);
  CL(clFinish, queue);
  if (error == CL_SUCCESS && event != UNTOUCHED_EVENT) {
    show_event(event, queue);
    show_profiling_query(event, CL_PROFILING_COMMAND_END, 8, true);
    SHOW(clReleaseEvent, event);
  }
  event = UNTOUCHED_EVENT;
  printf("  host: checksum %08x\n", checksum(host, BYTES));
  show_buffer(queue, buffer);
}

#define ENDING end->waits, end->wait_list, end->event
#define ENQUEUE(function, ...) show_outcome(#function, CL(function, __VA_ARGS__, ENDING))

static const size_t origin[3] = {0, 0, 0}, region[3] = {4, 4, 1};

static void buffer_commands(const struct ending *end) {
  for (size_t size = BYTES / 2; size <= 2 * BYTES; size *= 4) { // Fits, then does not.
    ENQUEUE(clEnqueueReadBuffer, queue, buffer, CL_FALSE, 8, size, host);
    ENQUEUE(clEnqueueWriteBuffer, queue, buffer, CL_TRUE, 0, size, host);
    ENQUEUE(clEnqueueCopyBuffer, queue, other, buffer, 0, 16, size);
    ENQUEUE(clEnqueueFillBuffer, queue, buffer, &(cl_uint){7}, 4, 64, size);

    cl_int error = 99;
    void *mapped = CL(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_READ, 0, size, ENDING, &error);
    printf("mapped: checksum %08x\n", mapped ? checksum(mapped, size) : 0);
    show_outcome("clEnqueueMapBuffer", error);
    if (mapped) ENQUEUE(clEnqueueUnmapMemObject, queue, buffer, mapped);
    mapped = CL(clEnqueueMapBuffer, queue, buffer, CL_FALSE, CL_MAP_READ, 0, size, ENDING, NULL);
    show_outcome("clEnqueueMapBuffer with no error output", mapped ? CL_SUCCESS : -1);
    if (mapped) ENQUEUE(clEnqueueUnmapMemObject, queue, buffer, mapped);
  }
  ENQUEUE(clEnqueueReadBufferRect, queue, buffer, CL_TRUE, origin, origin, region, 16, 0, 8, 0, host);
  ENQUEUE(clEnqueueWriteBufferRect, queue, buffer, CL_FALSE, origin, origin, region, 8, 0, 16, 0, host);
  ENQUEUE(clEnqueueCopyBufferRect, queue, other, buffer, origin, origin, region, 16, 0, 8, 0);
  ENQUEUE(clEnqueueMigrateMemObjects, queue, 1, &buffer, 0);
  ENQUEUE(clEnqueueReadBuffer, queue, NULL, CL_TRUE, 0, BYTES, host);
  ENQUEUE(clEnqueueReadBuffer, NULL, buffer, CL_TRUE, 0, BYTES, host);
  if (driver_is("oclgrind")) return; // It follows these pointers without looking.
  ENQUEUE(clEnqueueReadBufferRect, queue, buffer, CL_TRUE, origin, origin, NULL, 0, 0, 0, 0, host);
  ENQUEUE(clEnqueueMigrateMemObjects, queue, 1, NULL, 0);
}

static void image_commands(const struct ending *end) {
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 8, .image_height = 8};
  cl_mem image = CL(clCreateImage, context, CL_MEM_COPY_HOST_PTR, &format, &shape, host, NULL);
  require(image, "image");
  ENQUEUE(clEnqueueWriteImage, queue, image, CL_TRUE, origin, region, 0, 0, host + 1);
  ENQUEUE(clEnqueueCopyImage, queue, image, image, origin, (size_t[]){4, 4, 0}, region);
  ENQUEUE(clEnqueueCopyImageToBuffer, queue, image, buffer, origin, region, 0);
  ENQUEUE(clEnqueueCopyBufferToImage, queue, other, image, 0, origin, region);
  ENQUEUE(clEnqueueReadImage, queue, image, CL_FALSE, origin, region, 0, 0, host);
  ENQUEUE(clEnqueueFillImage, queue, image, (cl_uint[]){1, 2, 3, 4}, origin, region);
  ENQUEUE(clEnqueueReadImage, queue, NULL, CL_TRUE, origin, region, 0, 0, host);
  CL(clReleaseMemObject, image);
}

static void kernel_commands(const struct ending *end, cl_kernel kernel, cl_kernel without_arguments) {
  const size_t global[4] = {ITEMS, 1, 1, 1}, uneven[1] = {1 << 20};
  ENQUEUE(clEnqueueNDRangeKernel, queue, kernel, 1, NULL, global, NULL);
  ENQUEUE(clEnqueueTask, queue, kernel);
  ENQUEUE(clEnqueueNDRangeKernel, queue, kernel, 0, NULL, global, NULL);
  ENQUEUE(clEnqueueNDRangeKernel, queue, kernel, 1000000, NULL, global, global);
  ENQUEUE(clEnqueueNDRangeKernel, queue, kernel, 1, NULL, global, uneven);
  ENQUEUE(clEnqueueNDRangeKernel, queue, without_arguments, 1, NULL, global, NULL);
  if (driver_is("intel") || driver_is("rusticl")) ENQUEUE(clEnqueueNDRangeKernel, queue, NULL, 1, NULL, global, NULL);
  ENQUEUE(clEnqueueMarkerWithWaitList, queue);
  ENQUEUE(clEnqueueBarrierWithWaitList, queue);
}

static void svm_commands(const struct ending *end) {
  cl_uint *shared = CL(clSVMAlloc, context, CL_MEM_READ_WRITE, BYTES, 0);
  require(shared, "shared memory");
  ENQUEUE(clEnqueueSVMMemcpy, queue, CL_TRUE, shared, host, BYTES);
  ENQUEUE(clEnqueueSVMMemFill, queue, shared, &(cl_uint){9}, 4, 32);
  ENQUEUE(clEnqueueSVMMap, queue, CL_TRUE, CL_MAP_READ, shared, BYTES);
  ENQUEUE(clEnqueueSVMUnmap, queue, shared);
  ENQUEUE(clEnqueueSVMMemcpy, queue, CL_FALSE, host, shared, BYTES);
  ENQUEUE(clEnqueueSVMMemcpy, queue, CL_FALSE, NULL, shared, BYTES);
  CL(clSVMFree, context, shared);
}

static void usm_commands(const struct ending *end) {
  EXTENSION(clDeviceMemAllocINTEL);
  EXTENSION(clEnqueueMemcpyINTEL);
  EXTENSION(clEnqueueMemFillINTEL);
  EXTENSION(clMemBlockingFreeINTEL);
  if (!clDeviceMemAllocINTEL) return;
  void *memory = CL(clDeviceMemAllocINTEL, context, device, NULL, BYTES, 0, NULL);
  require(memory, "device memory");
  ENQUEUE(clEnqueueMemcpyINTEL, queue, CL_FALSE, memory, host, BYTES);
  ENQUEUE(clEnqueueMemFillINTEL, queue, memory, &(cl_uint){5}, 4, 16);
  ENQUEUE(clEnqueueMemcpyINTEL, queue, CL_TRUE, host, memory, BYTES);
  ENQUEUE(clEnqueueMemcpyINTEL, queue, CL_TRUE, host, NULL, BYTES);
  SHOW(clMemBlockingFreeINTEL, context, memory);
}

// The event argument may be the very variable that the wait list points to.
static void chain_through_one_variable(cl_kernel kernel) {
  cl_event chained;
  launch(queue, kernel, NULL, &chained);
  cl_event first = chained;
  printf("chained: %d\n", launch(queue, kernel, &chained, &chained));
  SHOW(clWaitForEvents, 1, &chained);
  printf("a new event: %d\n", chained != first);
  show_buffer(queue, buffer);
}

void observe_commands(void) {
  queue = new_queue(0);
  buffer = new_buffer();
  other = new_buffer();
  event = UNTOUCHED_EVENT;
  cl_kernel kernel = new_kernel(buffer), without_arguments = new_kernel(NULL);
  cl_event done = CL(clCreateUserEvent, context, NULL);
  CL(clSetUserEventStatus, done, CL_COMPLETE);

  const struct ending endings[] = {
      {"no event", 0, NULL, NULL},
      {"an event and a wait list", 1, &done, &event},
      {"a count but no list", 2, NULL, &event},
      {"a list but no count", 0, &done, &event},
  };
  for (const struct ending *end = endings; end < endings + COUNT(endings); end++) {
    bool missing_list = end->waits > 0 && !end->wait_list;
    if (missing_list && driver_is("oclgrind")) continue; // It would crash, as PoCL would in a launch.
    printf("with %s\n", end->label);
    buffer_commands(end);
    image_commands(end);
    if (!(missing_list && driver_is("pocl"))) kernel_commands(end, kernel, without_arguments);
    if (driver_is("pocl") || driver_is("intel")) svm_commands(end);
    usm_commands(end);
  }
  show_outcome("clEnqueueMarker", CL(clEnqueueMarker, queue, &event));
  show_outcome("clEnqueueMarker with no event", CL(clEnqueueMarker, queue, NULL));
  show_outcome("clEnqueueBarrier", CL(clEnqueueBarrier, queue));
  SHOW(clWaitForEvents, 0, NULL);
  SHOW(clWaitForEvents, 1, NULL);
  SHOW(clFinish, NULL);
  if (!driver_is("pocl")) chain_through_one_variable(kernel); // PoCL would make the command wait for itself.
}
