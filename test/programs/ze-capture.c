// Correct Level Zero programs that are hard on a profiler.
#include "ze-steps.h"
#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

// One copy and COUNT kernels on an immediate list, a wait, and the ending that ENDING names.
static void many(void) {
  ze_command_list_handle_t list = new_immediate_list(0);
  ze_kernel_handle_t kernel = new_kernel("step", number("TICKS", 96));
  ze_event_handle_t done = new_event(PLAIN_POOL);
  ZE(zeCommandListAppendMemoryCopy(list, new_memory(ZE_MEMORY_TYPE_DEVICE, 64), new_memory(ZE_MEMORY_TYPE_HOST, 64), 64,
                                   NULL, NO_WAITS));
  for (uint64_t left = number("COUNT", 100); left > 0; left--) {
    launch(list, kernel, left == 1 || left % 1000 == 0 ? done : NULL);
    if (left % 1000 != 0) continue;
    wait_for(done);
    ZE(zeEventHostReset(done));
  }
  wait_for(done);
  if (getenv("ENDING") && !number("ENDING", 0)) _exit(5);
  if (getenv("ENDING")) raise((int)number("ENDING", 0));
}

// All is destroyed the moment that the last event is signalled.
static void hasty(void) {
  ze_kernel_handle_t kernel = new_kernel("hasty", 50);
  for (int round = 0; round < 4; round++) {
    bool is_immediate = round % 2;
    ze_event_pool_handle_t pool = new_pool(PLAIN_POOL, NULL);
    ze_event_handle_t event = event_in(pool, 0), last = event_in(pool, 1);
    ze_command_queue_handle_t queue = new_queue();
    ze_command_list_handle_t list = is_immediate ? new_immediate_list(0) : new_list(0);
    launch(list, kernel, NULL);
    launch(list, kernel, event);
    ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS));
    ZE(zeCommandListAppendEventReset(list, event));
    launch(list, kernel, last);
    if (!is_immediate) ZE(zeCommandListClose(list));
    if (!is_immediate) execute(queue, list);
    wait_for(last);
    ZE(zeCommandListDestroy(list));
    ZE(zeCommandQueueDestroy(queue));
    ZE(zeEventDestroy(event));
    ZE(zeEventDestroy(last));
    ZE(zeEventPoolDestroy(pool));
  }
  ZE(zeContextDestroy(context));
}

// Nothing can run until the host says so, and the list resets the event between its kernels.
static void reset_while_gated(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL), event = new_event(PLAIN_POOL);
  ze_command_list_handle_t list = new_immediate_list(0);
  ZE(zeCommandListAppendWaitOnEvents(list, 1, &gate));
  for (int round = 1; round <= 5; round++) {
    launch(list, new_kernel("gated", 100 * round), event);
    ZE(zeCommandListAppendWaitOnEvents(list, 1, &event));
    ZE(zeCommandListAppendEventReset(list, event));
  }
  ZE(zeEventHostSignal(gate));
  finish(list);
}

// The event still holds the last execution's stamps while the host polls something else.
static void reset_first(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL), event = new_event(PLAIN_POOL), set = new_event(PLAIN_POOL);
  ze_command_queue_handle_t queue = new_queue();
  ze_command_list_handle_t list = new_list(0);
  ZE(zeEventHostSignal(set));
  ZE(zeCommandListAppendWaitOnEvents(list, 1, &gate));
  ZE(zeCommandListAppendEventReset(list, event));
  launch(list, new_kernel("again", 300), event);
  ZE(zeCommandListClose(list));
  for (int round = 0; round < 4; round++) {
    execute(queue, list);
    ZE(zeEventQueryStatus(set));
    ZE(zeEventHostSignal(gate));
    ZE(zeCommandQueueSynchronize(queue, FOREVER));
    ZE(zeEventHostReset(gate));
  }
}

// One queue signals the event and another resets it; the second is given its list first in every other round.
static void two_queues(void) {
  ze_event_handle_t event = new_event(PLAIN_POOL);
  ze_command_queue_handle_t queues[] = {new_queue(), new_queue()};
  ze_command_list_handle_t lists[] = {new_list(0), new_list(0)};
  launch(lists[0], new_kernel("producer", 400), event);
  ZE(zeCommandListAppendLaunchKernel(lists[1], new_kernel("consumer", 500), &one_group, NULL, 1, &event));
  ZE(zeCommandListAppendEventReset(lists[1], event));
  for (int i = 0; i < 2; i++) ZE(zeCommandListClose(lists[i]));
  for (int round = 0; round < 4; round++) {
    for (int i = 0; i < 2; i++) execute(queues[(round + i) % 2], lists[(round + i) % 2]);
    for (int i = 2; i-- > 0;) ZE(zeCommandQueueSynchronize(queues[i], FOREVER));
  }
}

// The host resets the event in the middle of a list that signals it twice.
static void host_reset_midway(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL), event = new_event(PLAIN_POOL);
  ze_command_list_handle_t list = new_list(0);
  launch(list, new_kernel("early", 100), event);
  ZE(zeCommandListAppendWaitOnEvents(list, 1, &gate));
  launch(list, new_kernel("late", 200), event);
  ZE(zeCommandListClose(list));
  execute(new_queue(), list);
  wait_for(event);
  ZE(zeEventHostReset(event));
  ZE(zeEventHostSignal(gate));
  wait_for(event);
}

// The program reads a counter-based event's stamps itself: on the host, and on the device in both kinds of list.
static void own_queries(void) {
  ze_kernel_timestamp_result_t *stamps = new_memory(ZE_MEMORY_TYPE_HOST, 4 * sizeof *stamps);
  ze_event_handle_t event = event_in(new_pool(TIMESTAMP_POOL, COUNTER_POOL), 0);
  ze_command_list_handle_t lists[] = {new_immediate_list(QUEUE_IN_ORDER), new_list(LIST_IN_ORDER)};
  for (int i = 0; i < 4; i++) {
    launch(lists[i / 2], new_kernel("asked", 1000 + i), event);
    ZE(zeCommandListAppendQueryKernelTimestamps(lists[i / 2], 1, &event, &stamps[i], NULL, NULL, NO_WAITS));
  }
  finish(lists[0]);
  print_length(event);
  EXPECT(zeCommandListAppendLaunchKernel(lists[0], NULL, &one_group, event, NO_WAITS) != ZE_RESULT_SUCCESS);
  print_length(event);
  close_and_run(lists[1]);
  print_length(event);
  for (int i = 0; i < 4; i++) printf("%u\n", length_of(stamps[i]));
}

// Two executions at once on two queues, which the API forbids; then two that are waited for.
static void overlapping(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL);
  ze_command_queue_handle_t queue = new_queue(), other = new_queue();
  ze_command_list_handle_t list = new_list(0);
  ZE(zeCommandListAppendLaunchKernel(list, new_kernel("twice", 100), &one_group, NULL, 1, &gate));
  ZE(zeCommandListClose(list));
  for (int round = 0; round < 4; round++) {
    execute(round ? queue : other, list);
    if (round == 1) ZE(zeEventHostSignal(gate));
    if (round == 1) ZE(zeCommandQueueSynchronize(other, FOREVER));
    if (round >= 1) ZE(zeCommandQueueSynchronize(queue, FOREVER));
  }
}

// Two lists signal one event at once, so its stamps could be either's.
static void contested(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL), event = new_event(PLAIN_POOL);
  ze_command_list_handle_t lists[] = {new_immediate_list(0), new_immediate_list(0)};
  for (int i = 0; i < 2; i++)
    ZE(zeCommandListAppendLaunchKernel(lists[i], new_kernel("rival", 100 + i), &one_group, event, 1, &gate));
  ZE(zeEventHostSignal(gate));
  for (int i = 0; i < 2; i++) finish(lists[i]);
}

static void cloneable(void) {
  ze_command_list_handle_t list = new_list(LIST_CLONEABLE);
  launch(list, new_kernel("cloneable", 100), NULL);
  close_and_run(list);
}

// A copy engine cannot save the stamps that its list resets.
static void copy_engine(void) {
  ze_command_list_handle_t list;
  ze_command_queue_desc_t desc = queue_desc(0);
  desc.ordinal = 1;
  ZE(zeCommandListCreateImmediate(context, device, &desc, &list));
  ze_event_handle_t gate = new_event(PLAIN_POOL), event = new_event(PLAIN_POOL);
  void *to = new_memory(ZE_MEMORY_TYPE_DEVICE, 64), *from = new_memory(ZE_MEMORY_TYPE_HOST, 64);
  ZE(zeCommandListAppendMemoryCopy(list, to, from, 64, event, 1, &gate));
  ZE(zeCommandListAppendEventReset(list, event));
  ZE(zeCommandListAppendMemoryCopy(list, to, from, 64, NULL, NO_WAITS));
  ZE(zeEventHostSignal(gate));
  finish(list);
}

// Launches in rounds, each with a context, lists and events of its own, and prints how much the heap grew meanwhile.
static void churn(void) {
  size_t before = 0;
  for (int round = 0; round < 60; round++) {
    if (round == 10) before = mallinfo2().uordblks;
    new_context();
    ze_event_pool_handle_t pool = new_pool(PLAIN_POOL, NULL);
    ze_event_handle_t event = event_in(pool, 0);
    ze_kernel_handle_t kernel = new_kernel("churned", 1);
    ze_command_list_handle_t list = new_list(0);
    for (int i = 0; i < 100; i++) launch(list, kernel, NULL);
    launch(list, kernel, event);
    ZE(zeCommandListAppendEventReset(list, event));
    close_and_run(list);
    ZE(zeCommandListDestroy(list));
    ZE(zeEventDestroy(event));
    ZE(zeEventPoolDestroy(pool));
    ZE(zeKernelDestroy(kernel));
    ZE(zeContextDestroy(context));
  }
  printf("%zd\n", (ssize_t)(mallinfo2().uordblks - before));
}

// A kernel that is finished and never waited for, and one that can never start.
static void unwaited(void) {
  volatile uint32_t *runs = new_memory(ZE_MEMORY_TYPE_SHARED, sizeof *runs);
  ze_event_handle_t never = new_event(PLAIN_POOL);
  ze_kernel_handle_t witness = new_kernel("witness", 10);
  ze_command_list_handle_t list = new_immediate_list(0);
  ZE(zeKernelSetArgumentValue(witness, 1, sizeof runs, (void *)&runs));
  launch(list, new_kernel("finished", 100), NULL);
  launch(list, witness, NULL);
  ZE(zeCommandListAppendLaunchKernel(list, new_kernel("stuck", 10), &one_group, NULL, 1, &never));
  while (!__atomic_load_n(runs, __ATOMIC_RELAXED)) usleep(100);
}

static ze_event_handle_t late_event;
static void clean_up_late(void) {
  wait_for(late_event);
  ZE(zeEventDestroy(late_event));
}

// Left to itself, the loader would hide this handler's calls from every tracer.
static void exit_handler(void) {
  launch(new_immediate_list(0), new_kernel("late", 19200 * 20), late_event = new_event(PLAIN_POOL));
  atexit(clean_up_late);
}

extern int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *module);

static void ask_late(void *event) {
  wait_for(*(ze_event_handle_t *)event);
  print_length(*(ze_event_handle_t *)event);
  ZE(zeEventDestroy(*(ze_event_handle_t *)event));
}

// The two destructors are older than the thread's first call, and so than the loader's own.
static void *launch_and_leave(void *unused) {
  static ze_event_handle_t events[2];
  pthread_key_t key;
  __cxa_thread_atexit_impl(ask_late, &events[0], &late_event);
  EXPECT(!pthread_key_create(&key, ask_late) && !pthread_setspecific(key, &events[1]));
  for (int i = 0; i < 2; i++) {
    events[i] = event_in(new_pool(TIMESTAMP_POOL, COUNTER_POOL), 0);
    launch(new_immediate_list(QUEUE_IN_ORDER), new_kernel("late", 19200 + i), events[i]);
  }
  return NULL;
}

static void thread_destructors(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, launch_and_leave, NULL);
  pthread_join(thread, NULL);
}

static void synchronous(void) {
  ze_command_list_handle_t list;
  ze_command_queue_desc_t desc = {ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC, .mode = ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS};
  ZE(zeCommandListCreateImmediate(context, device, &desc, &list));
  launch(list, new_kernel("at once", 700), NULL);
  _exit(0);
}

static void polling(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL), done = new_event(PLAIN_POOL);
  ZE(zeCommandListAppendLaunchKernel(new_immediate_list(0), new_kernel("polled", 100), &one_group, done, 1, &gate));
  for (int poll = 0; poll < 100000; poll++) {
    errno = poll;
    EXPECT((poll % 2 ? zeEventQueryStatus(done) : zeEventHostSynchronize(done, 0)) == ZE_RESULT_NOT_READY);
    EXPECT(errno == poll);
  }
  EXPECT(zeEventHostSynchronize(done, 1000) == ZE_RESULT_NOT_READY);
  ZE(zeEventHostSignal(gate));
  while (zeEventQueryStatus(done) != ZE_RESULT_SUCCESS) continue;
  _exit(0);
}

static void *work_alone(void *ticks) {
  ze_command_list_handle_t list = new_immediate_list(0);
  ze_kernel_handle_t kernel = new_kernel("threaded", (uintptr_t)ticks);
  ze_event_handle_t event = new_event(PLAIN_POOL);
  for (int round = 0; round < 50; round++) {
    launch(list, kernel, NULL);
    launch(list, kernel, event);
    wait_for(event);
    ZE(zeEventHostReset(event));
  }
  ZE(zeCommandListDestroy(list));
  return NULL;
}

static void threads(void) {
  pthread_t workers[4];
  for (uintptr_t i = 0; i < 4; i++) pthread_create(&workers[i], NULL, work_alone, (void *)(10 + i));
  for (int i = 0; i < 4; i++) pthread_join(workers[i], NULL);
}

// The child makes one call while the parent has a command pending.
static void forked(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL), done = new_event(PLAIN_POOL);
  ZE(zeCommandListAppendLaunchKernel(new_immediate_list(0), new_kernel("parent", 100), &one_group, done, 1, &gate));
  if (fork() == 0) exit(zeDeviceGetStatus(device));
  int status;
  EXPECT(wait(&status) > 0 && status == 0);
  ZE(zeEventHostSignal(gate));
  wait_for(done);
}

static void killed_in_wait(void) {
  ze_event_handle_t never = new_event(PLAIN_POOL);
  ualarm(100000, 0);
  wait_for(never);
}

// A kernel of TICKS, whose wait begins after PAUSE microseconds; then IDLE microseconds, and a short kernel.
static void slow(void) {
  ze_command_list_handle_t list = new_immediate_list(0);
  ze_event_handle_t first = new_event(PLAIN_POOL), second = new_event(PLAIN_POOL);
  launch(list, new_kernel("first", number("TICKS", 150)), first);
  usleep(number("PAUSE", 0));
  wait_for(first);
  usleep(number("IDLE", 0));
  launch(list, new_kernel("second", 150), second);
  wait_for(second);
}

static void pool_flags(void) {
  typedef ze_result_t PoolGetFlags(ze_event_pool_handle_t, uint32_t *);
  uint32_t flags;
  ZE(NEWER(PoolGetFlags, zeEventPoolGetFlags)(new_pool(0, NULL), &flags));
  printf("%u\n", flags);
}

int main(int argc, char **argv) {
  const Scenario scenarios[] = {{"many", many},
                                {"hasty", hasty},
                                {"reset-while-gated", reset_while_gated},
                                {"reset-first", reset_first},
                                {"two-queues", two_queues},
                                {"host-reset-midway", host_reset_midway},
                                {"own-queries", own_queries},
                                {"overlapping", overlapping},
                                {"contested", contested},
                                {"cloneable", cloneable},
                                {"copy-engine", copy_engine},
                                {"churn", churn},
                                {"unwaited", unwaited},
                                {"exit-handler", exit_handler},
                                {"thread-destructors", thread_destructors},
                                {"synchronous", synchronous},
                                {"polling", polling},
                                {"threads", threads},
                                {"forked", forked},
                                {"killed-in-wait", killed_in_wait},
                                {"slow", slow},
                                {"pool-flags", pool_flags},
                                {0}};
  return run_scenario(scenarios, argc, argv);
}
