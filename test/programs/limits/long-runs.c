// Runs that would make a large trace.
#include "session.h"
#include <inttypes.h>

// poll status|flush|profiling COUNT: polls two gated commands in turn, and prints how long the loop took.
void poll_status(char **arguments) {
  open_session();
  cl_command_queue queue = new_queue(CL_QUEUE_PROFILING_ENABLE);
  cl_event gate = clCreateUserEvent(context, NULL), events[2];
  launch_after(queue, kernel, gate, &events[0]);
  launch_after(queue, kernel, gate, &events[1]);
  bool flushes = is(arguments[0], "flush"), asks_for_stamp = is(arguments[0], "profiling");
  uint64_t start_ns = now_ns();
  for (long left = number(arguments[1]); left > 0; left--) {
    cl_ulong stamp;
    if (flushes) clFlush(queue);
    if (asks_for_stamp)
      REQUIRE(clGetEventProfilingInfo(events[left % 2], CL_PROFILING_COMMAND_END, sizeof stamp, &stamp, NULL));
    else
      REQUIRE(status_of(events[left % 2]) > CL_COMPLETE);
  }
  printf("%" PRIu64 "\n", now_ns() - start_ns);
  REQUIRE(!clSetUserEventStatus(gate, CL_COMPLETE) && !clFinish(queue));
}

enum { BATCH = 500 };

struct tally {
  uint64_t count, total_ns, min_ns, max_ns;
};

static struct tally work = {.min_ns = UINT64_MAX}, late = {.min_ns = UINT64_MAX}, reads = {.min_ns = UINT64_MAX};
static pthread_mutex_t tallies = PTHREAD_MUTEX_INITIALIZER;
static long batches;

static void count(struct tally *tally, cl_event event) {
  uint64_t ns = duration_of(event);
  REQUIRE(!clReleaseEvent(event));
  pthread_mutex_lock(&tallies);
  tally->count++;
  tally->total_ns += ns;
  if (ns < tally->min_ns) tally->min_ns = ns;
  if (ns > tally->max_ns) tally->max_ns = ns;
  pthread_mutex_unlock(&tallies);
}

// Each batch is gated until all of it is enqueued, so that wherever the timeline stops, commands straddle the point.
static void *run_batches(void *unused) {
  cl_command_queue queue = new_queue(CL_QUEUE_PROFILING_ENABLE);
  cl_mem memory = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL);
  cl_kernel launched = new_kernel("work", memory);
  for (long batch = 0; batch < batches; batch++) {
    cl_event gate = clCreateUserEvent(context, NULL), events[BATCH], read;
    int data[4];
    for (int index = 0; index < BATCH; index++) launch_after(queue, launched, index ? NULL : gate, &events[index]);
    REQUIRE(!clSetUserEventStatus(gate, CL_COMPLETE) && clFinish(NULL));
    REQUIRE(!clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, sizeof data, data, 0, NULL, &read));
    REQUIRE(!clWaitForEvents(1, &read));
    for (int index = 0; index < BATCH; index++) count(&work, events[index]);
    count(&reads, read);
  }
  return NULL;
}

static void print_tally(const char *name, struct tally tally) {
  printf("{\"name\":\"%s\",\"count\":%" PRIu64 ",\"totalNs\":%" PRIu64 ",\"minNs\":%" PRIu64 ",\"maxNs\":%" PRIu64
         "}\n",
         name, tally.count, tally.total_ns, tally.min_ns, tally.max_ns);
}

// sum BATCHES: two threads run that many batches. Prints its own figures, with a kernel that is first used at the end.
void sum_durations(char **arguments) {
  open_session();
  batches = number(arguments[0]);
  run_threads(2, run_batches);
  cl_event event;
  launch_after(new_queue(CL_QUEUE_PROFILING_ENABLE), new_kernel("late", buffer), NULL, &event);
  REQUIRE(!clWaitForEvents(1, &event));
  count(&late, event);
  print_tally("work", work);
  print_tally("late", late);
  print_tally("clEnqueueReadBuffer", reads);
}

// launch COUNT EVERY: waits after every so many launches, and at the end.
void launch_many(char **arguments) {
  open_session();
  cl_command_queue queue = new_queue(0);
  for (long index = 1, total = number(arguments[0]), every = number(arguments[1]); index <= total; index++) {
    launch_after(queue, kernel, NULL, NULL);
    if (index % every == 0 || index == total) REQUIRE(!clFinish(queue));
  }
}
