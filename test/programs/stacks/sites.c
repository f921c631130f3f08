// Calls from known lines, each marked with its name. With -DPLUGIN it is a library, for loading.c.
// The arguments threads, fork and crash add to what it does.
#include "../../../examples/cl-setup.h"
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef MOVED
#line 1000
#endif

#define NOT_INLINED __attribute__((noinline))

static const size_t items = 64;
static struct setup setup;

static inline __attribute__((always_inline)) void launch_inlined(cl_command_queue queue, cl_kernel kernel) {
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL)); // @inlined
}

static NOT_INLINED void solve(cl_command_queue queue, cl_kernel small, cl_kernel large) {
  for (int step = 0; step < 5; step++) launch_inlined(queue, small);                 // @inliner
  CHECK(clEnqueueNDRangeKernel(queue, large, 1, NULL, &items, NULL, 0, NULL, NULL)); // @direct
  CHECK(clFinish(queue));                                                            // @wait
}

static NOT_INLINED void *work(void *unused) {
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = clCreateBuffer(setup.context, 0, items * sizeof(cl_int), NULL, NULL); // @allocation
  cl_kernel small = make_kernel(setup.context, "small", buffer, 1);
  solve(queue, small, make_kernel(setup.context, "large", buffer, 1000)); // @solve
  if (clSetKernelArg(NULL, 0, 0, NULL) == CL_SUCCESS) abort();            // @failure
  return unused;
}

static void work_in_threads(void) {
  pthread_t threads[4];
  for (size_t index = 0; index < 4; index++) pthread_create(&threads[index], NULL, work, NULL);
  for (size_t index = 0; index < 4; index++) pthread_join(threads[index], NULL);
}

// The child repeats a stack of its parent's, and has a new one.
static void allocate_in_both(void) {
  for (volatile int turn = 0; turn < 2; turn++) {
    if (turn == 1 && fork() != 0) wait(NULL), exit(0);
    CHECK(clReleaseMemObject(clCreateBuffer(setup.context, 0, 4, NULL, NULL))); // @both
  }
  CHECK(clReleaseMemObject(clCreateBuffer(setup.context, 0, 8, NULL, NULL))); // @child
}

#ifdef PLUGIN
#define main run_plugin
#endif

int main(int argc, char **argv) {
  const char *scenario = argc > 1 ? argv[1] : "";
  setup = set_up();
  work(NULL); // @work
  if (strcmp(scenario, "threads") == 0) work_in_threads();
  if (strcmp(scenario, "fork") == 0) allocate_in_both();
  if (strcmp(scenario, "crash") == 0) raise(SIGKILL);
  return 0;
}
