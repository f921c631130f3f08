// Correct Level Zero programs for the test driver, one per way of using lists and events. Each checks its own results.
#include "ze-common.h"
#include <inttypes.h>

#define TICKS_PER_MS 19200

static void print_stamps(ze_kernel_timestamp_result_t stamps) {
  printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", stamps.global.kernelStart, stamps.global.kernelEnd,
         stamps.context.kernelStart, stamps.context.kernelEnd);
}

static void wait_and_print(ze_event_handle_t event) {
  ze_kernel_timestamp_result_t stamps;
  ZE(zeEventHostSynchronize(event, FOREVER));
  ZE(zeEventQueryKernelTimestamp(event, &stamps));
  print_stamps(stamps);
}

// A regular list with no events, run three times behind a fence.
static void rerun(void) {
  uint32_t *runs = new_memory(ZE_MEMORY_TYPE_SHARED, sizeof *runs);
  ze_kernel_handle_t kernel = new_kernel("step", 1920);
  ze_command_queue_handle_t queue = new_queue();
  ze_command_list_handle_t list = new_list(0);
  ze_fence_handle_t fence = new_fence(queue);
  ZE(zeKernelSetArgumentValue(kernel, 1, sizeof runs, &runs));
  launch(list, kernel, NULL);
  ZE(zeCommandListClose(list));
  for (uint32_t i = 1; i <= 3; i++) {
    ZE(zeCommandQueueExecuteCommandLists(queue, 1, &list, fence));
    ZE(zeFenceHostSynchronize(fence, FOREVER));
    EXPECT(*runs == i);
    ZE(zeFenceReset(fence));
  }
  ZE(zeFenceDestroy(fence));
  ZE(zeCommandListDestroy(list));
  ZE(zeCommandQueueDestroy(queue));
  ZE(zeKernelDestroy(kernel));
  ZE(zeMemFree(context, runs));
  ZE(zeContextDestroy(context));
}

// One list waits for the host, and a second for the first.
static void gated(void) {
  ze_event_handle_t gate = new_event(PLAIN_POOL), middle = new_event(PLAIN_POOL), done = new_event(TIMESTAMP_POOL);
  ze_kernel_timestamp_result_t untouched = {{7}};
  ZE(zeCommandListAppendLaunchKernel(new_immediate_list(0), new_kernel("second", 200), &one_group, done, 1, &middle));
  ZE(zeCommandListAppendLaunchKernel(new_immediate_list(0), new_kernel("first", 100), &one_group, middle, 1, &gate));
  EXPECT(zeEventHostSynchronize(done, 20000000) == ZE_RESULT_NOT_READY);
  EXPECT(zeEventQueryKernelTimestamp(done, &untouched) == ZE_RESULT_NOT_READY && untouched.global.kernelStart == 7);
  ZE(zeEventHostSignal(gate));
  wait_and_print(done);
}

// The list reads the event's stamps after the short kernel, after the reset and after the long kernel.
static void reset_in_list(void) {
  ze_kernel_timestamp_result_t *stamps = new_memory(ZE_MEMORY_TYPE_HOST, 3 * sizeof *stamps);
  ze_event_handle_t event = new_event(TIMESTAMP_POOL);
  ze_command_list_handle_t list = new_list(0);
  launch(list, new_kernel("short", 100), event);
  ZE(zeCommandListAppendQueryKernelTimestamps(list, 1, &event, &stamps[0], NULL, NULL, 1, &event));
  ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS));
  ZE(zeCommandListAppendEventReset(list, event));
  ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS));
  ZE(zeCommandListAppendQueryKernelTimestamps(list, 1, &event, &stamps[1], NULL, NULL, NO_WAITS));
  launch(list, new_kernel("long", 50000), event);
  ZE(zeCommandListAppendQueryKernelTimestamps(list, 1, &event, &stamps[2], NULL, NULL, 1, &event));
  close_and_run(list);
  EXPECT(stamps[1].global.kernelStart == POISON_TICKS);
  print_stamps(stamps[0]);
  print_stamps(stamps[2]);
}

// Use, reset and reuse; then destroy the event and the kernel, and make new ones.
static void recycled(void) {
  ze_event_pool_handle_t pool = new_pool(TIMESTAMP_POOL, NULL);
  ze_command_list_handle_t list = new_immediate_list(0);
  void *handles[2];
  for (int round = 0; round < 2; round++) {
    ze_event_handle_t event = handles[round] = event_in(pool, 0);
    ze_kernel_handle_t kernel = new_kernel(round ? "new" : "old", round ? 2000 : 1000);
    for (int use = 0; use < 2; use++) {
      launch(list, kernel, event);
      wait_and_print(event);
      ZE(zeEventHostReset(event));
    }
    ZE(zeEventDestroy(event));
    ZE(zeKernelDestroy(kernel));
  }
  ZE(zeCommandListDestroy(list));
  ZE(zeEventPoolDestroy(pool));
  fprintf(stderr, "%s address\n", handles[0] == handles[1] ? "same" : "another");
}

// Launches of 1 to 4 ms signal one counter-based event; another is destroyed while it is pending.
static void share_counter_event(ze_event_handle_t shared, ze_event_handle_t dropped) {
  ze_command_list_handle_t list = new_immediate_list(QUEUE_IN_ORDER);
  ze_event_handle_t gate = new_event(PLAIN_POOL);
  ZE(zeEventQueryStatus(shared));
  ZE(zeCommandListAppendLaunchKernel(list, new_kernel("dropped", 10), &one_group, dropped, 1, &gate));
  ZE(zeEventDestroy(dropped));
  for (int ms = 1; ms <= 4; ms++) launch(list, new_kernel("shared", ms * TICKS_PER_MS), shared);
  EXPECT(zeEventQueryStatus(shared) == ZE_RESULT_NOT_READY);
  ZE(zeEventHostSignal(gate));
  wait_and_print(shared);
}

static void counter_pool(void) {
  ze_event_pool_handle_t pool = new_pool(TIMESTAMP_POOL, &(FlagsDesc){STYPE_COUNTER_POOL, NULL, COUNTER_IMMEDIATE});
  share_counter_event(event_in(pool, 0), event_in(pool, 1));
}

static void counter_extension(void) {
  CounterEventCreate *create = extension("zexCounterBasedEventCreate2");
  share_counter_event(new_counter_event(create), new_counter_event(create));
}

static void counter_core(void) {
  CounterEventCreate *create = NEWER(CounterEventCreate, zeEventCounterBasedCreate);
  share_counter_event(new_counter_event(create), new_counter_event(create));
}

static void ipc(void) {
  ze_event_pool_handle_t pool = new_pool(IPC_POOL, NULL), opened;
  ze_event_handle_t original = event_in(pool, 0);
  ze_ipc_event_pool_handle_t handle;
  ZE(zeEventPoolGetIpcHandle(pool, &handle));
  ZE(zeEventPoolOpenIpcHandle(context, handle, &opened));
  launch(new_immediate_list(0), new_kernel("ipc", 100), event_in(opened, 0));
  ZE(zeEventHostSynchronize(original, FOREVER));
}

static void other_commands(void) {
  ze_group_count_t *groups = new_memory(ZE_MEMORY_TYPE_SHARED, sizeof *groups);
  ze_event_handle_t event = new_event(PLAIN_POOL);
  ze_command_list_handle_t list = new_list(0);
  *groups = one_group;
  ZE(zeCommandListAppendLaunchCooperativeKernel(list, new_kernel("together", 10), &one_group, NULL, NO_WAITS));
  ZE(zeCommandListAppendLaunchKernelIndirect(list, new_kernel("\"odd\"\n\\", 20), groups, NULL, NO_WAITS));
  ZE(zeCommandListAppendMemoryRangesBarrier(list, 1, &(size_t){sizeof *groups}, &(const void *){groups}, NULL,
                                            NO_WAITS));
  ZE(zeCommandListAppendSignalEvent(list, event));
  ZE(zeCommandListAppendWaitOnEvents(list, 1, &event));
  ZE(((AppendMystery *)extension("zexTestAppendMystery"))(list, NULL, NO_WAITS));
  close_and_run(list);
}

static void newer_commands(void) {
  ze_command_list_handle_t immediate = new_immediate_list(QUEUE_IN_ORDER), regular = new_list(LIST_IN_ORDER);
  uint32_t *runs = new_memory(ZE_MEMORY_TYPE_HOST, sizeof *runs);
  void *arguments[] = {&(uint64_t){300}, &runs};
  ZE(NEWER(LaunchWithArguments, zeCommandListAppendLaunchKernelWithArguments)(
      regular, new_kernel("given", 0), one_group, (GroupSize){16, 1, 1}, arguments, NULL, NULL, NO_WAITS));
  ZE(zeCommandListClose(regular));
  for (uint32_t i = 1; i <= 2; i++) {
    ZE(NEWER(AppendCommandLists, zeCommandListImmediateAppendCommandListsExp)(immediate, 1, &regular, NULL, NO_WAITS));
    ZE(NEWER(ListHostSynchronize, zeCommandListHostSynchronize)(immediate, FOREVER));
    EXPECT(*runs == i);
  }
}

static void time_one_kernel(const char *name, uint64_t ticks) {
  ze_event_handle_t event = new_event(TIMESTAMP_POOL);
  launch(new_immediate_list(0), new_kernel(name, ticks), event);
  wait_and_print(event);
}

static void every_device(void) {
  ze_device_handle_t roots[4], parts[4];
  uint32_t root_count = 4;
  ZE(zeDeviceGet(driver, &root_count, roots));
  for (uint32_t i = 0; i < root_count; i++) {
    uint32_t part_count = 4;
    ZE(zeDeviceGetSubDevices(roots[i], &part_count, parts));
    for (uint32_t j = 0; j <= part_count; j++) {
      device = j ? parts[j - 1] : roots[i];
      time_one_kernel("twin", 500);
    }
  }
}

// Two kernels 1,000 s apart, then the clock's two readings. Needs host-clock.c preloaded.
static void idle(void) {
  uint64_t host_ns, device_ticks;
  time_one_kernel("before", 150);
  ((void (*)(uint64_t))found(dlsym(RTLD_DEFAULT, "ze_test_skip_ns")))(1000000000000);
  time_one_kernel("after", 150);
  ZE(zeDeviceGetGlobalTimestamps(device, &host_ns, &device_ticks));
  printf("%" PRIu64 " %" PRIu64 "\n", host_ns, device_ticks);
}

int main(int argc, char **argv) {
  const Scenario scenarios[] = {{"rerun", rerun},
                                {"gated", gated},
                                {"reset-in-list", reset_in_list},
                                {"recycled", recycled},
                                {"counter-pool", counter_pool},
                                {"counter-extension", counter_extension},
                                {"counter-core", counter_core},
                                {"ipc", ipc},
                                {"other-commands", other_commands},
                                {"newer-commands", newer_commands},
                                {"every-device", every_device},
                                {"idle", idle},
                                {0}};
  return run_scenario(scenarios, argc, argv);
}
