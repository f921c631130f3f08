// Command queues and fences.
#include "driver.h"

typedef struct {
  Object object;
  Device *device;
  Engine *engine;
  uint32_t ordinal;
  bool synchronous;
} Queue;

static bool is_stale(Reference reference) { return reference.object && reference.object->serial != reference.serial; }

ze_result_t check_references(const Command *command) {
  REQUIRE(!is_stale(command->needs[0]) && !is_stale(command->needs[1]), "the list uses a destroyed object");
  REQUIRE(!is_stale(command->signal), "the list signals a destroyed event");
  for (uint32_t i = 0; i < command->wait_count + command->target_count; i++)
    REQUIRE(!is_stale(command->events[i].event), "the list uses a destroyed event");
  return OK;
}

ze_result_t check_executable(const Object *context, const Device *device, uint32_t ordinal, uint32_t count,
                             ze_command_list_handle_t *lists) {
  for (uint32_t i = 0; i < count; i++) {
    LIVE(List, list, lists[i], LIST);
    REQUIRE(!list->engine, "an immediate list cannot be executed");
    REQUIRE(list->closed, "the list is not closed");
    REQUIRE(list->object.context == context, "the list belongs to another context");
    REQUIRE(list->device == device && list->ordinal == ordinal, "the list is for another device or queue group");
    REQUIRE(!list->object.uses || setting("ZE_TEST_ALLOW_REEXECUTE", 0), "the list is still executing");
    for (const Command *command = list->first; command; command = command->next) TRY(check_references(command));
  }
  return OK;
}

static ze_result_t queue_create(ze_context_handle_t context_handle, ze_device_handle_t device_handle,
                                const ze_command_queue_desc_t *desc, ze_command_queue_handle_t *out) {
  LOCKED;
  LIVE(Object, context, context_handle, CONTEXT);
  LIVE(Device, device, device_handle, DEVICE);
  Queue *queue = object_create(QUEUE, sizeof *queue, context);
  queue->device = device;
  queue->engine = engine_start(device);
  queue->ordinal = desc->ordinal;
  queue->synchronous = desc->mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS;
  *out = (ze_command_queue_handle_t)queue;
  return OK;
}

static ze_result_t queue_destroy(ze_command_queue_handle_t handle) {
  LOCKED;
  LIVE(Queue, queue, handle, QUEUE);
  REQUIRE(engine_idle(queue->engine), "the queue has unfinished work");
  engine_stop(queue->engine);
  object_destroy(&queue->object);
  return OK;
}

static ze_result_t queue_execute(ze_command_queue_handle_t handle, uint32_t count, ze_command_list_handle_t *lists,
                                 ze_fence_handle_t fence_handle) {
  LOCKED;
  LIVE(Queue, queue, handle, QUEUE);
  TRY(check_executable(queue->object.context, queue->device, queue->ordinal, count, lists));
  if (fence_handle) {
    LIVE(Fence, fence, fence_handle, FENCE);
    REQUIRE(fence->queue == &queue->object, "the fence belongs to another queue");
    REQUIRE(!fence->done && !fence->object.uses, "the fence has not been reset");
  }
  engine_execute(queue->engine, count, lists, (Fence *)fence_handle);
  return queue->synchronous ? engine_wait(queue->engine, UINT64_MAX) : OK;
}

static ze_result_t queue_wait(ze_command_queue_handle_t handle, uint64_t timeout_ns) {
  LOCKED;
  LIVE(Queue, queue, handle, QUEUE);
  return engine_wait(queue->engine, timeout_ns);
}

static ze_result_t fence_create(ze_command_queue_handle_t handle, const ze_fence_desc_t *desc, ze_fence_handle_t *out) {
  LOCKED;
  LIVE(Queue, queue, handle, QUEUE);
  Fence *fence = object_create(FENCE, sizeof *fence, queue->object.context);
  fence->queue = &queue->object;
  fence->engine = queue->engine;
  fence->done = desc->flags & ZE_FENCE_FLAG_SIGNALED;
  *out = (ze_fence_handle_t)fence;
  return OK;
}

static ze_result_t fence_reset(ze_fence_handle_t handle) {
  LOCKED;
  LIVE(Fence, fence, handle, FENCE);
  REQUIRE(!fence->object.uses, "the fence is in use");
  fence->done = false;
  return OK;
}

static ze_result_t fence_destroy(ze_fence_handle_t handle) {
  TRY(fence_reset(handle));
  LOCKED;
  object_destroy((Object *)handle);
  return OK;
}

static ze_result_t fence_wait(ze_fence_handle_t handle, uint64_t timeout_ns) {
  LOCKED;
  LIVE(Fence, fence, handle, FENCE);
  AWAIT(fence->done, timeout_ns);
  flush_engine_output(fence->engine);
  return OK;
}

static ze_result_t fence_status(ze_fence_handle_t handle) {
  LOCKED;
  LIVE(Fence, fence, handle, FENCE);
  return fence->done ? OK : ZE_RESULT_NOT_READY;
}

ze_result_t zeGetCommandQueueProcAddrTable(ze_api_version_t version, ze_command_queue_dditable_t *table) {
  table->pfnCreate = queue_create;
  table->pfnDestroy = queue_destroy;
  table->pfnExecuteCommandLists = queue_execute;
  table->pfnSynchronize = queue_wait;
  return OK;
}

ze_result_t zeGetFenceProcAddrTable(ze_api_version_t version, ze_fence_dditable_t *table) {
  table->pfnCreate = fence_create;
  table->pfnDestroy = fence_destroy;
  table->pfnReset = fence_reset;
  table->pfnHostSynchronize = fence_wait;
  table->pfnQueryStatus = fence_status;
  return OK;
}
