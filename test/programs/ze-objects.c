// Scenarios for the reports on errors, builds, memory, leaks and uploads.
#include "ze-common.h"

enum { KIB = 1024 };

static void *freed_by_handler;

static void free_in_handler(void) { ZE(zeMemFree(context, freed_by_handler)); }

static void memory(void) {
  ZE(zeMemFree(context, new_memory(ZE_MEMORY_TYPE_DEVICE, 500 * KIB)));
  new_memory(ZE_MEMORY_TYPE_DEVICE, 400 * KIB);
  freed_by_handler = new_memory(ZE_MEMORY_TYPE_SHARED, 200 * KIB);
  atexit(free_in_handler);
  ZE(zeMemFree(context, new_memory(ZE_MEMORY_TYPE_HOST, 300 * KIB)));
  ze_image_handle_t image;
  ze_image_desc_t desc = {ZE_STRUCTURE_TYPE_IMAGE_DESC, .type = ZE_IMAGE_TYPE_2D, .width = 128, .height = 128,
                          .format = {ZE_IMAGE_FORMAT_LAYOUT_32}};
  ZE(zeImageCreate(context, device, &desc, &image));
  ZE(zeImageDestroy(image));
  ze_event_pool_handle_t pool = new_pool(PLAIN_POOL, NULL);
  ze_event_handle_t signalled = event_in(pool, 0);
  ZE(zeEventDestroy(event_in(pool, 1)));
  ze_command_list_handle_t list = new_immediate_list(0);
  ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS));
  ZE(zeCommandListAppendBarrier(list, signalled, NO_WAITS));
  ZE(zeEventHostSynchronize(signalled, FOREVER));
  ZE(zeCommandListDestroy(list));
}

static void builds(void) {
  // Long enough to be worth a finding, however slow the rest of the run is.
  ze_kernel_handle_t kernel = new_kernel("spilling", 8000000);
  ze_command_list_handle_t list = new_list(0);
  ZE(zeKernelSetGroupSize(kernel, 4, 1, 1));
  ZE(zeCommandListAppendLaunchKernel(list, kernel, &(ze_group_count_t){1024, 1, 1}, NULL, NO_WAITS));
  close_and_run(list);
  static char code[20000] = "error: no such name\n";
  memset(code + strlen(code), 'x', sizeof code - strlen(code));
  ze_module_handle_t module;
  ze_module_desc_t desc = {
      ZE_STRUCTURE_TYPE_MODULE_DESC, NULL, ZE_MODULE_FORMAT_IL_SPIRV, sizeof code, (uint8_t *)code, "-O3"};
  EXPECT(zeModuleCreate(context, device, &desc, &module, NULL) == ZE_RESULT_ERROR_MODULE_BUILD_FAILURE);
}

// Each case has a size of its own, in KiB.
static void uploads(void) {
  char *source = new_memory(ZE_MEMORY_TYPE_HOST, 64 * KIB), *target = new_memory(ZE_MEMORY_TYPE_DEVICE, 64 * KIB);
  memset(source, 1, 64 * KIB);
  ze_kernel_handle_t kernel = new_kernel("any", 10);
  ze_command_list_handle_t list = new_immediate_list(0);
  ze_event_pool_handle_t pool = new_pool(PLAIN_POOL, NULL);
  for (int size = 1; size <= 3; size++) {
    ZE(zeCommandListAppendMemoryCopy(list, target + 8, source, size * KIB, NULL, NO_WAITS));
    if (size == 2) launch(list, kernel, NULL);
    if (size == 3) ZE(zeCommandListAppendMemoryFill(list, target, "x", 1, 16, NULL, NO_WAITS));
    ZE(zeCommandListAppendMemoryCopy(list, target + 8, source, size * KIB, NULL, NO_WAITS));
  }
  ze_event_handle_t done = event_in(pool, 0);
  ZE(zeCommandListAppendBarrier(list, done, NO_WAITS));
  ZE(zeEventHostSynchronize(done, FOREVER));

  // A regular list reads its sources when it runs.
  ze_command_list_handle_t again = new_list(0);
  ZE(zeCommandListAppendBarrier(again, NULL, NO_WAITS));
  ZE(zeCommandListAppendMemoryCopy(again, target, source, 4 * KIB, NULL, NO_WAITS));
  ZE(zeCommandListAppendMemoryCopy(again, target + 8 * KIB, source + 8 * KIB, 5 * KIB, NULL, NO_WAITS));
  ZE(zeCommandListClose(again));
  ze_command_queue_handle_t queue = new_queue();
  for (int round = 0; round < 2; round++, source[0]++) {
    ZE(zeCommandQueueExecuteCommandLists(queue, 1, &again, NULL));
    ZE(zeCommandQueueSynchronize(queue, FOREVER));
  }
}

int main(int argc, char **argv) {
  return run_scenario((Scenario[]){{"memory", memory}, {"builds", builds}, {"uploads", uploads}, {0}}, argc, argv);
}
