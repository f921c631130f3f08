// Ways to learn that commands have finished, and ways to end.
#include "session.h"
#include <CL/cl_icd.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/resource.h>

enum { KERNELS = 100 };

static cl_event events[KERNELS];
static sem_t notified;
static atomic_int callbacks_left;
static const char *ending;

static void end(void) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  if (is(ending, "return")) return;
  if (is(ending, "_exit")) _exit(3);
  if (is(ending, "exec")) execlp("sh", "sh", "-c", "exit 4", NULL);
  if (is(ending, "abort")) abort();
  // Some runtimes catch signals, to clean up after their compiler.
  signal((int)number(ending), SIG_DFL);
  raise((int)number(ending));
  _exit(98);
}

static void notify(cl_event event, cl_int status, void *ends_here) {
  if (--callbacks_left > 0) return;
  if (ends_here) end();
  sem_post(&notified);
}

static void wait_by_callback(const cl_event *waited, int count, bool ends_inside) {
  sem_init(&notified, 0, 0);
  callbacks_left = count;
  for (int index = 0; index < count; index++)
    REQUIRE(!clSetEventCallback(waited[index], CL_COMPLETE, notify, ends_inside ? &notified : NULL));
  while (sem_wait(&notified)) continue;
}

// The events of `waited` imply all the others.
static void learn(const char *way, cl_command_queue queue, const cl_event *waited, int count) {
  int data;
  cl_int error = CL_SUCCESS;
  if (is(way, "finish")) error = clFinish(queue);
  if (is(way, "wait")) error = clWaitForEvents(count, waited);
  if (is(way, "read")) error = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof data, &data, count, waited, NULL);
  if (is(way, "map")) clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_READ, 0, 4, count, waited, NULL, &error);
  REQUIRE(!error);
  for (int index = 0; is(way, "poll") && index < count; index++)
    while (status_of(waited[index]) != CL_COMPLETE) continue;
  if (is(way, "callback") || is(way, "in-callback")) wait_by_callback(waited, count, is(way, "in-callback"));
}

// end in-order|out-of-order|cross-queue WAY ENDING, where ENDING may be a signal's number. Nothing is released.
void end_after_work(char **arguments) {
  const char *layout = arguments[0], *way = arguments[1];
  bool unordered = is(layout, "out-of-order"), crosses = is(layout, "cross-queue");
  ending = arguments[2];
  open_session();
  cl_command_queue queue = new_queue(unordered ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0);
  cl_command_queue last_queue = crosses ? new_queue(0) : queue;
  // The gate keeps every kernel pending until the program starts to wait.
  cl_event gate = clCreateUserEvent(context, NULL);
  for (int index = 0; index < KERNELS - 1; index++) launch_after(queue, kernel, gate, &events[index]);
  launch_after(last_queue, kernel, crosses ? events[KERNELS - 2] : gate, &events[KERNELS - 1]);
  REQUIRE(!clSetUserEventStatus(gate, CL_COMPLETE) && !clFlush(queue) && !clFlush(last_queue));
  if (is(way, "none")) {
    // The program itself never learns: the wait goes straight to the driver, past the loader.
    const cl_icd_dispatch *driver = *(const cl_icd_dispatch **)queue;
    REQUIRE(!driver->clFinish(queue) && !driver->clFinish(last_queue));
    launch_after(new_queue(0), new_kernel("late", buffer), clCreateUserEvent(context, NULL), NULL);
  }
  learn(way, last_queue, unordered ? events : events + KERNELS - 1, unordered ? KERNELS : 1);
  end();
}

static void *wait_forever(void *index) {
  cl_command_queue queue = new_queue(0);
  cl_event event;
  launch_after(queue, kernel, events[0], &event);
  const char *function = index ? "clWaitForEvents" : "clFinish";
  printf("%d %s\n", gettid(), function);
  REQUIRE(index ? clWaitForEvents(1, &event) : clFinish(queue));
  return NULL;
}

// After 100 kernels, two threads print their ids and the calls that they hang in.
void hang(char **arguments) {
  open_session();
  cl_command_queue queue = new_queue(0);
  for (int index = 0; index < KERNELS; index++) launch_after(queue, kernel, NULL, NULL);
  REQUIRE(!clFinish(queue));
  events[0] = clCreateUserEvent(context, NULL);
  run_threads(2, wait_forever);
}

// Passes every point at which a profiler might wait for a command whose gate the host opens only afterwards.
void never_block(char **arguments) {
  open_session();
  cl_command_queue gated = new_queue(0), unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  cl_command_queue free_running = new_queue(0);
  cl_event gate = clCreateUserEvent(context, NULL), last[2];
  cl_kernel other = new_kernel("late", clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL));
  for (int index = 0; index < 300; index++) {
    launch_after(gated, kernel, gate, &last[0]);
    launch_after(unordered, kernel, gate, &last[1]);
  }
  launch_after(free_running, other, NULL, NULL);
  REQUIRE(!clFlush(gated) && !clFinish(free_running) && status_of(last[0]) > CL_COMPLETE);
  REQUIRE(!clReleaseCommandQueue(free_running) && !clSetUserEventStatus(gate, CL_COMPLETE));
  REQUIRE(!clWaitForEvents(2, last) && !clFinish(unordered));
}

static atomic_long destroyed;
static void count_destroyed(cl_mem memory, void *unused) { destroyed++; }

// hold COUNT: a new buffer for each launch, and no wait. It keeps going only as long as the destructors fire.
void hold_events(char **arguments) {
  open_session();
  cl_command_queue queue = new_queue(0);
  long count = number(arguments[0]);
  for (long index = 0; index < count; index++) {
    cl_mem memory = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL);
    REQUIRE(!clSetMemObjectDestructorCallback(memory, count_destroyed, NULL));
    REQUIRE(!clEnqueueFillBuffer(queue, memory, &index, 4, 0, 64, 0, NULL, NULL));
    REQUIRE(!clReleaseMemObject(memory) && !clFlush(queue));
    while (index - destroyed > 100) sched_yield();
  }
  while (destroyed < count) sched_yield();
  printf("%ld\n", destroyed);
}
