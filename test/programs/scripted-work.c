// scripted-work STEP...: work for the scripted OpenCL driver, where a kernel takes a microsecond for each item.
//   NAME:ITEMS[:TIMES]   runs that kernel and waits for it, on the current queue
//   +NAME:ITEMS          the same without waiting
//   @P.D or @P.D.S       makes a queue on that device or sub-device, and makes it current
//   ~MICROSECONDS        sleeps
//   upload=MEGABYTES     writes that much to a new buffer, and waits
//   pieces=COUNT         makes that many blocking writes of 64 bytes
//   events=COUNT         launches the kernel "own" that often, and waits for an event of each
//   usm                  copies through the current platform's own extension pointer
//   recordable           makes a queue with Qualcomm's CL_QUEUE_RECORDABLE_QCOM, and makes it current
//   unknown              prints the result of an extension function that no profiler knows
//   failure              enqueues a kernel behind a user event, which it sets to an error
//   stuck                enqueues a kernel behind a user event that it never sets
#include "../../examples/cl-setup.h"
#include <CL/cl_ext.h>
#include <unistd.h>

static struct setup current;
static cl_command_queue queue;

static void use_device(const char *position) {
  unsigned long indexes[3] = {0}, depth = 0;
  for (char *rest = (char *)position; *rest && depth < 3; depth++) indexes[depth] = strtoul(rest + 1, &rest, 10);
  cl_platform_id platforms[2];
  cl_device_id devices[8];
  CHECK(clGetPlatformIDs(2, platforms, NULL));
  current.platform = platforms[indexes[0]];
  CHECK(clGetDeviceIDs(current.platform, CL_DEVICE_TYPE_ALL, 8, devices, NULL));
  current.device = devices[indexes[1]];
  if (depth == 3) {
    static cl_device_id parts[8];
    const cl_device_partition_property singly[] = {CL_DEVICE_PARTITION_EQUALLY, 1, 0};
    if (!parts[0]) CHECK(clCreateSubDevices(current.device, singly, 8, parts, NULL));
    current.device = parts[indexes[2]];
  }
  current.context = CREATE(clCreateContext, NULL, 1, &current.device, NULL, NULL);
  queue = CREATE(clCreateCommandQueue, current.context, current.device, 0);
}

static cl_kernel kernel_named(const char *name) {
  return make_kernel(current.context, name, CREATE(clCreateBuffer, current.context, 0, 4096, NULL), 0);
}

static void run_kernel(char *step, int waits) {
  char *rest = strchr(step, ':');
  *rest = '\0';
  size_t items = strtoul(rest + 1, &rest, 10);
  cl_kernel kernel = kernel_named(step);
  for (long times = *rest ? strtol(rest + 1, NULL, 10) : 1; times > 0; times--) {
    launch(queue, kernel, items, NULL);
    if (waits) CHECK(clFinish(queue));
  }
}

static void upload(size_t bytes) {
  char *zeros = calloc(bytes, 1);
  cl_mem buffer = CREATE(clCreateBuffer, current.context, 0, bytes, NULL);
  CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, bytes, zeros, 0, NULL, NULL));
  free(zeros);
}

static void write_pieces(long count) {
  static char piece[64];
  cl_mem buffer = CREATE(clCreateBuffer, current.context, 0, sizeof piece, NULL);
  while (count-- > 0) CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof piece, piece, 0, NULL, NULL));
}

static void launch_with_events(long count) {
  cl_kernel kernel = kernel_named("own");
  for (cl_event event; count > 0; count--) {
    launch(queue, kernel, 5, &event);
    CHECK(clWaitForEvents(1, &event));
    CHECK(clReleaseEvent(event));
  }
}

static void *look_up(const char *name) { return clGetExtensionFunctionAddressForPlatform(current.platform, name); }

static void copy_by_extension(void) {
  static char from[64], to[64];
  CHECK(((clEnqueueMemcpyINTEL_fn)look_up("clEnqueueMemcpyINTEL"))(queue, CL_TRUE, to, from, sizeof to, 0, NULL, NULL));
}

static void wait_for_user(int fails) {
  cl_event gate = CREATE(clCreateUserEvent, current.context), event;
  const size_t items = 1;
  CHECK(clEnqueueNDRangeKernel(queue, kernel_named(fails ? "failing" : "stuck"), 1, NULL, &items, NULL, 1, &gate,
                               &event));
  if (!fails) return;
  CHECK(clSetUserEventStatus(gate, -42));
  clWaitForEvents(1, &event);
}

int main(int argc, char **argv) {
  use_device("@0.0");
  for (int index = 1; index < argc; index++) {
    char *step = argv[index];
    if (*step == '@')
      use_device(step);
    else if (*step == '~')
      usleep(strtoul(step + 1, NULL, 10));
    else if (strchr(step, ':'))
      run_kernel(step + (*step == '+'), *step != '+');
    else if (strncmp(step, "upload=", 7) == 0)
      upload(strtoul(step + 7, NULL, 10) * 1000000);
    else if (strncmp(step, "pieces=", 7) == 0)
      write_pieces(strtol(step + 7, NULL, 10));
    else if (strncmp(step, "events=", 7) == 0)
      launch_with_events(strtol(step + 7, NULL, 10));
    else if (strcmp(step, "usm") == 0)
      copy_by_extension();
    else if (strcmp(step, "recordable") == 0)
      queue = CREATE(clCreateCommandQueue, current.context, current.device, 1 << 30);
    else if (strcmp(step, "unknown") == 0)
      printf("%d\n", ((int (*)(int, int))look_up("clScriptedAddTEST"))(1, 2));
    else
      wait_for_user(strcmp(step, "failure") == 0);
  }
  return 0;
}
