// Breaks one rule of Level Zero, to show that the test driver notices.
#include "ze-common.h"

#define CASE(name, call)                                                                                               \
  if (!strcmp(argv[1], name)) return (call) == ZE_RESULT_SUCCESS ? 0 : 3

static ze_result_t query(ze_command_list_handle_t list, ze_event_handle_t event, void *to) {
  return zeCommandListAppendQueryKernelTimestamps(list, 1, &event, to, NULL, NULL, NO_WAITS);
}

static ze_result_t barrier(ze_command_list_handle_t list, ze_event_handle_t signal) {
  return zeCommandListAppendBarrier(list, signal, NO_WAITS);
}

int main(int argc, char **argv) {
  EXPECT(argc == 2);
  start_level_zero();
  ze_event_pool_handle_t pool = new_pool(TIMESTAMP_POOL, NULL);
  ze_event_handle_t gate = new_event(PLAIN_POOL), pending = event_in(pool, 0), spare = event_in(pool, 1);
  ze_event_handle_t counter = new_counter_event(extension("zexCounterBasedEventCreate2"));
  ze_command_list_handle_t busy = new_list(0), open = new_list(0);
  ze_command_queue_handle_t queue = new_queue();
  ze_fence_handle_t fence = new_fence(queue);
  ze_kernel_handle_t kernel = new_kernel("held", 1);
  uint64_t *memory = new_memory(ZE_MEMORY_TYPE_HOST, 32), on_stack[4];

  // Nobody opens the gate, so all of this stays in use.
  ZE(zeCommandListAppendLaunchKernel(busy, kernel, &one_group, pending, 1, &gate));
  ZE(zeCommandListAppendWriteGlobalTimestamp(busy, memory, NULL, NO_WAITS));
  ZE(zeCommandListClose(busy));
  ZE(zeCommandQueueExecuteCommandLists(queue, 1, &busy, fence));

  CASE("destroy-event", zeEventDestroy(pending));
  CASE("reset-event", zeEventHostReset(pending));
  CASE("destroy-pool", zeEventPoolDestroy(pool));
  CASE("destroy-list", zeCommandListDestroy(busy));
  CASE("reset-list", zeCommandListReset(busy));
  CASE("destroy-queue", zeCommandQueueDestroy(queue));
  CASE("reset-fence", zeFenceReset(fence));
  CASE("destroy-kernel", zeKernelDestroy(kernel));
  CASE("destroy-context", zeContextDestroy(context));
  CASE("free-memory", zeMemFree(context, memory));
  CASE("execute-open", zeCommandQueueExecuteCommandLists(queue, 1, &open, NULL));
  CASE("execute-busy", zeCommandQueueExecuteCommandLists(queue, 1, &busy, NULL));
  CASE("execute-stale", barrier(open, spare) || zeCommandListClose(open) || zeEventDestroy(spare) ||
                            zeCommandQueueExecuteCommandLists(queue, 1, &open, NULL));
  CASE("append-closed", barrier(busy, NULL));
  CASE("use-destroyed", zeEventDestroy(spare) || zeEventQueryStatus(spare));
  CASE("signal-twice", zeEventHostSignal(spare) || zeEventHostSignal(spare));
  CASE("foreign-event", (new_context(), barrier(open, new_event(PLAIN_POOL))));
  CASE("query-plain", zeEventQueryKernelTimestamp(gate, (ze_kernel_timestamp_result_t *)memory));
  CASE("query-to-stack", query(open, spare, on_stack));
  CASE("query-unordered", barrier(open, spare) || query(open, spare, memory));
  CASE("ipc-timestamps", (new_pool(IPC_POOL | TIMESTAMP_POOL, NULL), ZE_RESULT_SUCCESS));
  CASE("reset-counter", zeEventHostReset(counter));
  CASE("counter-unordered", barrier(open, counter));
  CASE("copy-overrun", zeCommandListAppendMemoryCopy(open, on_stack, memory + 1, 32, NULL, NO_WAITS));
  return 2;
}
