// every-command silent|timed|out-of-order [usm]: enqueues each kind of command a known number of times.
// `silent` asks for no event and no profiling. The others print each command's name and its END - START.
#include "../../examples/cl-setup.h"
#include <CL/cl_ext.h>

enum { BYTES = 65536, SIDE = 16, MOST_EVENTS = 64 };

static int keeps_events;
static cl_command_queue queue;
static cl_event events[MOST_EVENTS];
static const char *names[MOST_EVENTS];
static cl_uint count;

// Each command waits for the one before it, so that an out-of-order queue gives the same results.
#define WAIT_AS(name) previous_count(), previous_list(), next_event(name)
static cl_uint finished;
static cl_uint previous_count(void) { return finished ? 1 : 0; }
static const cl_event *previous_list(void) { return finished ? &events[finished - 1] : NULL; }
static cl_event *next_event(const char *name) {
  names[count] = name;
  return keeps_events ? &events[count++] : NULL;
}

#define ENQUEUE_AS(name, function, ...) (CHECK(function(queue, __VA_ARGS__, WAIT_AS(name))), finished = count)
#define ENQUEUE(function, ...) ENQUEUE_AS(#function, function, __VA_ARGS__)

static char host[BYTES];
static const size_t zero[] = {0, 0, 0}, rect[] = {32, 4, 2}, square[] = {SIDE, SIDE, 1};
static const cl_int pattern = 0;

static void use_buffers(cl_mem first, cl_mem second) {
  ENQUEUE(clEnqueueFillBuffer, first, &pattern, sizeof pattern, 0, BYTES);
  ENQUEUE(clEnqueueWriteBuffer, first, CL_TRUE, 0, 8192, host);
  ENQUEUE(clEnqueueWriteBuffer, first, CL_FALSE, 0, 4096, host);
  ENQUEUE(clEnqueueWriteBuffer, first, CL_FALSE, 0, 4096, host);
  ENQUEUE(clEnqueueCopyBuffer, first, second, 0, 0, 2048);
  ENQUEUE(clEnqueueWriteBufferRect, first, CL_FALSE, zero, zero, rect, 0, 0, 0, 0, host);
  ENQUEUE(clEnqueueCopyBufferRect, first, second, zero, zero, rect, 0, 0, 0, 0);
  ENQUEUE(clEnqueueReadBufferRect, second, CL_TRUE, zero, zero, rect, 0, 0, 0, 0, host);
  ENQUEUE(clEnqueueReadBuffer, second, CL_TRUE, 0, 1024, host);
  ENQUEUE(clEnqueueMigrateMemObjects, 1, &first, 0);
  void *mapped = clEnqueueMapBuffer(queue, first, CL_TRUE, CL_MAP_WRITE, 0, 512, WAIT_AS("clEnqueueMapBuffer"), NULL);
  finished = count;
  ENQUEUE(clEnqueueUnmapMemObject, first, mapped);
}

static void use_images(cl_context context, cl_mem buffer) {
  cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
  cl_image_desc description = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = SIDE, .image_height = SIDE};
  cl_mem first = CREATE(clCreateImage, context, 0, &format, &description, NULL);
  cl_mem second = CREATE(clCreateImage, context, 0, &format, &description, NULL);
  static const float colour[4];
  ENQUEUE(clEnqueueFillImage, first, colour, zero, square);
  ENQUEUE(clEnqueueWriteImage, first, CL_FALSE, zero, square, 0, 0, host);
  ENQUEUE(clEnqueueCopyImage, first, second, zero, zero, square);
  ENQUEUE(clEnqueueCopyImageToBuffer, second, buffer, zero, square, 0);
  ENQUEUE(clEnqueueCopyBufferToImage, buffer, first, 0, zero, square);
  ENQUEUE(clEnqueueReadImage, first, CL_TRUE, zero, square, 0, 0, host);
}

static void use_svm(cl_context context) {
  char *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, BYTES, 0);
  ENQUEUE(clEnqueueSVMMemFill, shared, &pattern, sizeof pattern, BYTES);
  ENQUEUE(clEnqueueSVMMemcpy, CL_FALSE, shared + 128, host, 100);
  ENQUEUE(clEnqueueSVMMemcpy, CL_FALSE, shared + 4096, shared, 200);
  ENQUEUE(clEnqueueSVMMemcpy, CL_TRUE, host, shared + 128, 300);
  ENQUEUE(clEnqueueSVMMap, CL_TRUE, CL_MAP_READ, shared, 400);
  ENQUEUE(clEnqueueSVMUnmap, shared);
}

#define LOOK_UP(name) name##_fn name = (name##_fn)clGetExtensionFunctionAddressForPlatform(setup.platform, #name)

static void use_usm(struct setup setup) {
  LOOK_UP(clDeviceMemAllocINTEL);
  LOOK_UP(clEnqueueMemFillINTEL);
  LOOK_UP(clEnqueueMemcpyINTEL);
  void *on_device = CREATE(clDeviceMemAllocINTEL, setup.context, setup.device, NULL, BYTES, 0);
  ENQUEUE(clEnqueueMemFillINTEL, on_device, &pattern, sizeof pattern, BYTES);
  ENQUEUE(clEnqueueMemcpyINTEL, CL_FALSE, on_device, host, 500);
  ENQUEUE(clEnqueueMemcpyINTEL, CL_TRUE, host, on_device, 600);
}

static void use_kernels(cl_kernel kernel) {
  const size_t line = 256, plane[] = {64, 2}, group[] = {8, 1};
  for (int index = 0; index < 3; index++) ENQUEUE_AS("busy", clEnqueueNDRangeKernel, kernel, 1, NULL, &line, NULL);
  ENQUEUE_AS("busy", clEnqueueNDRangeKernel, kernel, 2, NULL, plane, group);
  cl_event untouched = (cl_event)host;
  if (clEnqueueNDRangeKernel(queue, kernel, 9, NULL, &line, NULL, 0, NULL, &untouched) == CL_SUCCESS) exit(1);
  if (untouched != (cl_event)host) exit(1);
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  keeps_events = strcmp(argv[1], "silent") != 0;
  cl_command_queue_properties properties = keeps_events ? CL_QUEUE_PROFILING_ENABLE : 0;
  if (strcmp(argv[1], "out-of-order") == 0) properties |= CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
  struct setup setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, properties);
  cl_mem first = CREATE(clCreateBuffer, setup.context, 0, BYTES, NULL);
  cl_mem second = CREATE(clCreateBuffer, setup.context, 0, BYTES, NULL);
  use_buffers(first, second);
  use_kernels(make_kernel(setup.context, "busy", first, 1000));
  use_images(setup.context, second);
  // Wine has OpenCL 1.2.
  if (!getenv("TEST_WITHOUT_SVM")) use_svm(setup.context);
  if (argc > 2) use_usm(setup);
  CHECK(clEnqueueMarkerWithWaitList(queue, WAIT_AS("clEnqueueMarkerWithWaitList")));
  CHECK(clEnqueueBarrierWithWaitList(queue, WAIT_AS("clEnqueueBarrierWithWaitList")));
  CHECK(clFinish(queue));
  for (cl_uint index = 0; index < count; index++) printf("%s %lu\n", names[index], duration_of(events[index]));
  return 0;
}
