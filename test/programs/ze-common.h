// Short ways to make Level Zero objects, for test programs. Any failed call ends the program with status 1.
#pragma once
#define _GNU_SOURCE
#include "../drivers/level-zero/newer-api.h"
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOREVER UINT64_MAX
#define NO_WAITS 0, NULL
#define PLAIN_POOL ZE_EVENT_POOL_FLAG_HOST_VISIBLE
#define TIMESTAMP_POOL (PLAIN_POOL | ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP)
#define IPC_POOL (PLAIN_POOL | ZE_EVENT_POOL_FLAG_IPC)
#define EXPECT(condition) expect_true(condition, #condition, __LINE__)
#define ZE(call) EXPECT((call) == ZE_RESULT_SUCCESS)
// A loader function that Debian's headers and library lack.
#define NEWER(Type, name) ((Type *)found(dlsym(RTLD_DEFAULT, #name)))

static ze_driver_handle_t driver;
static ze_device_handle_t device;
static ze_context_handle_t context;
static const ze_group_count_t one_group = {1, 1, 1};

static inline void expect_true(int condition, const char *text, int line) {
  if (condition) return;
  fprintf(stderr, "line %d: expected %s\n", line, text);
  exit(1);
}

static inline void *found(void *function) {
  EXPECT(function != NULL);
  return function;
}

static inline void *extension(const char *name) {
  void *function = NULL;
  ZE(zeDriverGetExtensionFunctionAddress(driver, name, &function));
  return function;
}

static inline void new_context(void) {
  ZE(zeContextCreate(driver, &(ze_context_desc_t){ZE_STRUCTURE_TYPE_CONTEXT_DESC}, &context));
}

// Starts through zeInitDrivers when USE_INIT_DRIVERS is set, and through zeInit otherwise.
static inline void start_level_zero(void) {
  if (getenv("USE_INIT_DRIVERS")) {
    FlagsDesc gpus = {STYPE_INIT_DRIVERS, NULL, DRIVER_TYPE_GPU};
    ZE(NEWER(InitDrivers, zeInitDrivers)(&(uint32_t){1}, &driver, &gpus));
  } else {
    ZE(zeInit(0));
    ZE(zeDriverGet(&(uint32_t){1}, &driver));
  }
  ZE(zeDeviceGet(driver, &(uint32_t){1}, &device));
  new_context();
}

static inline ze_command_queue_desc_t queue_desc(uint32_t flags) {
  return (ze_command_queue_desc_t){ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC, .flags = flags,
                                   .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS};
}

static inline ze_command_queue_handle_t new_queue(void) {
  ze_command_queue_handle_t queue;
  ze_command_queue_desc_t desc = queue_desc(0);
  ZE(zeCommandQueueCreate(context, device, &desc, &queue));
  return queue;
}

static inline ze_command_list_handle_t new_list(uint32_t flags) {
  ze_command_list_handle_t list;
  ze_command_list_desc_t desc = {ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC, .flags = flags};
  ZE(zeCommandListCreate(context, device, &desc, &list));
  return list;
}

static inline ze_command_list_handle_t new_immediate_list(uint32_t flags) {
  ze_command_list_handle_t list;
  ze_command_queue_desc_t desc = queue_desc(flags);
  ZE(zeCommandListCreateImmediate(context, device, &desc, &list));
  return list;
}

static inline ze_fence_handle_t new_fence(ze_command_queue_handle_t queue) {
  ze_fence_handle_t fence;
  ZE(zeFenceCreate(queue, &(ze_fence_desc_t){ZE_STRUCTURE_TYPE_FENCE_DESC}, &fence));
  return fence;
}

static inline ze_event_pool_handle_t new_pool(uint32_t flags, const void *next) {
  ze_event_pool_handle_t pool;
  ze_event_pool_desc_t desc = {ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, next, flags, 8};
  ZE(zeEventPoolCreate(context, &desc, 0, NULL, &pool));
  return pool;
}

static inline ze_event_handle_t event_in(ze_event_pool_handle_t pool, uint32_t index) {
  ze_event_handle_t event;
  ze_event_desc_t desc = {ZE_STRUCTURE_TYPE_EVENT_DESC, NULL, index, ZE_EVENT_SCOPE_FLAG_HOST, 0};
  ZE(zeEventCreate(pool, &desc, &event));
  return event;
}

static inline ze_event_handle_t new_event(uint32_t pool_flags) { return event_in(new_pool(pool_flags, NULL), 0); }

static inline ze_event_handle_t new_counter_event(CounterEventCreate *create) {
  ze_event_handle_t event;
  CounterEventDesc desc = {STYPE_COUNTER_EVENT, NULL, COUNTER_IMMEDIATE | COUNTER_HOST_VISIBLE | COUNTER_TIMESTAMP};
  ZE(create(context, device, &desc, &event));
  return event;
}

static inline void *new_memory(ze_memory_type_t type, size_t bytes) {
  const ze_host_mem_alloc_desc_t on_host = {ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
  const ze_device_mem_alloc_desc_t on_device = {ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
  void *memory = NULL;
  if (type == ZE_MEMORY_TYPE_HOST) ZE(zeMemAllocHost(context, &on_host, bytes, 64, &memory));
  if (type == ZE_MEMORY_TYPE_DEVICE) ZE(zeMemAllocDevice(context, &on_device, bytes, 64, device, &memory));
  if (type == ZE_MEMORY_TYPE_SHARED) ZE(zeMemAllocShared(context, &on_device, &on_host, bytes, 64, device, &memory));
  return found(memory);
}

// A kernel of the test driver, which runs for that long.
static inline ze_kernel_handle_t new_kernel(const char *name, uint64_t ticks) {
  ze_module_handle_t module;
  ze_kernel_handle_t kernel;
  ze_module_desc_t desc = {ZE_STRUCTURE_TYPE_MODULE_DESC, NULL, ZE_MODULE_FORMAT_NATIVE, 4, (const uint8_t *)"none"};
  ZE(zeModuleCreate(context, device, &desc, &module, NULL));
  ZE(zeKernelCreate(module, &(ze_kernel_desc_t){ZE_STRUCTURE_TYPE_KERNEL_DESC, .pKernelName = name}, &kernel));
  ZE(zeKernelSetGroupSize(kernel, 16, 1, 1));
  ZE(zeKernelSetArgumentValue(kernel, 0, sizeof ticks, &ticks));
  return kernel;
}

static inline void launch(ze_command_list_handle_t list, ze_kernel_handle_t kernel, ze_event_handle_t signal) {
  ZE(zeCommandListAppendLaunchKernel(list, kernel, &one_group, signal, NO_WAITS));
}

static inline void close_and_run(ze_command_list_handle_t list) {
  ze_command_queue_handle_t queue = new_queue();
  ZE(zeCommandListClose(list));
  ZE(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL));
  ZE(zeCommandQueueSynchronize(queue, FOREVER));
  ZE(zeCommandQueueDestroy(queue));
}

typedef struct {
  const char *name;
  void (*run)(void);
} Scenario;

// Runs the scenario that the one argument names. The array ends with an empty entry.
static inline int run_scenario(const Scenario *scenarios, int argc, char **argv) {
  while (argc == 2 && scenarios->name && strcmp(scenarios->name, argv[1]) != 0) scenarios++;
  if (argc != 2 || !scenarios->name) {
    fprintf(stderr, "usage: %s SCENARIO\n", argv[0]);
    return 2;
  }
  start_level_zero();
  scenarios->run();
  return 0;
}
