// planted FILE: plays the steps of test/support/planted-programs.ts, and prints how many nanoseconds they took.
#include "../examples/cl-setup.h"

enum { MOST_STEPS = 1 << 18, MOST_BYTES = 8 << 20 };

static struct step { char verb[16], amount[16], queue; } steps[MOST_STEPS];
static char data[MOST_BYTES];

int main(int argc, char **argv) {
  FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
  if (!file) return 2;
  struct step *end = steps;
  while (end < steps + MOST_STEPS && fscanf(file, "%15s %15s %c", end->verb, end->amount, &end->queue) == 3) end++;
  fclose(file);

  struct setup setup = set_up();
  cl_command_queue queues[2];
  for (int index = 0; index < 2; index++) queues[index] = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, MOST_BYTES, NULL);
  cl_kernel work = make_kernel(setup.context, "work", buffer, 0),
            aside = make_kernel(setup.context, "aside", buffer, 0);
  // Touches every page before the clock starts.
  CHECK(clEnqueueReadBuffer(queues[0], buffer, CL_TRUE, 0, MOST_BYTES, data, 0, NULL, NULL));

  uint64_t start_ns = now_ns();
  for (const struct step *step = steps; step < end; step++) {
    cl_command_queue queue = queues[step->queue == '2'];
    size_t amount = strtoul(step->amount, NULL, 10);
    char verb = step->verb[0];
    if (verb == 'h') {
      for (uint64_t until_ns = now_ns() + amount * 1000; now_ns() < until_ns;) continue;
    } else if (verb == 'f') {
      CHECK(clFinish(queue));
    } else if (verb == 'k' || verb == 'a') {
      launch(queue, verb == 'k' ? work : aside, amount, NULL);
    } else if (strcmp(step->verb, "blocking-read") == 0) {
      CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, amount, data, 0, NULL, NULL));
    } else {
      CHECK(clEnqueueWriteBuffer(queue, buffer, verb == 'b', 0, amount, data, 0, NULL, NULL));
    }
  }
  printf("%lu\n", (unsigned long)(now_ns() - start_ns));
  return 0;
}
