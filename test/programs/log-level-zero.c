// Scenarios for the call log, on the test driver.
#include "ze-common.h"
#include <sys/mman.h>
#include <unistd.h>

static void tour(void) {
  ze_device_properties_t properties = {ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES};
  ZE(zeDeviceGetProperties(device, &properties));
  ze_kernel_handle_t kernel = new_kernel("gemm", 1000);
  ze_command_list_handle_t list = new_list(0);
  ze_event_handle_t event = new_event(PLAIN_POOL);
  for (int poll = 0; poll < 100; poll++) EXPECT(zeEventQueryStatus(event) == ZE_RESULT_NOT_READY);
  void *memory = new_memory(ZE_MEMORY_TYPE_DEVICE, 256);
  printf("%p\n", memory);
  ZE(zeCommandListAppendLaunchKernel(list, kernel, &(ze_group_count_t){4, 2, 1}, event, NO_WAITS));
  ZE(zeCommandListAppendMemoryFill(list, memory, "\xab\xcd", 2, 256, NULL, 1, &event));
  close_and_run(list);
  ZE(zeEventHostSynchronize(event, FOREVER));
  ZE(zeEventDestroy(event));
}

#define SHOW(call) printf("%s: %#x\n", #call, call)

// The validation layer rejects each of these for its null argument.
static void be_wild(void) {
  void *wild = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ze_kernel_handle_t kernel = new_kernel("gemm", 1000);
  ze_command_list_handle_t lists[] = {new_list(0), new_immediate_list(0)};
  ze_event_handle_t event = new_event(PLAIN_POOL);
  for (int index = 0; index < 2; index++) {
    SHOW(zeCommandListAppendLaunchKernel(lists[index], NULL, wild, NULL, NO_WAITS));
    SHOW(zeCommandListAppendLaunchKernel(lists[index], kernel, NULL, NULL, 3, wild));
    SHOW(zeCommandListAppendLaunchKernel(lists[index], kernel, NULL, NULL, UINT32_MAX, &event));
    SHOW(zeCommandListAppendMemoryCopyRegion(lists[index], NULL, wild, 0, 0, wild, wild, 0, 0, NULL, NO_WAITS));
    SHOW(zeCommandListAppendMemoryFill(lists[index], NULL, wild, SIZE_MAX, SIZE_MAX, NULL, NO_WAITS));
    SHOW(zeCommandListAppendQueryKernelTimestamps(lists[index], 2, wild, NULL, wild, NULL, NO_WAITS));
  }
  SHOW(zeCommandQueueExecuteCommandLists(NULL, 2, wild, NULL));
  SHOW(zeEventPoolCreate(context, wild, 0, NULL, NULL));
  SHOW(zeEventPoolCreate(context, &(ze_event_pool_desc_t){ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, wild}, 0, NULL, NULL));
  SHOW(zeModuleCreate(context, NULL, wild, wild, wild));
  SHOW(zeKernelCreate(NULL, &(ze_kernel_desc_t){.pKernelName = wild}, wild));
  SHOW(zeKernelSetArgumentValue(NULL, 0, 8, wild));
  launch(lists[0], kernel, NULL);
  close_and_run(lists[0]);
}

// It starts at one line of input, and ends at the next.
static void converse(void) {
  ze_kernel_handle_t kernel = new_kernel("gemm", 20000);
  ze_command_list_handle_t list = new_immediate_list(0);
  ze_event_handle_t event = new_event(PLAIN_POOL);
  getchar();
  for (int round = 0; round < 10; round++) {
    launch(list, kernel, event);
    ZE(zeEventHostSynchronize(event, FOREVER));
    ZE(zeEventHostReset(event));
    usleep(20000);
  }
  getchar();
}

int main(int argc, char **argv) {
  return run_scenario((Scenario[]){{"tour", tour}, {"wild", be_wild}, {"converse", converse}, {0}}, argc, argv);
}
