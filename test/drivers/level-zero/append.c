// The checks that every appended command passes, and the commands that deal in events and time.
#include "driver.h"

static ze_result_t check_events(const List *list, uint32_t count, const ze_event_handle_t *events) {
  REQUIRE(!count || events, "the array of events is null");
  for (uint32_t i = 0; i < count; i++) {
    LIVE(Event, event, events[i], EVENT);
    REQUIRE(event->object.context == list->object.context, "the event belongs to another context");
    // event/event.cpp, getGpuAddress: elsewhere the pool has no allocation, and the driver follows a null pointer.
    REQUIRE(!event->pool || event->mapped_on & root_bit(list->device), "the event's pool is for other devices");
  }
  return OK;
}

static ze_result_t check_command(const List *list, const Command *command, EVENT_PARAMETERS) {
  REQUIRE(!list->closed, "the list is closed");
  REQUIRE(command->action != RUN_KERNEL || list->ordinal == 0, "a copy engine cannot run kernels");
  TRY(check_events(list, wait_count, waits));
  TRY(check_events(list, signal != NULL, &signal));
  REQUIRE(!signal || !((Event *)signal)->counter_based || list->in_order,
          "a counter-based event needs an in-order list");
  for (int i = 0; i < 2; i++)
    REQUIRE(!command->needs[i].object || command->needs[i].object->context == list->object.context,
            "the memory, image or kernel belongs to another context");
  return OK;
}

// The worker runs everything in order, which a real device need not. So a query that relies on that is caught here.
static ze_result_t track_order(List *list, const Command *command) {
  static uint64_t stretches;
  if (!list->stretch || (!strcmp(command->kind, "barrier") && !command->wait_count)) list->stretch = ++stretches;
  for (uint32_t i = 0; i < command->wait_count + command->target_count; i++) {
    Event *event = (Event *)command->events[i].event.object;
    if (i < command->wait_count) event->unordered_in = 0;
    REQUIRE(command->action != QUERY_STAMPS || event->unordered_in != list->stretch,
            "nothing orders the query after the event's signal");
  }
  if (command->signal.object && !list->in_order) ((Event *)command->signal.object)->unordered_in = list->stretch;
  return OK;
}

void keep_command(List *list, const Command *command) {
  size_t event_bytes = (command->wait_count + command->target_count) * sizeof *command->events;
  Command *kept = memcpy(allocate(sizeof *command), command, sizeof *command);
  kept->events = memcpy(allocate(event_bytes), command->events, event_bytes);
  kept->next = NULL;
  *(list->first ? &list->last->next : &list->first) = kept;
  list->last = kept;
}

static void accept_command(List *list, Command *command) {
  convert_events(list, command);
  // cmdlist/cmdlist_hw.inl, appendQueryKernelTimestamps: the addresses of the events go into a new allocation, which
  // lasts until the list is reset or destroyed.
  if (command->action == QUERY_STAMPS) take_device_memory(&list->query_bytes, 64 << 10);
  // cmdlist/cmdlist_hw_xehp_and_later.inl, setKernelForPrintf: the event remembers it, through resets too.
  if (command->action == RUN_KERNEL && command->signal.object && is_printing((Kernel *)command->needs[0].object))
    ((Event *)command->signal.object)->prints = command->needs[0];
  command->id = list->next_command_id;
  list->next_command_id = 0;
  if (list->engine)
    engine_submit(list->engine, command, list);
  else
    keep_command(list, command);
}

static ze_result_t append_with_targets(ze_command_list_handle_t handle, Command command,
                                       const ze_event_handle_t *targets, const size_t *offsets, EVENT_PARAMETERS) {
  LIVE(List, list, handle, LIST);
  TRY(check_command(list, &command, EVENTS));
  TRY(check_events(list, command.target_count, targets));
  command.signal = reference_to(signal);
  command.wait_count = wait_count;
  command.events = allocate((wait_count + command.target_count) * sizeof *command.events);
  for (uint32_t i = 0; i < wait_count; i++) command.events[i].event = reference_to(waits[i]);
  for (uint32_t i = 0; i < command.target_count; i++)
    command.events[wait_count + i] =
        (EventUse){reference_to(targets[i]), offsets ? offsets[i] : i * sizeof(ze_kernel_timestamp_result_t)};

  ze_result_t result = track_order(list, &command);
  if (result == OK && !capture_command(list, &command)) accept_command(list, &command);
  free(command.events);
  return result == OK && list->synchronous ? engine_wait(list->engine, UINT64_MAX) : result;
}

// The caller holds the lock.
ze_result_t append(ze_command_list_handle_t list, Command command, EVENT_PARAMETERS) {
  command.target_count = 0;
  return append_with_targets(list, command, NULL, NULL, EVENTS);
}

ze_result_t append_extension(ze_command_list_handle_t list, EVENT_PARAMETERS) {
  LOCKED;
  return append(list, (Command){"extension"}, EVENTS);
}

static ze_result_t append_barrier(ze_command_list_handle_t list, EVENT_PARAMETERS) {
  LOCKED;
  return append(list, (Command){"barrier"}, EVENTS);
}

static ze_result_t append_ranges_barrier(ze_command_list_handle_t list, uint32_t count, const size_t *sizes,
                                         const void **ranges, EVENT_PARAMETERS) {
  return append_barrier(list, EVENTS);
}

static ze_result_t append_signal(ze_command_list_handle_t list, ze_event_handle_t handle) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  return append(list, (Command){"signal", .action = SIGNAL_ONLY}, handle, 0, NULL);
}

static ze_result_t append_wait(ze_command_list_handle_t list, uint32_t count, ze_event_handle_t *events) {
  LOCKED;
  return append(list, (Command){"wait"}, NULL, count, events);
}

static ze_result_t append_reset(ze_command_list_handle_t list, ze_event_handle_t handle) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  REQUIRE(!event->counter_based, "a counter-based event cannot be reset");
  Command command = {"reset", .action = RESET_EVENT, .target_count = 1};
  return append_with_targets(list, command, &handle, NULL, NULL, 0, NULL);
}

static ze_result_t check_destination(const char *address, size_t bytes) {
  const Memory *memory = memory_at(address);
  REQUIRE(memory && memory == memory_at(address + bytes - 1), "the destination is not device-accessible");
  REQUIRE((uintptr_t)address % 8 == 0, "the destination is not aligned");
  return OK;
}

static ze_result_t append_query(ze_command_list_handle_t list, uint32_t count, ze_event_handle_t *events, void *to,
                                const size_t *offsets, EVENT_PARAMETERS) {
  const size_t each = sizeof(ze_kernel_timestamp_result_t);
  LOCKED;
  LIVE(List, target, list, LIST);
  if (is_npu(target->device)) return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE;
  // The specification wants the offsets in device-accessible memory too.
  REQUIRE(!offsets || memory_at(offsets), "the offsets are not device-accessible");
  offsets = (const size_t *)memory_bytes(offsets);
  for (uint32_t i = 0; i < count; i++) {
    LIVE(Event, event, events[i], EVENT);
    REQUIRE(event->timestamps, "the event has no timestamps");
    TRY(check_destination(to, (offsets ? offsets[i] : i * each) + each));
  }
  Command command = {"query", .action = QUERY_STAMPS, .to = {memory_bytes(to)}, .needs = {reference_to(memory_at(to))},
                     .target_count = count};
  return append_with_targets(list, command, events, offsets, EVENTS);
}

static ze_result_t append_timestamp(ze_command_list_handle_t list, uint64_t *to, EVENT_PARAMETERS) {
  LOCKED;
  TRY(check_destination((char *)to, sizeof *to));
  Command command = {"write-timestamp", .action = WRITE_STAMP, .to = {memory_bytes(to)},
                     .needs = {reference_to(memory_at(to))}};
  return append(list, command, EVENTS);
}

static ze_result_t append_prefetch(ze_command_list_handle_t list, const void *address, size_t size) {
  LOCKED;
  return append(list, (Command){"hint"}, NULL, 0, NULL);
}

static ze_result_t append_advice(ze_command_list_handle_t list, ze_device_handle_t device, const void *address,
                                 size_t size, ze_memory_advice_t advice) {
  return append_prefetch(list, address, size);
}

void set_append_functions(ze_command_list_dditable_t *table) {
  table->pfnAppendBarrier = append_barrier;
  table->pfnAppendMemoryRangesBarrier = append_ranges_barrier;
  table->pfnAppendSignalEvent = append_signal;
  table->pfnAppendWaitOnEvents = append_wait;
  table->pfnAppendEventReset = append_reset;
  table->pfnAppendQueryKernelTimestamps = append_query;
  table->pfnAppendWriteGlobalTimestamp = append_timestamp;
  table->pfnAppendMemoryPrefetch = append_prefetch;
  table->pfnAppendMemAdvise = append_advice;
}
