// What the gallery's programs share. Each takes `slow` or `fixed`, and prints how many nanoseconds its work took.
#pragma once
#include "../cl-setup.h"

// About how many turns of the kernel's loop make a microsecond on one core.
enum { TURNS_PER_US = 500 };

static struct setup setup;
static cl_command_queue queue;
static cl_mem counter;

static inline cl_mem make_buffer(size_t bytes) { return CREATE(clCreateBuffer, setup.context, 0, bytes, NULL); }

static inline void set_microseconds(cl_kernel kernel, cl_int microseconds) {
  cl_int turns = microseconds * TURNS_PER_US;
  CHECK(clSetKernelArg(kernel, 1, sizeof turns, &turns));
}

// A kernel whose one work item takes about that long. Its first launch, which may compile, is over on return.
static inline cl_kernel kernel_lasting(const char *name, cl_int microseconds) {
  cl_kernel kernel = make_kernel(setup.context, name, counter, 0);
  launch(queue, kernel, 1, NULL);
  CHECK(clFinish(queue));
  set_microseconds(kernel, microseconds);
  return kernel;
}

// Sets up, and tells which version was asked for.
static inline int wants_fixed(int argc, char **argv) {
  if (argc != 2 || (strcmp(argv[1], "slow") != 0 && strcmp(argv[1], "fixed") != 0)) {
    fprintf(stderr, "usage: %s slow|fixed\n", argv[0]);
    exit(2);
  }
  setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  counter = make_buffer(4096);
  return strcmp(argv[1], "fixed") == 0;
}

static inline int finish_since(uint64_t start_ns) {
  CHECK(clFinish(queue));
  printf("%lu\n", now_ns() - start_ns);
  return 0;
}
