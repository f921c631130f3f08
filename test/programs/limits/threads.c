// Threads, exit handlers and child processes.
#include "session.h"
#include <sys/wait.h>

static pthread_barrier_t all_alive;
static long calls_per_thread;

static void *call_and_end(void *index) {
  long calls = calls_per_thread + (intptr_t)index % 2;
  count_platforms();
  pthread_barrier_wait(&all_alive);
  for (long call = 1; call < calls; call++) count_platforms();
  printf("%d %ld\n", gettid(), calls);
  return NULL;
}

// threads ROUNDS ALIVE CALLS: each thread prints its id and its number of calls, which is CALLS or one more.
void call_from_threads(char **arguments) {
  calls_per_thread = number(arguments[2]);
  pthread_barrier_init(&all_alive, NULL, number(arguments[1]));
  for (long round = number(arguments[0]); round > 0; round--) run_threads(number(arguments[1]), call_and_end);
}

static cl_command_queue exit_queue;
static pthread_key_t key;

static void launch_at_exit(void) {
  launch_after(exit_queue, kernel, NULL, NULL);
  REQUIRE(!clFinish(exit_queue));
}

static void count_three_times(void) {
  for (int call = 0; call < 3; call++) count_platforms();
}

// It asks to be run again, so that one call comes after the capture library's own destructor, whatever their order.
static void retain_at_thread_exit(void *first_round) {
  REQUIRE(!clRetainContext(context));
  if (first_round == &key) pthread_setspecific(key, &context);
}

static void *leave_destructor(void *index) {
  if (index) REQUIRE(!clRetainKernel(kernel));
  pthread_setspecific(key, &key);
  return NULL;
}

// Exit handlers from before the first call and from after the last, and two threads with destructors.
void call_at_exit(char **arguments) {
  atexit(count_three_times);
  open_session();
  exit_queue = new_queue(0);
  launch_at_exit();
  pthread_key_create(&key, retain_at_thread_exit);
  run_threads(2, leave_destructor);
  atexit(launch_at_exit);
}

static void await_child(pid_t child) {
  int status;
  REQUIRE(waitpid(child, &status, 0) == child);
  printf("%d %d\n", child, status);
}

static pid_t forked_inside = -1;
static void fork_inside_call(cl_mem memory, void *unused) { forked_inside = fork(); }

// Prints the pid and wait status of each child. The parent has a command pending at every fork.
void fork_children(char **arguments) {
  open_session();
  cl_command_queue queue = new_queue(0);
  cl_event gate = clCreateUserEvent(context, NULL);
  for (int index = 0; index < 10; index++) launch_after(queue, kernel, gate, NULL);
  for (int calls = 0; calls < 4; calls++) {
    pid_t child = fork();
    if (child) {
      await_child(child);
      continue;
    }
    for (int call = 0; call < calls; call++) count_platforms();
    if (calls == 0) _exit(0);
    if (calls == 1) _exit(5);
    if (calls == 2) raise(SIGKILL);
    execl("/proc/self/exe", "again", "launch", "7", "1", NULL);
  }
  cl_mem doomed = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL);
  REQUIRE(!clSetMemObjectDestructorCallback(doomed, fork_inside_call, NULL) && !clReleaseMemObject(doomed));
  if (forked_inside == 0) {
    for (int call = 0; call < 4; call++) count_platforms();
    _exit(6);
  }
  await_child(forked_inside);
  REQUIRE(!clSetUserEventStatus(gate, CL_COMPLETE) && !clFinish(queue));
}

static cl_command_queue shared_queues[2];
static long churn_rounds;
static atomic_long callbacks;

static void query_in_callback(cl_event event, cl_int status, void *unused) {
  status_of(event);
  clReleaseEvent(event);
  callbacks++;
}

static void ignore_destruction(cl_mem memory, void *unused) {}

static void *churn_objects(void *index) {
  for (long round = 0; round < churn_rounds; round++) {
    cl_command_queue own = round % 32 ? NULL : new_queue(0), queue = own ? own : shared_queues[round % 2];
    cl_mem memory = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL);
    if (round % 16 == 0) REQUIRE(!clSetMemObjectDestructorCallback(memory, ignore_destruction, NULL));
    cl_kernel launched = new_kernel(round % 3 ? "work" : "late", memory);
    cl_event first, second;
    launch_after(queue, launched, NULL, &first);
    launch_after(shared_queues[(intptr_t)index % 2], launched, first, &second);
    REQUIRE(!clSetEventCallback(first, CL_COMPLETE, query_in_callback, NULL));
    if (round % 5 == 0) REQUIRE(!clFinish(queue));
    if (round % 5 == 1) REQUIRE(!clWaitForEvents(1, &second));
    while (round % 5 == 2 && status_of(second) != CL_COMPLETE) sched_yield();
    REQUIRE(!clReleaseEvent(second) && !clReleaseKernel(launched) && !clReleaseMemObject(memory));
    if (own) REQUIRE(!clReleaseCommandQueue(own));
    if (index || round % 50) continue;
    pid_t child = fork();
    if (child == 0) count_platforms(), _exit(0);
    await_child(child);
  }
  return NULL;
}

// churn ROUNDS: twice over, four threads launch 2 * ROUNDS kernels each on shared queues, while one of them forks.
void churn(char **arguments) {
  open_session();
  churn_rounds = number(arguments[0]);
  shared_queues[0] = new_queue(0);
  shared_queues[1] = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  run_threads(4, churn_objects);
  run_threads(4, churn_objects);
  REQUIRE(!clFinish(shared_queues[0]) && !clFinish(shared_queues[1]));
  while (callbacks < 8 * churn_rounds) sched_yield();
}
