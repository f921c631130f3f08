// replays MODE [rebind]: replays a command buffer and prints "span NS" for each replay, as seen from the host, then
// "sum N".
//   plain        ten replays, each waited for
//   gated        one replay that waits 150 ms for a user event
//   twice        two replays, both pending behind one user event
//   out-of-order like gated, on an out-of-order queue
//   queries      prints what the driver says of a pending replay, and of a second one
//   image        one replay of a buffer that holds an image command
#include "../../examples/cl-setup.h"
#include <CL/cl_ext.h>
#include <unistd.h>

enum { ITEMS = 10000, GATE_US = 150000 };

typedef cl_int (*any_function)();
static struct setup setup;
static int has_properties, is_exclusive;

static any_function look_up(const char *name) {
  return (any_function)clGetExtensionFunctionAddressForPlatform(setup.platform, name);
}

// From revision 0.9.5 every command takes a list of properties after its queue.
#define RECORD(name, buffer, ...)                                                                                      \
  CHECK(has_properties ? look_up(name)(buffer, NULL, NULL, __VA_ARGS__) : look_up(name)(buffer, NULL, __VA_ARGS__))

static cl_version revision(void) {
  static cl_name_version extensions[256];
  size_t bytes;
  CHECK(clGetDeviceInfo(setup.device, CL_DEVICE_EXTENSIONS_WITH_VERSION, sizeof extensions, extensions, &bytes));
  for (size_t index = 0; index < bytes / sizeof *extensions; index++)
    if (strcmp(extensions[index].name, "cl_khr_command_buffer") == 0) return extensions[index].version;
  exit(1);
}

// Three kernels in a chain, then a copy of what they counted.
static cl_command_buffer_khr record(cl_command_queue queue, cl_kernel kernel, cl_mem counts, cl_mem copy, int image) {
  const cl_ulong simultaneous[] = {CL_COMMAND_BUFFER_FLAGS_KHR, 1, 0};
  cl_command_buffer_khr buffer =
      CREATE(((clCreateCommandBufferKHR_fn)(void *)look_up("clCreateCommandBufferKHR")), 1, &queue,
             revision() < CL_MAKE_VERSION(0, 9, 8) && !is_exclusive ? simultaneous : NULL);
  const size_t items = ITEMS;
  cl_sync_point_khr points[3];
  for (cl_uint index = 0; index < 3; index++)
    CHECK(look_up("clCommandNDRangeKernelKHR")(buffer, NULL, NULL, kernel, 1, NULL, &items, NULL, index ? 1 : 0,
                                               index ? &points[index - 1] : NULL, &points[index], NULL));
  RECORD("clCommandCopyBufferKHR", buffer, counts, copy, (size_t)0, (size_t)0, ITEMS * sizeof(cl_int), 1, &points[2],
         NULL, NULL);
  if (image) {
    cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    cl_image_desc description = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 4, .image_height = 4};
    const size_t origin[] = {0, 0, 0}, region[] = {4, 4, 1};
    RECORD("clCommandCopyBufferToImageKHR", buffer, counts,
           CREATE(clCreateImage, setup.context, 0, &format, &description, NULL), (size_t)0, origin, region, 1,
           &points[2], NULL, NULL);
  }
  CHECK(look_up("clFinalizeCommandBufferKHR")(buffer));
  return buffer;
}

static void replay(cl_command_buffer_khr buffer, cl_event *gate, cl_event *event) {
  CHECK(look_up("clEnqueueCommandBufferKHR")(0, NULL, buffer, gate ? 1 : 0, gate, event));
}

static void replay_gated(cl_command_queue queue, cl_command_buffer_khr buffer, int replays) {
  cl_event gate = CREATE(clCreateUserEvent, setup.context), events[2];
  for (int index = 0; index < replays; index++) replay(buffer, &gate, &events[index]);
  CHECK(clFlush(queue));
  usleep(GATE_US);
  uint64_t start = now_ns();
  CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
  for (int index = 0; index < replays; index++) {
    CHECK(clWaitForEvents(1, &events[index]));
    uint64_t end = now_ns();
    printf("span %lu\n", end - start);
    start = end;
  }
}

static void query_pending(cl_command_queue queue, cl_command_buffer_khr buffer) {
  cl_event gate = CREATE(clCreateUserEvent, setup.context), event;
  replay(buffer, &gate, &event);
  cl_uint state, type;
  CHECK(look_up("clGetCommandBufferInfoKHR")(buffer, CL_COMMAND_BUFFER_STATE_KHR, sizeof state, &state, NULL));
  CHECK(clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL));
  printf("state %u, type %x, again %d\n", state, type,
         look_up("clEnqueueCommandBufferKHR")(0, NULL, buffer, 0, NULL, NULL));
  CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
  CHECK(clFinish(queue));
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  const char *mode = argv[1];
  setup = set_up();
  has_properties = revision() >= CL_MAKE_VERSION(0, 9, 5);
  is_exclusive = strcmp(mode, "queries") == 0;
  int out_of_order = strcmp(mode, "out-of-order") == 0, image = strcmp(mode, "image") == 0;
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device,
                                  out_of_order ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0);
  static cl_int values[ITEMS];
  cl_mem counts = CREATE(clCreateBuffer, setup.context, CL_MEM_COPY_HOST_PTR, sizeof values, values);
  cl_mem copy = CREATE(clCreateBuffer, setup.context, CL_MEM_COPY_HOST_PTR, sizeof values, values);
  cl_kernel kernel = make_kernel(setup.context, "step_up", counts, 2000);
  launch(queue, kernel, ITEMS, NULL);
  CHECK(clFinish(queue));
  cl_command_buffer_khr buffer = record(queue, kernel, counts, copy, image);
  // The recorded commands must not see this. PoCL 3.1 crashes on it, unless they are unrolled.
  cl_mem elsewhere = CREATE(clCreateBuffer, setup.context, 0, sizeof values, NULL);
  if (argc > 2) CHECK(clSetKernelArg(kernel, 0, sizeof elsewhere, &elsewhere));

  int plain_replays = image ? 1 : strcmp(mode, "plain") == 0 ? 10 : 0;
  if (is_exclusive) query_pending(queue, buffer);
  if (!plain_replays && !is_exclusive) replay_gated(queue, buffer, strcmp(mode, "twice") == 0 ? 2 : 1);
  for (int index = 0; index < plain_replays; index++) {
    uint64_t start = now_ns();
    replay(buffer, NULL, NULL);
    CHECK(clFinish(queue));
    printf("span %lu\n", now_ns() - start);
  }
  CHECK(clEnqueueReadBuffer(queue, copy, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL));
  long sum = 0;
  for (int index = 0; index < ITEMS; index++) sum += values[index];
  printf("sum %ld\n", sum);
  CHECK(look_up("clReleaseCommandBufferKHR")(buffer));
  return 0;
}
