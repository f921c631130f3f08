// The life of regular and immediate command lists.
#include "driver.h"

static uint64_t device_bytes;

void take_device_memory(uint64_t *account, uint64_t bytes) {
  *account += bytes;
  device_bytes += bytes;
  if (device_bytes > setting("ZE_TEST_MEMORY_MB", 4096) << 20) misuse(__func__, "the device is out of memory");
}

static void return_device_memory(uint64_t *account) {
  device_bytes -= *account;
  *account = 0;
}

void drop_commands(List *list) {
  while (list->first) {
    Command *command = list->first;
    list->first = command->next;
    free(command->events);
    free(command);
  }
  return_device_memory(&list->query_bytes);
}

static ze_result_t list_create(ze_context_handle_t context_handle, ze_device_handle_t device_handle,
                               const ze_command_list_desc_t *desc, ze_command_list_handle_t *out) {
  LOCKED;
  LIVE(Object, context, context_handle, CONTEXT);
  LIVE(Device, device, device_handle, DEVICE);
  List *list = object_create(LIST, sizeof *list, context);
  list->device = device;
  list->ordinal = desc->commandQueueGroupOrdinal;
  list->in_order = desc->flags & LIST_IN_ORDER;
  list->is_mutable = desc->pNext && ((const FlagsDesc *)desc->pNext)->stype == STYPE_MUTABLE_LIST;
  // shared/source/command_container/cmdcontainer.h, defaultListCmdBufferSize.
  take_device_memory(&list->buffer_bytes, 1 << 20);
  *out = (ze_command_list_handle_t)list;
  return OK;
}

static ze_result_t list_create_immediate(ze_context_handle_t context, ze_device_handle_t device,
                                         const ze_command_queue_desc_t *desc, ze_command_list_handle_t *out) {
  ze_command_list_desc_t regular = {.commandQueueGroupOrdinal = desc->ordinal,
                                    .flags = desc->flags & QUEUE_IN_ORDER ? LIST_IN_ORDER : 0};
  TRY(list_create(context, device, &regular, out));
  List *list = (List *)*out;
  list->engine = engine_start(list->device);
  list->synchronous = desc->mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS;
  return OK;
}

static ze_result_t list_reset(ze_command_list_handle_t handle) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  REQUIRE(list->engine ? engine_idle(list->engine) : !list->object.uses, "the list has unfinished work");
  drop_commands(list);
  list->closed = false;
  list->stretch = 0;
  return OK;
}

ze_result_t list_destroy(ze_command_list_handle_t handle) {
  TRY(list_reset(handle));
  LOCKED;
  List *list = (List *)handle;
  if (list->engine) engine_stop(list->engine);
  return_device_memory(&list->buffer_bytes);
  object_destroy(&list->object);
  return OK;
}

static ze_result_t list_close(ze_command_list_handle_t handle) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  list->closed = !list->engine;
  return OK;
}

static ze_result_t list_wait(ze_command_list_handle_t handle, uint64_t timeout_ns) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  REQUIRE(list->engine, "not an immediate list");
  return engine_wait(list->engine, timeout_ns);
}

static ze_result_t list_device(ze_command_list_handle_t handle, ze_device_handle_t *out) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  *out = (ze_device_handle_t)list->device;
  return OK;
}

static ze_result_t list_context(ze_command_list_handle_t handle, ze_context_handle_t *out) {
  LOCKED;
  LIVE(Object, list, handle, LIST);
  *out = (ze_context_handle_t)list->context;
  return OK;
}

static ze_result_t list_is_immediate(ze_command_list_handle_t handle, ze_bool_t *out) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  *out = list->engine != NULL;
  return OK;
}

// cmdlist/cmdlist_hw_immediate.inl, appendCommandLists: the event's stamps span all the lists.
ze_result_t append_executions(List *list, uint32_t count, ze_command_list_handle_t *lists, EVENT_PARAMETERS) {
  ze_command_list_handle_t handle = (ze_command_list_handle_t)list;
  if (wait_count) TRY(append(handle, (Command){"wait"}, NULL, wait_count, waits));
  engine_execute(list->engine, count, lists, NULL);
  if (signal) return append(handle, (Command){"lists", .ends_executions = true}, signal, 0, NULL);
  return list->synchronous ? engine_wait(list->engine, UINT64_MAX) : OK;
}

static ze_result_t append_lists(ze_command_list_handle_t handle, uint32_t count, ze_command_list_handle_t *lists,
                                EVENT_PARAMETERS) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  REQUIRE(list->engine, "not an immediate list");
  TRY(check_executable(list->object.context, list->device, list->ordinal, count, lists));
  return append_executions(list, count, lists, EVENTS);
}

static ze_result_t append_lists_with_parameters(ze_command_list_handle_t list, uint32_t count,
                                                ze_command_list_handle_t *lists, const void *next, EVENT_PARAMETERS) {
  return append_lists(list, count, lists, EVENTS);
}

ze_result_t zeGetCommandListProcAddrTable(ze_api_version_t version, ze_command_list_dditable_t *table) {
  table->pfnCreate = list_create;
  table->pfnCreateImmediate = list_create_immediate;
  table->pfnDestroy = list_destroy;
  table->pfnClose = list_close;
  table->pfnReset = list_reset;
  set_append_functions(table);
  set_transfer_functions(version, table);
  set_launch_functions(version, table);
  set_graph_functions(version, table);
  SET_NEWER(6, 28, list_wait);
  SET_NEWER(9, 29, list_device);
  SET_NEWER(9, 30, list_context);
  SET_NEWER(9, 33, list_is_immediate);
  SET_NEWER(16, 40, append_lists_with_parameters);
  return OK;
}

ZE_DLLEXPORT ze_result_t zeGetCommandListExpProcAddrTable(ze_api_version_t version, void *table) {
  SET_NEWER(9, 1, append_lists);
  set_mutable_functions(version, table);
  return OK;
}
