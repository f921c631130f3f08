// Level Zero calls from known lines, each marked with its name.
#include "../ze-common.h"

int main(void) {
  start_level_zero();
  ze_kernel_handle_t at_once = new_kernel("at_once", 19200), listed = new_kernel("listed", 38400);
  ze_command_list_handle_t immediate = new_immediate_list(0), list = new_list(0);
  ze_command_queue_handle_t queue = new_queue();
  ze_event_handle_t done = new_event(PLAIN_POOL);
  const ze_host_mem_alloc_desc_t on_host = {ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
  void *memory;
  ZE(zeMemAllocHost(context, &on_host, 64, 64, &memory));                              // @allocation
  ZE(zeCommandListAppendLaunchKernel(immediate, at_once, &one_group, done, NO_WAITS)); // @immediate
  while (zeEventHostSynchronize(done, 0) != ZE_RESULT_SUCCESS) continue;
  ZE(zeCommandListAppendLaunchKernel(list, listed, &one_group, NULL, NO_WAITS)); // @append
  ZE(zeCommandListClose(list));
  for (int turn = 0; turn < 3; turn++) {
    ZE(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL)); // @execute
    ZE(zeCommandQueueSynchronize(queue, FOREVER));                // @wait
  }
  return 0;
}
