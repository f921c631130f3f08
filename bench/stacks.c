// stacks DEPTH CALLS: prints the nanoseconds that a wait for an empty queue takes, that many functions below main.
#include "../examples/cl-setup.h"

static cl_command_queue queue;
static volatile int kept;

static __attribute__((noinline)) double measure(long calls) {
  uint64_t start = now_ns();
  for (long call = 0; call < calls; call++) CHECK(clFinish(queue));
  return (double)(now_ns() - start) / (double)calls;
}

// Each level has its own return address and a frame of a usual size, as in a real program.
#define LEVEL(name, next)                                                                                              \
  static __attribute__((noinline)) double name(long depth, long calls) {                                               \
    volatile char locals[200];                                                                                         \
    locals[0] = 1;                                                                                                     \
    double ns = depth > 2 ? next(depth - 1, calls) : measure(calls);                                                   \
    kept += locals[0];                                                                                                 \
    return ns;                                                                                                         \
  }
#define FOUR_LEVELS(name, next)                                                                                        \
  LEVEL(name##3, next) LEVEL(name##2, name##3) LEVEL(name##1, name##2) LEVEL(name, name##1)

static double first(long depth, long calls);
FOUR_LEVELS(fourth, first)
FOUR_LEVELS(third, fourth)
FOUR_LEVELS(second, third)
FOUR_LEVELS(first, second)

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  struct setup setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  printf("%f\n", first(strtol(argv[1], NULL, 10), strtol(argv[2], NULL, 10)));
  return 0;
}
