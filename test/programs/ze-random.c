// ze-random SEED: random launches, signals, waits and resets of a few events, on every kind of list, while the host
// polls. Some regular lists are executed several times at once. Every kernel has a name and a length of its own. An
// event is always reset before it is signalled again.
#include "ze-common.h"
#include <stdbool.h>

enum { EVENTS = 3, STEPS = 24, ROUNDS = 30 };

static ze_event_handle_t events[EVENTS];
static bool is_signalled[EVENTS];

static void launch_next(ze_command_list_handle_t list, ze_event_handle_t signal) {
  static int launched;
  char name[16];
  snprintf(name, sizeof name, "k%d", ++launched);
  launch(list, new_kernel(name, 20 + launched), signal);
}

static void append_step(ze_command_list_handle_t list) {
  long which = random() % EVENTS, choice = random() % 5;
  if (choice == 0) return launch_next(list, NULL);
  if (is_signalled[which]) {
    if (choice > 2) ZE(zeCommandListAppendWaitOnEvents(list, 1, &events[which]));
    if (choice <= 2) ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS));
  }
  bool resets = is_signalled[which] || choice == 1;
  if (resets)
    ZE(zeCommandListAppendEventReset(list, events[which]));
  else if (choice == 2)
    ZE(zeCommandListAppendSignalEvent(list, events[which]));
  else
    launch_next(list, events[which]);
  is_signalled[which] = !resets;
}

static void poll_until(ze_event_handle_t done) {
  for (int poll = 0; zeEventQueryStatus(done) != ZE_RESULT_SUCCESS; poll++) zeEventQueryStatus(events[poll % EVENTS]);
  ZE(zeEventHostReset(done));
}

static void reset_on_host(const bool *which) {
  for (int i = 0; i < EVENTS; i++)
    if (which[i]) ZE(zeEventHostReset(events[i]));
}

static void replay_at_once(ze_command_queue_handle_t queue, ze_command_list_handle_t list, long executions) {
  ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS));
  for (int i = 0; i < EVENTS; i++)
    if (is_signalled[i]) ZE(zeCommandListAppendEventReset(list, events[i]));
  memset(is_signalled, 0, sizeof is_signalled);
  ZE(zeCommandListClose(list));
  while (executions--) ZE(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL));
  for (int poll = 0; zeCommandQueueSynchronize(queue, 0) != ZE_RESULT_SUCCESS; poll++)
    zeEventQueryStatus(events[poll % EVENTS]);
  ZE(zeCommandListReset(list));
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  srandom(strtoul(argv[1], NULL, 10));
  start_level_zero();
  for (int i = 0; i < EVENTS; i++) events[i] = new_event(PLAIN_POOL);
  ze_event_handle_t done = new_event(PLAIN_POOL);
  ze_command_queue_handle_t queue = new_queue();
  ze_command_list_handle_t regular = new_list(0),
                           lists[] = {regular, regular, new_immediate_list(0),
                                      new_immediate_list(getenv("IN_ORDER") ? QUEUE_IN_ORDER : 0)};
  for (int round = 0; round < ROUNDS; round++) {
    ze_command_list_handle_t list = lists[random() % 4];
    long executions = list == regular ? 1 + random() % 3 : 1;
    if (executions > 1) {
      reset_on_host(is_signalled);
      memset(is_signalled, 0, sizeof is_signalled);
    }
    for (int step = 0; step < STEPS; step++) append_step(list);
    if (executions > 1 && random() % 2) {
      replay_at_once(queue, list, executions);
      continue;
    }
    ZE(zeCommandListAppendBarrier(list, done, NO_WAITS));
    if (list == regular) ZE(zeCommandListClose(list));
    for (long execution = 0; execution < executions; execution++) {
      if (execution > 0) reset_on_host(is_signalled);
      if (list == regular) ZE(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL));
      poll_until(done);
    }
    if (list == regular) ZE(zeCommandListReset(list));
  }
  return 0;
}
