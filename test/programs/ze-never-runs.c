// Submits a copy, a fill and a barrier without ever waiting for them, and prints the driver's answers about time.
// It suits Intel's driver without a GPU, which accepts work and runs none.
#include "ze-common.h"

int main(void) {
  start_level_zero();
  void *host = new_memory(ZE_MEMORY_TYPE_HOST, 4096), *remote = new_memory(ZE_MEMORY_TYPE_DEVICE, 4096);
  ze_event_handle_t event = new_event(TIMESTAMP_POOL);
  ze_command_list_handle_t list = new_list(0);
  ZE(zeCommandListAppendMemoryCopy(list, remote, host, 4096, event, NO_WAITS));
  ZE(zeCommandListAppendMemoryFill(list, remote, &(uint32_t){7}, 4, 4096, NULL, NO_WAITS));
  ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS));
  ZE(zeCommandListClose(list));
  ZE(zeCommandQueueExecuteCommandLists(new_queue(), 1, &list, NULL));

  ze_device_properties_t properties = {ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2};
  ZE(zeDeviceGetProperties(device, &properties));
  printf("vendor %#x, bits %u/%u\n", properties.vendorId, properties.kernelTimestampValidBits,
         properties.timestampValidBits);
  printf("stamps %#x\n", zeEventQueryKernelTimestamp(event, &(ze_kernel_timestamp_result_t){0}));
  printf("clock %#x\n", zeDeviceGetGlobalTimestamps(device, &(uint64_t){0}, &(uint64_t){0}));
  return 0;
}
