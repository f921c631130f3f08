// One thread starts the commands that are ready and ends those whose time has passed.
#include "driver.h"
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/uio.h>
#include <unistd.h>

static pthread_cond_t changed;
static cl_command_queue queues;

// Neither musl nor glibc 2.28 has pthread_cond_clockwait.
__attribute__((constructor)) static void choose_clock(void) {
  pthread_condattr_t attributes;
  pthread_condattr_init(&attributes);
  pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
  pthread_cond_init(&changed, &attributes);
}

void await_change(void) { pthread_cond_wait(&changed, &lock); }

// The caller holds a reference to the event, as callbacks may release theirs.
void set_status(cl_event event, cl_int status) {
  event->status = status;
  pthread_cond_broadcast(&changed);
  for (Callback **link = &event->callbacks; *link;) {
    Callback due = **link;
    if (due.status < status) {
      link = &(*link)->next;
      continue;
    }
    free(*link);
    *link = due.next;
    pthread_mutex_unlock(&lock);
    ((void (*)(cl_event, cl_int, void *))due.function)(event, status < 0 ? status : due.status, due.data);
    pthread_mutex_lock(&lock);
    link = &event->callbacks;
  }
}

// "PID POSITION QUEUED SUBMIT START END COMPLETE HOST_START HOST_END NAME", ended by a NUL as names hold anything.
// The last two times are the truth, on CLOCK_MONOTONIC_RAW.
static void write_record(cl_event event) {
  static int file = -1;
  const char *path = setting("LOG", NULL);
  if (!path) return;
  if (file < 0) file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  char numbers[256];
  int length = sprintf(numbers, "%d %s ", getpid(), event->queue->device->position);
  for (int i = 0; i < STAMP_COUNT; i++) length += sprintf(numbers + length, "%" PRIu64 " ", event->stamps[i]);
  length += sprintf(numbers + length, "%" PRIu64 " %" PRIu64 " ", event->host_ns[START], event->host_ns[END]);
  struct iovec parts[] = {{numbers, length}, {(char *)event->work.name, strlen(event->work.name) + 1}};
  if (writev(file, parts, 2) < 0) perror("scripted OpenCL: cannot write the log");
}

// Positive while something in the wait list is pending, negative once something there has failed.
static cl_int wait_list_status(cl_event event) {
  cl_int status = CL_COMPLETE;
  for (cl_uint i = 0; i < event->wait_count; i++) {
    if (event->waits[i]->status < 0) return CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
    if (event->waits[i]->status > 0) status = CL_QUEUED;
  }
  return status;
}

static cl_event take_ready(cl_command_queue queue) {
  for (cl_event event = queue->first_pending, before = NULL; event; before = event, event = event->next) {
    cl_command_type type = event->work.type;
    bool waits_for_all = (type == CL_COMMAND_MARKER || type == CL_COMMAND_BARRIER) && !event->wait_count;
    if (wait_list_status(event) <= 0 && !(waits_for_all && before)) {
      *(before ? &before->next : &queue->first_pending) = event->next;
      if (queue->last_pending == event) queue->last_pending = before;
      return event;
    }
    if (type == CL_COMMAND_BARRIER || !(queue->flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)) break;
  }
  return NULL;
}

static void end_command(cl_event event, cl_int status) {
  if (status == CL_COMPLETE) {
    stamp(event);
    write_record(event);
  }
  if (event->work.ended) event->work.ended(&event->work);
  set_status(event, status);
  for (cl_uint i = 0; i < event->wait_count; i++) release(event->waits[i]);
  free(event->waits);
  release(event->work.uses[0]);
  release(event->work.uses[1]);
  event->queue->running = NULL;
  pthread_cond_broadcast(&changed);
  release(event);
}

static void start_command(cl_event event) {
  event->queue->running = event;
  cl_int status = wait_list_status(event);
  if (status < 0) return end_command(event, status);
  event->host_ns[SUBMIT] = host_now_ns();
  event->host_ns[START] = host_now_ns();
  event->host_ns[END] = event->host_ns[COMPLETE] = event->host_ns[START] + event->work.duration_ns;
  if (event->work.type == CL_COMMAND_NDRANGE_KERNEL) event->host_ns[COMPLETE] += setting_number("CHILDREN", 0);
  if (event->work.run) event->work.run(&event->work);
  set_status(event, CL_RUNNING);
}

// Takes at most one step, as a callback may change the list of queues. Returns when the next step is due.
static uint64_t step(void) {
  uint64_t due_ns = UINT64_MAX;
  for (cl_command_queue queue = queues; queue; queue = queue->next) {
    cl_event event = queue->running;
    if (event && event->host_ns[COMPLETE] <= host_now_ns()) return end_command(event, CL_COMPLETE), 0;
    if (event && event->host_ns[COMPLETE] < due_ns) due_ns = event->host_ns[COMPLETE];
    if (!event && (event = take_ready(queue))) return start_command(event), 0;
  }
  return due_ns;
}

static void *schedule(void *unused) {
  enum { SHORTEST_SLEEP_NS = 20000 };
  pthread_mutex_lock(&lock);
  for (;;) {
    uint64_t due_ns = step(), now_ns = host_now_ns();
    if (due_ns == UINT64_MAX) {
      await_change();
    } else if (due_ns > now_ns + SHORTEST_SLEEP_NS) {
      struct timespec until;
      clock_gettime(CLOCK_MONOTONIC, &until);
      uint64_t nanoseconds = until.tv_nsec + (due_ns - now_ns);
      until = (struct timespec){until.tv_sec + (time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)};
      pthread_cond_timedwait(&changed, &lock, &until);
    } else {
      pthread_mutex_unlock(&lock);
      pthread_mutex_lock(&lock);
    }
  }
  return unused;
}

void add_queue(cl_command_queue queue) {
  static pthread_t scheduler;
  queue->next = queues;
  queues = queue;
  if (scheduler) return;
  sigset_t all, previous; // Signals stay with the program's own threads.
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  pthread_create(&scheduler, NULL, schedule, NULL);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
}

void remove_queue(void *queue) {
  cl_command_queue *link = &queues;
  while (*link != queue) link = &(*link)->next;
  *link = (*link)->next;
}

static void pay_for_stamps(cl_command_type type, bool has_event) {
  static uint64_t cost_ns = UINT64_MAX;
  static bool stamps_unasked;
  if (cost_ns == UINT64_MAX) {
    cost_ns = setting_number("EVENT_COST", 0);
    stamps_unasked = setting_is("LIKE_NVIDIA", "1");
  }
  if (!cost_ns || !(has_event || (stamps_unasked && type != CL_COMMAND_NDRANGE_KERNEL))) return;
  pthread_mutex_unlock(&lock);
  for (uint64_t until_ns = host_now_ns() + cost_ns; host_now_ns() < until_ns;) continue;
  pthread_mutex_lock(&lock);
}

cl_int enqueue(cl_command_queue queue, Work work, bool blocking, EVENT_PARAMETERS) {
  if (!waits != !wait_count) return CL_INVALID_EVENT_WAIT_LIST;
  if (queue->flags & RECORDABLE_QUEUE && (event || queue->flags & CL_QUEUE_PROFILING_ENABLE)) return CL_INVALID_VALUE;
  for (cl_uint i = 0; i < wait_count; i++) {
    if (!waits[i]) return CL_INVALID_EVENT_WAIT_LIST;
    if (waits[i]->context != queue->context) return CL_INVALID_CONTEXT;
  }
  bool is_profiled = queue->flags & CL_QUEUE_PROFILING_ENABLE;
  if (is_profiled) pay_for_stamps(work.type, event);
  cl_event command = create(sizeof *command, queue, NULL);
  command->is_profiled = is_profiled;
  command->context = queue->context;
  command->queue = queue;
  command->status = CL_QUEUED;
  command->work = work;
  retain(work.uses[0]);
  retain(work.uses[1]);
  command->wait_count = wait_count;
  command->waits = wait_count ? calloc(wait_count, sizeof *waits) : NULL;
  for (cl_uint i = 0; i < wait_count; i++) retain(command->waits[i] = waits[i]);
  command->host_ns[QUEUED] = host_now_ns();
  *(queue->last_pending ? &queue->last_pending->next : &queue->first_pending) = command;
  queue->last_pending = command;
  pthread_cond_broadcast(&changed);

  if (event) retain(*event = command);
  if (!blocking) return CL_SUCCESS;
  retain(command);
  while (command->status > 0) await_change();
  cl_int status = command->status;
  release(command);
  return status;
}
