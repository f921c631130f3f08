// footprint SCENARIO [COUNT]: programs that show what the library itself takes, and how that grows.
//   queues       COUNT live queues, each with a launch that depends on the one before, and a wait
//   allocations  COUNT live device allocations, of which every other is freed; then a copy from each to the host
//   interrupted  calls, launches and waits, while a timer's handler makes calls too; prints how many of each
//   platform     calls on a platform that fail or that come before any device is known
//   references   prints the reference count of an event that has finished unseen
#include "../../examples/cl-setup.h"
#include <CL/cl_ext.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static struct setup setup;
static volatile long handled;

static cl_kernel small_kernel(void) {
  return make_kernel(setup.context, "work", CREATE(clCreateBuffer, setup.context, 0, 64, NULL), 1);
}

static void keep_queues(long count) {
  cl_kernel kernel = small_kernel();
  cl_event latest = NULL, next;
  for (size_t items = 1; count--; latest = next) {
    cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, latest != NULL, latest ? &latest : NULL, &next));
    CHECK(clFinish(queue));
  }
}

#define FIND(name) name##_fn name = (name##_fn)clGetExtensionFunctionAddressForPlatform(setup.platform, #name)

static void keep_allocations(long count) {
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  char **blocks = calloc(count, sizeof *blocks), host[8];
  FIND(clDeviceMemAllocINTEL);
  FIND(clMemFreeINTEL);
  FIND(clEnqueueMemcpyINTEL);
  for (long index = 0; index < count; index++)
    blocks[index] = CREATE(clDeviceMemAllocINTEL, setup.context, setup.device, NULL, 64, 0);
  for (long index = 0; index < count; index += 2) CHECK(clMemFreeINTEL(setup.context, blocks[index]));
  for (long index = 1; index < count; index += 2)
    CHECK(clEnqueueMemcpyINTEL(queue, CL_TRUE, host, blocks[index] + 56, sizeof host, 0, NULL, NULL));
  free(blocks);
}

// The loader answers both without a lock.
static void call_from_handler(int signal) {
  clGetPlatformIDs(0, NULL, &(cl_uint){0});             // NOLINT(bugprone-signal-handler)
  clGetDeviceInfo(NULL, CL_DEVICE_NAME, 0, NULL, NULL); // NOLINT(bugprone-signal-handler)
  __atomic_add_fetch(&handled, 1, __ATOMIC_RELAXED);
}

static void be_interrupted(long signals) {
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_kernel kernel = small_kernel();
  signal(SIGALRM, call_from_handler);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 200}, {0, 200}}, NULL);
  long turns = 0;
  for (; handled < signals; turns++) {
    for (int index = 0; index < 20; index++) CHECK(clGetPlatformIDs(0, NULL, &(cl_uint){0}));
    launch(queue, kernel, 1, NULL);
    CHECK(clFinish(queue));
  }
  signal(SIGALRM, SIG_IGN);
  printf("%ld %ld\n", turns, handled);
}

static void call_on_platform(void) {
  cl_platform_id platform;
  CHECK(clGetPlatformIDs(1, &platform, NULL));
  CHECK(clGetPlatformInfo(platform, CL_PLATFORM_NAME, 0, NULL, NULL));
  clGetPlatformInfo(platform, 0, 0, NULL, NULL);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ACCELERATOR, 0, NULL, &(cl_uint){0});
  const cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
  clCreateContextFromType(properties, CL_DEVICE_TYPE_ACCELERATOR, NULL, NULL, NULL);
  clCreateContextFromType(properties, CL_DEVICE_TYPE_ALL, NULL, NULL, NULL);
  clGetExtensionFunctionAddressForPlatform(platform, "clNoSuchFunction");
  clUnloadPlatformCompiler(platform);
}

static void count_references(void) {
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_event event;
  launch(queue, small_kernel(), 1, &event);
  CHECK(clFlush(queue));
  cl_uint count = 0;
  for (int tries = 0; tries < 5000 && count != 1; tries++, usleep(1000))
    CHECK(clGetEventInfo(event, CL_EVENT_REFERENCE_COUNT, sizeof count, &count, NULL));
  printf("%u\n", count);
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  long count = argc > 2 ? strtol(argv[2], NULL, 10) : 1;
  if (strcmp(argv[1], "platform") == 0) return call_on_platform(), 0;
  setup = set_up();
  if (strcmp(argv[1], "queues") == 0) keep_queues(count);
  if (strcmp(argv[1], "allocations") == 0) keep_allocations(count);
  if (strcmp(argv[1], "interrupted") == 0) be_interrupted(count);
  if (strcmp(argv[1], "references") == 0) count_references();
  return 0;
}
