// A list that is executed COUNT times with no wait between, which the API forbids and Intel's driver allows.
#include "ze-steps.h"

static ze_event_handle_t gate;

// Kernels without an event, with one that is never reset, and with one that the list resets and uses again.
static ze_command_list_handle_t record(void) {
  ze_command_list_handle_t list = new_list(0);
  ze_event_handle_t kept = new_event(PLAIN_POOL), reused = new_event(PLAIN_POOL);
  gate = add_gate(list);
  launch(list, new_kernel("bare", 100), NULL);
  launch(list, new_kernel("kept", 200), kept);
  for (int i = 0; i < 2; i++) {
    launch(list, new_kernel(i ? "second" : "first", 300 + i), reused);
    ZE(zeCommandListAppendEventReset(list, reused));
  }
  ZE(zeCommandListClose(list));
  return list;
}

// Twice over, so that the second round finds what the first has left. With RACING, nothing is held back, and the
// program polls all the while.
static void on_queue(void) {
  ze_command_list_handle_t list = record();
  ze_command_queue_handle_t queue = new_queue();
  ze_fence_handle_t fence = new_fence(queue);
  for (int round = 0; round < 2; round++) {
    if (getenv("RACING")) ZE(zeEventHostSignal(gate));
    for (uint64_t i = 0; i < number("COUNT", 20); i++) {
      ZE(zeCommandQueueExecuteCommandLists(queue, 1, &list, i == 1 ? fence : NULL));
      zeEventQueryStatus(gate);
    }
    if (!getenv("RACING")) ZE(zeEventHostSignal(gate));
    ZE(zeFenceHostSynchronize(fence, FOREVER));
    while (getenv("RACING") && zeCommandQueueSynchronize(queue, 0) != ZE_RESULT_SUCCESS) ZE(zeEventQueryStatus(gate));
    ZE(zeCommandQueueSynchronize(queue, FOREVER));
    ZE(zeFenceReset(fence));
    ZE(zeEventHostReset(gate));
  }
  ZE(zeCommandListDestroy(list));
  ZE(zeCommandQueueDestroy(queue));
  ZE(zeContextDestroy(context));
}

static void in_one_call(void) {
  ze_command_list_handle_t list = record(), lists[] = {list, list, list};
  ze_command_queue_handle_t queue = new_queue();
  ZE(zeEventHostSignal(gate));
  ZE(zeCommandQueueExecuteCommandLists(queue, 3, lists, NULL));
  ZE(zeCommandQueueSynchronize(queue, FOREVER));
}

static void on_immediate_list(void) {
  ze_command_list_handle_t list = record(), immediate = new_immediate_list(QUEUE_IN_ORDER);
  for (int i = 0; i < 20; i++)
    ZE(NEWER(AppendCommandLists, zeCommandListImmediateAppendCommandListsExp)(immediate, 1, &list, NULL, NO_WAITS));
  ZE(zeEventHostSignal(gate));
  finish(immediate);
}

// For a driver that refuses the second execution.
static void refused(void) {
  ze_command_list_handle_t list = record();
  ze_command_queue_handle_t queue = new_queue();
  execute(queue, list);
  EXPECT(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL) != ZE_RESULT_SUCCESS);
  ZE(zeEventHostSignal(gate));
  ZE(zeCommandQueueSynchronize(queue, FOREVER));
  execute(queue, list);
  ZE(zeCommandQueueSynchronize(queue, FOREVER));
}

int main(int argc, char **argv) {
  const Scenario scenarios[] = {{"on-queue", on_queue},
                                {"in-one-call", in_one_call},
                                {"on-immediate-list", on_immediate_list},
                                {"refused", refused},
                                {0}};
  return run_scenario(scenarios, argc, argv);
}
