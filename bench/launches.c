// launches plain|self BATCHES [QUEUES]: prints the microseconds that a tiny launch takes, at 100 launches a clFinish.
// With `self` the program times every launch itself, which is the least that device timing can cost.
// It first makes and uses QUEUES other queues, which stay alive.
#include "../examples/cl-setup.h"

enum { BATCH = 100, WARM_UP_BATCHES = 10 };

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  int times_itself = strcmp(argv[1], "self") == 0;
  long batches = strtol(argv[2], NULL, 10);
  struct setup setup = set_up();
  cl_command_queue queue =
      CREATE(clCreateCommandQueue, setup.context, setup.device, times_itself ? CL_QUEUE_PROFILING_ENABLE : 0);
  cl_kernel kernel = make_kernel(setup.context, "tiny", CREATE(clCreateBuffer, setup.context, 0, 4, NULL), 0);
  for (long others = argc > 3 ? strtol(argv[3], NULL, 10) : 0; others > 0; others--) {
    cl_command_queue other = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
    launch(other, kernel, 1, NULL);
    CHECK(clFinish(other));
  }
  uint64_t start = 0;
  for (long batch = -WARM_UP_BATCHES; batch < batches; batch++) {
    if (batch == 0) start = now_ns();
    cl_event events[BATCH];
    for (int index = 0; index < BATCH; index++) launch(queue, kernel, 1, times_itself ? &events[index] : NULL);
    CHECK(clFinish(queue));
    for (int index = 0; times_itself && index < BATCH; index++) {
      duration_of(events[index]);
      CHECK(clReleaseEvent(events[index]));
    }
  }
  printf("%f\n", (double)(now_ns() - start) / 1e3 / (double)(batches * BATCH));
  return 0;
}
