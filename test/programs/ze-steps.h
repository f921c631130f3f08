// Steps that the Level Zero scenarios share.
#pragma once
#include "ze-common.h"

#define COUNTER_POOL (&(FlagsDesc){STYPE_COUNTER_POOL, NULL, COUNTER_IMMEDIATE | COUNTER_REGULAR})

static inline uint64_t number(const char *variable, uint64_t otherwise) {
  const char *text = getenv(variable);
  return text ? strtoull(text, NULL, 0) : otherwise;
}

static inline void execute(ze_command_queue_handle_t queue, ze_command_list_handle_t list) {
  ZE(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL));
}

static inline void launch_after(ze_command_list_handle_t list, ze_kernel_handle_t kernel, ze_event_handle_t signal,
                                ze_event_handle_t awaited) {
  ZE(zeCommandListAppendLaunchKernel(list, kernel, &one_group, signal, 1, &awaited));
}

// Holds the list back until the host signals the event that is returned.
static inline ze_event_handle_t add_gate(ze_command_list_handle_t list) {
  ze_event_handle_t gate = new_event(PLAIN_POOL);
  ZE(zeCommandListAppendWaitOnEvents(list, 1, &gate));
  return gate;
}

static inline void wait_for(ze_event_handle_t event) { ZE(zeEventHostSynchronize(event, FOREVER)); }

static inline void finish(ze_command_list_handle_t immediate) {
  ze_event_handle_t done = new_event(PLAIN_POOL);
  ZE(zeCommandListAppendBarrier(immediate, done, NO_WAITS));
  wait_for(done);
}

static inline uint32_t length_of(ze_kernel_timestamp_result_t stamps) {
  return stamps.global.kernelEnd - stamps.global.kernelStart;
}

static inline void print_length(ze_event_handle_t event) {
  ze_kernel_timestamp_result_t stamps;
  ZE(zeEventQueryKernelTimestamp(event, &stamps));
  printf("%u\n", length_of(stamps));
}
