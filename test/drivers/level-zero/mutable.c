// Mutable and cloneable lists.
#include "driver.h"

static ze_result_t next_command_id(ze_command_list_handle_t handle, const FlagsDesc *desc, uint64_t *id) {
  static uint64_t ids;
  LOCKED;
  LIVE(List, list, handle, LIST);
  REQUIRE(list->is_mutable, "the list is not mutable");
  *id = list->next_command_id = ++ids;
  return OK;
}

static ze_result_t next_id_with_kernels(ze_command_list_handle_t list, const FlagsDesc *desc, uint32_t count,
                                        ze_kernel_handle_t *kernels, uint64_t *id) {
  return next_command_id(list, desc, id);
}

// Opens the list, which has to be closed again. NULL if it is busy, or has no such launch.
static Command *launch_to_change(ze_command_list_handle_t handle, uint64_t id) {
  List *list = (List *)handle;
  Command *command = object_is(list, LIST) && !list->object.uses ? list->first : NULL;
  while (command && (command->id != id || command->action != RUN_KERNEL)) command = command->next;
  if (command) list->closed = false;
  return command;
}

#define LAUNCH(name, list, id)                                                                                         \
  Command *name = launch_to_change(list, id);                                                                          \
  REQUIRE(name, "the list is busy, or has no such launch")

// Sizes make no difference to a scripted kernel.
static ze_result_t update_commands(ze_command_list_handle_t list, const FlagsDesc *desc) {
  LOCKED;
  for (const MutableGroupCount *change = desc->pNext; change; change = change->pNext) {
    LAUNCH(command, list, change->command);
  }
  return OK;
}

static ze_result_t update_signal(ze_command_list_handle_t list, uint64_t id, ze_event_handle_t handle) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  LAUNCH(command, list, id);
  REQUIRE(command->signal.object, "the launch was appended without an event");
  forbid_conversion(event);
  command->signal = reference_to(event);
  return OK;
}

static ze_result_t update_waits(ze_command_list_handle_t list, uint64_t id, uint32_t count, ze_event_handle_t *waits) {
  LOCKED;
  LAUNCH(command, list, id);
  REQUIRE(count == command->wait_count, "the launch was appended with another number of waits");
  for (uint32_t i = 0; i < count; i++) command->events[i].event = reference_to(waits[i]);
  return OK;
}

static ze_result_t update_kernels(ze_command_list_handle_t list, uint32_t count, uint64_t *ids,
                                  ze_kernel_handle_t *kernels) {
  LOCKED;
  for (uint32_t i = 0; i < count; i++) {
    LIVE(Kernel, kernel, kernels[i], KERNEL);
    LAUNCH(command, list, ids[i]);
    command->name = kernel->name;
    command->duration_ticks = kernel->duration_ticks;
    command->needs[0] = reference_to(kernel);
  }
  return OK;
}

static ze_result_t clone_list(ze_command_list_handle_t handle, ze_command_list_handle_t *out) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  REQUIRE(list->closed, "the list is not closed");
  List *clone = object_create(LIST, sizeof *clone, list->object.context);
  *clone = (List){clone->object, list->device, .in_order = list->in_order, .closed = true, .ordinal = list->ordinal};
  for (const Command *command = list->first; command; command = command->next) keep_command(clone, command);
  *out = (ze_command_list_handle_t)clone;
  return OK;
}

void set_mutable_functions(ze_api_version_t version, void *table) {
  SET_NEWER(9, 0, clone_list);
  SET_NEWER(9, 2, next_command_id);
  SET_NEWER(9, 3, update_commands);
  SET_NEWER(9, 4, update_signal);
  SET_NEWER(9, 5, update_waits);
  SET_NEWER(10, 6, next_id_with_kernels);
  SET_NEWER(10, 7, update_kernels);
}
