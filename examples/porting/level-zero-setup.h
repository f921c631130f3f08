// What the two Level Zero examples share: the first device, a list and its queue, buffers, and the timer arithmetic.
#pragma once
#include <inttypes.h>
#include <level_zero/ze_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES (16 << 20)
#define CHECK(call) check(call, #call)

static ze_device_handle_t device;
static ze_context_handle_t context;
static ze_command_queue_handle_t queue;
static ze_command_list_handle_t list;
static void *sent, *buffer, *received;

static ze_device_properties_t properties = {.stype = ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2};

static uint64_t ticks_between(uint64_t start, uint64_t end, uint32_t valid_bits) {
  uint64_t mask = valid_bits < 64 ? (UINT64_C(1) << valid_bits) - 1 : UINT64_MAX;
  return (end - start) & mask;
}

static uint64_t ticks_to_ns(uint64_t ticks) {
  return (uint64_t)((unsigned __int128)ticks * 1000000000 / properties.timerResolution);
}

static void check(ze_result_t result, const char *call) {
  if (result == ZE_RESULT_SUCCESS) return;
  fprintf(stderr, "%s failed with %#x\n", call, result);
  exit(1);
}

static void *host_memory(size_t bytes) {
  void *memory;
  ze_host_mem_alloc_desc_t desc = {.stype = ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
  CHECK(zeMemAllocHost(context, &desc, bytes, 8, &memory));
  return memory;
}

static void set_up(void) {
  ze_driver_handle_t driver;
  uint32_t one = 1;
  CHECK(zeInit(ZE_INIT_FLAG_GPU_ONLY));
  CHECK(zeDriverGet(&one, &driver));
  CHECK(zeDeviceGet(driver, &one, &device));
  CHECK(zeDeviceGetProperties(device, &properties));
  if (!properties.timerResolution) check(ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, "asking for the timer's frequency");

  ze_context_desc_t context_desc = {.stype = ZE_STRUCTURE_TYPE_CONTEXT_DESC};
  ze_command_queue_desc_t queue_desc = {.stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC};
  ze_command_list_desc_t list_desc = {.stype = ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC};
  ze_device_mem_alloc_desc_t buffer_desc = {.stype = ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
  CHECK(zeContextCreate(driver, &context_desc, &context));
  CHECK(zeCommandQueueCreate(context, device, &queue_desc, &queue));
  CHECK(zeCommandListCreate(context, device, &list_desc, &list));
  CHECK(zeMemAllocDevice(context, &buffer_desc, BYTES, 8, device, &buffer));
  sent = memset(host_memory(BYTES), 7, BYTES);
  received = host_memory(BYTES);
}
