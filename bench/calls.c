// calls THREADS CALLS: prints the nanoseconds that one cheap call takes, averaged over the threads.
#include "../examples/cl-setup.h"
#include <pthread.h>

enum { MOST_THREADS = 64 };

static cl_kernel kernel;
static long calls;
static pthread_barrier_t ready;

static void make_calls(long count) {
  cl_uint arguments;
  for (long call = 0; call < count; call++)
    CHECK(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof arguments, &arguments, NULL));
}

static void *measure(void *result) {
  make_calls(calls / 20);
  pthread_barrier_wait(&ready);
  uint64_t start = now_ns();
  make_calls(calls);
  *(double *)result = (double)(now_ns() - start) / (double)calls;
  return NULL;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long threads = strtol(argv[1], NULL, 10);
  calls = strtol(argv[2], NULL, 10);
  if (threads < 1 || threads > MOST_THREADS) return 2;
  struct setup setup = set_up();
  kernel = make_kernel(setup.context, "tiny", CREATE(clCreateBuffer, setup.context, 0, 4, NULL), 0);
  pthread_t workers[MOST_THREADS];
  double results[MOST_THREADS], total = 0;
  pthread_barrier_init(&ready, NULL, threads);
  for (long thread = 0; thread < threads; thread++) pthread_create(&workers[thread], NULL, measure, &results[thread]);
  for (long thread = 0; thread < threads; thread++) {
    pthread_join(workers[thread], NULL);
    total += results[thread];
  }
  printf("%f\n", total / (double)threads);
  return 0;
}
