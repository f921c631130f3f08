// Mutable and cloned lists, memory that is mapped or opened, and unusual images.
#include "ze-steps.h"

typedef ze_result_t NextId(ze_command_list_handle_t, const FlagsDesc *, uint64_t *);
typedef ze_result_t UpdateCommands(ze_command_list_handle_t, const FlagsDesc *);
typedef ze_result_t UpdateSignal(ze_command_list_handle_t, uint64_t, ze_event_handle_t);
typedef ze_result_t UpdateWaits(ze_command_list_handle_t, uint64_t, uint32_t, ze_event_handle_t *);
typedef ze_result_t UpdateKernels(ze_command_list_handle_t, uint32_t, uint64_t *, ze_kernel_handle_t *);
typedef ze_result_t Clone(ze_command_list_handle_t, ze_command_list_handle_t *);

// A launch is changed in every way, and then signals an event that another command has used.
static void mutated(void) {
  ze_command_list_handle_t list, other = new_immediate_list(0);
  ze_command_list_desc_t desc = {ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC, &(FlagsDesc){STYPE_MUTABLE_LIST}};
  ze_event_handle_t set = new_event(PLAIN_POOL), shared = new_event(PLAIN_POOL), first = new_event(PLAIN_POOL);
  ze_kernel_handle_t changed = new_kernel("changed", 200);
  uint64_t id;
  ZE(zeCommandListCreate(context, device, &desc, &list));
  ZE(zeEventHostSignal(set));
  launch(list, new_kernel("fixed", 50), NULL);
  ZE(NEWER(NextId, zeCommandListGetNextCommandIdExp)(list, &(FlagsDesc){STYPE_MUTABLE_ID}, &id));
  launch_after(list, new_kernel("original", 100), first, set);
  close_and_run(list);

  MutableGroupSize size = {STYPE_MUTABLE_GROUP_SIZE, NULL, id, {8, 2, 1}};
  MutableGroupCount count = {STYPE_MUTABLE_GROUP_COUNT, &size, id, &(ze_group_count_t){5, 3, 1}};
  ZE(NEWER(UpdateKernels, zeCommandListUpdateMutableCommandKernelsExp)(list, 1, &id, &changed));
  ZE(NEWER(UpdateCommands, zeCommandListUpdateMutableCommandsExp)(list, &(FlagsDesc){STYPE_MUTABLE_COMMANDS, &count}));
  ZE(NEWER(UpdateSignal, zeCommandListUpdateMutableCommandSignalEventExp)(list, id, shared));
  ZE(NEWER(UpdateWaits, zeCommandListUpdateMutableCommandWaitEventsExp)(list, id, 1, &first));
  close_and_run(list);

  ze_event_handle_t gate = add_gate(other);
  launch(other, new_kernel("bystander", 300), shared);
  ZE(zeEventQueryStatus(set));
  ZE(zeEventHostSignal(gate));
  finish(other);
}

static void cloned(void) {
  ze_command_list_handle_t list = new_list(LIST_CLONEABLE), clone;
  ze_command_queue_handle_t queue = new_queue();
  launch(list, new_kernel("cloned", 100), NULL);
  close_and_run(list);
  ZE(NEWER(Clone, zeCommandListCreateCloneExp)(list, &clone));
  ZE(zeCommandListDestroy(list));
  execute(queue, clone);
  ZE(zeCommandQueueSynchronize(queue, FOREVER));
}

enum { PAGE = 65536 };

static void upload(void *to, size_t bytes) {
  static char source[PAGE];
  ze_command_list_handle_t list = new_list(0);
  ZE(zeCommandListAppendMemoryCopy(list, to, source, bytes, NULL, NO_WAITS));
  close_and_run(list);
}

static ze_physical_mem_handle_t map_page(char *address, uint32_t flags) {
  ze_physical_mem_handle_t physical;
  ze_physical_mem_desc_t desc = {ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC, NULL, flags, PAGE};
  ZE(zePhysicalMemCreate(context, device, &desc, &physical));
  ZE(zeVirtualMemMap(context, address, PAGE, physical, 0, ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE));
  return physical;
}

// Two pages of the device are unmapped in one call, and the second address then gets a page of the host.
static void virtual_memory(void) {
  char *range;
  ZE(zeVirtualMemReserve(context, NULL, 2ul * PAGE, (void **)&range));
  ze_physical_mem_handle_t pages[3] = {map_page(range, 0), map_page(range + PAGE, 0)};
  upload(range + PAGE + 8, 100);
  ZE(zeVirtualMemUnmap(context, range, 2ul * PAGE));
  pages[2] = map_page(range + PAGE, PHYSICAL_ON_HOST);
  upload(range + PAGE, 7);
  ZE(zeVirtualMemUnmap(context, range + PAGE, PAGE));
  for (int i = 0; i < 3; i++) ZE(zePhysicalMemDestroy(context, pages[i]));
  ZE(zeVirtualMemFree(context, range, 2ul * PAGE));
}

static void ipc_memory(void) {
  void *original = new_memory(ZE_MEMORY_TYPE_DEVICE, PAGE), *opened;
  ze_ipc_mem_handle_t handle;
  ZE(zeMemGetIpcHandle(context, original, &handle));
  ZE(zeMemOpenIpcHandle(context, device, handle, 0, &opened));
  upload((char *)opened + 8, 100);
  ZE(zeMemCloseIpcHandle(context, opened));
  upload(new_memory(ZE_MEMORY_TYPE_HOST, PAGE), 7);
  ZE(zeMemFree(context, original));
}

// One in a media format and one with three levels.
static void images(void) {
  ze_image_handle_t image;
  ze_image_desc_t desc = {ZE_STRUCTURE_TYPE_IMAGE_DESC, .type = ZE_IMAGE_TYPE_2D, .width = 64, .height = 2,
                          .format = {ZE_IMAGE_FORMAT_LAYOUT_NV12}};
  ZE(zeImageCreate(context, device, &desc, &image));
  desc.format.layout = ZE_IMAGE_FORMAT_LAYOUT_32;
  desc.miplevels = 3;
  ZE(zeImageCreate(context, device, &desc, &image));
}

int main(int argc, char **argv) {
  const Scenario scenarios[] = {{"mutated", mutated},       {"cloned", cloned}, {"virtual-memory", virtual_memory},
                                {"ipc-memory", ipc_memory}, {"images", images}, {0}};
  return run_scenario(scenarios, argc, argv);
}
