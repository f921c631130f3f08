// Event pools and events, as the host sees them.
#include "driver.h"
#include <unistd.h>

typedef struct Pool {
  Object object;
  ze_event_pool_flags_t flags;
  bool counter_based;
  uint32_t size, mapped_on;
  Device *device;
  Event **events;
  struct Pool *opened_from;
} Pool;

// Good only in the process that made it, which is enough to show a profiler a pool that it did not see created.
typedef struct {
  Pool *pool;
  pid_t pid;
} IpcHandle;

void signal_set_untimed(Signal *signal, bool done) {
  const ze_kernel_timestamp_data_t poison = {POISON_TICKS, 2ull * POISON_TICKS};
  signal->stamps = (ze_kernel_timestamp_result_t){poison, poison};
  signal->done = done;
}

Signal *signal_create(bool done) {
  Signal *signal = allocate(sizeof *signal);
  signal->references = 1;
  signal_set_untimed(signal, done);
  return signal;
}

void signal_release(Signal *signal) {
  if (!--signal->references) free(signal);
}

static Pool *new_pool(Object *context, ze_event_pool_flags_t flags, uint32_t size) {
  Pool *pool = object_create(POOL, sizeof *pool, context);
  pool->flags = flags;
  pool->size = size;
  // event/event.cpp, EventPool::initialize: a pool without a list of devices is on all, and belongs to the first.
  pool->device = first_device();
  pool->mapped_on = UINT32_MAX;
  pool->events = allocate(size * sizeof *pool->events);
  return pool;
}

static ze_result_t pool_create(ze_context_handle_t handle, const ze_event_pool_desc_t *desc, uint32_t device_count,
                               ze_device_handle_t *devices, ze_event_pool_handle_t *out) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  bool plain = desc->flags & ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP, mapped = desc->flags & POOL_MAPPED_TIMESTAMP;
  REQUIRE(desc->count, "the pool is empty");
  REQUIRE(!(plain && mapped), "both kinds of timestamp are asked for");
  REQUIRE(!(desc->flags & ZE_EVENT_POOL_FLAG_IPC) || !(plain || mapped), "an IPC pool cannot have timestamps");
  Pool *pool = new_pool(context, desc->flags, desc->count);
  if (device_count) {
    pool->device = (Device *)devices[0];
    pool->mapped_on = 0;
  }
  for (uint32_t i = 0; i < device_count; i++) pool->mapped_on |= root_bit((Device *)devices[i]);
  for (const FlagsDesc *next = desc->pNext; next; next = next->pNext)
    pool->counter_based |= next->stype == STYPE_COUNTER_POOL;
  *out = (ze_event_pool_handle_t)pool;
  return OK;
}

static ze_result_t pool_destroy(ze_event_pool_handle_t handle) {
  LOCKED;
  LIVE(Pool, pool, handle, POOL);
  for (uint32_t i = 0; i < pool->size; i++) REQUIRE(!pool->events[i], "the pool still has events");
  free(pool->events);
  object_destroy(&pool->object);
  return OK;
}

static ze_result_t pool_share(ze_event_pool_handle_t handle, ze_ipc_event_pool_handle_t *out) {
  LOCKED;
  LIVE(Pool, pool, handle, POOL);
  REQUIRE(pool->flags & ZE_EVENT_POOL_FLAG_IPC, "not an IPC pool");
  memcpy(out->data, &(IpcHandle){pool, getpid()}, sizeof(IpcHandle));
  return OK;
}

static ze_result_t pool_open(ze_context_handle_t handle, ze_ipc_event_pool_handle_t ipc, ze_event_pool_handle_t *out) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  IpcHandle shared;
  memcpy(&shared, ipc.data, sizeof shared);
  if (shared.pid != getpid()) return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE;
  LIVE(Pool, original, shared.pool, POOL);
  Pool *pool = new_pool(context, original->flags, original->size);
  pool->opened_from = original;
  *out = (ze_event_pool_handle_t)pool;
  return OK;
}

static ze_result_t pool_flags(ze_event_pool_handle_t handle, ze_event_pool_flags_t *flags) {
  LOCKED;
  LIVE(Pool, pool, handle, POOL);
  *flags = pool->flags;
  return OK;
}

static ze_result_t event_create(ze_event_pool_handle_t handle, const ze_event_desc_t *desc, ze_event_handle_t *out) {
  LOCKED;
  LIVE(Pool, pool, handle, POOL);
  REQUIRE(object_is(pool->object.context, CONTEXT), "the pool's context was destroyed");
  REQUIRE(desc->index < pool->size, "the index is outside the pool");
  REQUIRE(!pool->events[desc->index], "another event has that index");
  Event *event = object_create(EVENT, sizeof *event, pool->object.context);
  event->pool = pool;
  event->index = desc->index;
  event->timestamps = pool->flags & (ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP | POOL_MAPPED_TIMESTAMP);
  event->host_visible = pool->flags & ZE_EVENT_POOL_FLAG_HOST_VISIBLE;
  event->counter_based = pool->counter_based;
  Event *twin = object_is(pool->opened_from, POOL) ? pool->opened_from->events[desc->index] : NULL;
  if (twin) twin->in_pool->references++;
  event->signal = event->in_pool = twin ? twin->in_pool : signal_create(event->counter_based);
  event->signal->references++;
  event->device = pool->device;
  event->mapped_on = pool->mapped_on;
  // event/event_impl.inl, Event::create.
  if (pool->flags & ZE_EVENT_POOL_FLAG_IPC) event->conversion = NEVER_CONVERTED;
  pool->events[desc->index] = event;
  *out = (ze_event_handle_t)event;
  return OK;
}

ze_result_t counter_event_create(ze_context_handle_t handle, ze_device_handle_t device, const CounterEventDesc *desc,
                                 ze_event_handle_t *out) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  // event/event.cpp, counterBasedCreate: the description is optional.
  static const CounterEventDesc usual = {.flags = COUNTER_IMMEDIATE | COUNTER_REGULAR | COUNTER_HOST_VISIBLE};
  if (!desc) desc = &usual;
  bool timestamps = desc->flags & (COUNTER_TIMESTAMP | COUNTER_MAPPED_TIMESTAMP);
  REQUIRE(!timestamps || !(desc->flags & COUNTER_IPC), "an IPC event cannot have timestamps");
  Event *event = object_create(EVENT, sizeof *event, context);
  event->timestamps = timestamps;
  event->host_visible = desc->flags & COUNTER_HOST_VISIBLE;
  event->counter_based = true;
  event->device = (Device *)device;
  event->signal = signal_create(true);
  *out = (ze_event_handle_t)event;
  return OK;
}

static ze_result_t event_destroy(ze_event_handle_t handle) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  REQUIRE(event->counter_based || !event->signal->uses, "the event is in use");
  if (event->pool) event->pool->events[event->index] = NULL;
  signal_release(event->signal);
  if (event->in_pool) signal_release(event->in_pool);
  object_destroy(&event->object);
  return OK;
}

static ze_result_t event_signal(ze_event_handle_t handle) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  REQUIRE(!event->counter_based, "the host cannot signal a counter-based event");
  if (event->conversion == CONVERTED) return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE;
  REQUIRE(!event->signal->done || !setting("ZE_TEST_STRICT_SIGNALS", 0), "the event is already signalled");
  signal_set_untimed(event->signal, true);
  announce_change();
  return OK;
}

static ze_result_t event_reset(ze_event_handle_t handle) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  REQUIRE(!event->counter_based, "a counter-based event cannot be reset");
  // Resetting a signalled event is allowed even so: later work may be held back until the host has done it.
  REQUIRE(event->signal->done || !event->signal->pending_signals, "a submitted command has yet to signal the event");
  undo_conversion(event);
  signal_set_untimed(event->signal, false);
  return OK;
}

static ze_result_t await_signal(Event *event, uint64_t timeout_ns) {
  REQUIRE(event->host_visible, "the event is not host-visible");
  AWAIT(!object_is(event, EVENT) || event->signal->done, timeout_ns);
  REQUIRE(object_is(event, EVENT), "the event was destroyed during the wait");
  return OK;
}

// event/event_impl.inl, hostSynchronize.
static ze_result_t event_wait(ze_event_handle_t handle, uint64_t timeout_ns) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  REQUIRE(!graph_that_captured(event), "the event is being captured");
  if (!timeout_ns) spin_if_pending(event, WAITS_NO_TIME);
  TRY(await_signal(event, timeout_ns));
  Reference kernel = event->prints;
  event->prints = (Reference){0};
  if (kernel.object && kernel.object->serial == kernel.serial) flush_kernel_output((Kernel *)kernel.object);
  return OK;
}

static ze_result_t event_status(ze_event_handle_t handle) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  spin_if_pending(event, ASKS_STATUS);
  return await_signal(event, 0);
}

static ze_result_t event_timestamps(ze_event_handle_t handle, ze_kernel_timestamp_result_t *out) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  if (is_npu(event->device)) return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE;
  REQUIRE(event->timestamps, "the event has no timestamps");
  spin_if_pending(event, ASKS_STAMPS);
  REQUIRE(object_is(event, EVENT), "the event was destroyed during the query");
  if (!event->signal->done) return ZE_RESULT_NOT_READY;
  *out = event->signal->stamps;
  return OK;
}

static ze_result_t event_pool(ze_event_handle_t handle, ze_event_pool_handle_t *pool) {
  LOCKED;
  LIVE(Event, event, handle, EVENT);
  *pool = (ze_event_pool_handle_t)event->pool;
  return OK;
}

ze_result_t zeGetEventPoolProcAddrTable(ze_api_version_t version, ze_event_pool_dditable_t *table) {
  table->pfnCreate = pool_create;
  table->pfnDestroy = pool_destroy;
  table->pfnGetIpcHandle = pool_share;
  table->pfnOpenIpcHandle = pool_open;
  table->pfnCloseIpcHandle = pool_destroy;
  SET_NEWER(9, 7, pool_flags);
  return OK;
}

ze_result_t zeGetEventProcAddrTable(ze_api_version_t version, ze_event_dditable_t *table) {
  table->pfnCreate = event_create;
  table->pfnDestroy = event_destroy;
  table->pfnHostSignal = event_signal;
  table->pfnHostReset = event_reset;
  table->pfnHostSynchronize = event_wait;
  table->pfnQueryStatus = event_status;
  table->pfnQueryKernelTimestamp = event_timestamps;
  SET_NEWER(9, 8, event_pool);
  SET_NEWER(15, 11, counter_event_create);
  return OK;
}
