// host-work ROUNDS [sleep]: leaves the device idle between kernels. Each round computes for 60 and for 20 ms of
// processor time, in two functions, and sleeps for 40 ms. With `sleep`, it only sleeps: often, once long, and at exit.
#include "../../../examples/cl-setup.h"
#include <time.h>
#include <unistd.h>

// NOLINTNEXTLINE(clang-diagnostic-unknown-attributes): GCC builds this.
#define APART __attribute__((noinline, optimize("no-optimize-sibling-calls", "no-ipa-icf")))

static struct setup setup;
static cl_command_queue queue;
static cl_kernel kernel;
static volatile double kept;

static APART cl_mem allocate(size_t bytes) { return clCreateBuffer(setup.context, 0, bytes, NULL, NULL); }

static APART void step(void) {
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){64}, NULL, 0, NULL, NULL)); // @launch
  CHECK(clFinish(queue));                                                                    // @wait
}

static APART double used_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static APART void prepare(void) {
  for (double end = used_ms() + 60; used_ms() < end;)
    for (int turn = 0; turn < 50000; turn++) kept += turn; // @prepare
}

static APART void verify(void) {
  for (double end = used_ms() + 20; used_ms() < end;)
    for (int turn = 0; turn < 50000; turn++) kept -= turn; // @verify
}

int main(int argc, char **argv) {
  setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = allocate(4096); // @first
  kept += !allocate(8192);        // @second
  kept += !allocate(16384);       // @third
  kernel = make_kernel(setup.context, "work", buffer, 1);
  if (argc > 2) usleep(200000);
  for (int turn = 0; turn < (argc > 2 ? 20 : 1); turn++) {
    step(); // @step
    if (argc > 2) usleep(30000);
  }
  for (long round = strtol(argv[1], NULL, 10); round > 0; round--) {
    prepare();
    verify();
    usleep(40000);
    step();
  }
  if (argc > 2) usleep(700000);
  CHECK(clFinish(queue));
  return 0;
}
