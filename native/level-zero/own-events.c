// Events of our own, made in blocks for each context and device, and used again and again.
#include "tracking.h"
#include <stdlib.h>

enum { BLOCK_EVENTS = 256, MOST_BLOCKS = 1024, PINS_PER_RESET = 1024 };

struct block {
  // NULL once the context is gone. The block then lasts until its last event is released.
  struct store *store;
  struct block *next;
  handle pool;
  struct ze_stamps *snapshots;
  uint32_t made, taken;
  struct own_event events[BLOCK_EVENTS];
};

// What we keep for one device in one context.
struct store {
  handle context, device;
  struct block *blocks;
  struct own_event *spare;
  // A regular list that is never executed; see pin_event.
  handle pinning_list;
  uint32_t pins;
  struct store *next;
};

static uint32_t blocks_alive;

// A driver's default context is never seen to be created.
struct context *context_behind(handle subject) {
  struct object *object = object_find(&handles, subject);
  struct context *context = state_in(object, ROLE_CONTEXT);
  if (context) return context;
  if (!object || object_is_released(object)) object = add_unseen(subject, ROLE_CONTEXT, backend_of_unknown(subject));
  context = object ? calloc(1, sizeof *context) : NULL;
  if (!context) return NULL;
  // A new id makes it this process's own, after a fork too.
  if (LOAD(object->flags)) STORE(object->id, next_id());
  set_state(object, ROLE_CONTEXT, context);
  return context;
}

static struct store *store_for(handle subject, handle device) {
  struct context *context = context_behind(subject);
  struct store *store = context ? context->stores : NULL;
  while (store && store->device != device) store = store->next;
  if (store || !context || !(store = malloc(sizeof *store))) return store;
  *store = (struct store){.context = subject, .device = device, .next = context->stores};
  return context->stores = store;
}

// Intel's driver makes an event counter-based when an in-order immediate list is to signal it. If it has timestamps,
// every query of it then spins until the command ends, and a regular list that waits for it waits for ever. The driver
// never does that to an event that a regular list has been told to wait for, even a list that does not run.
bool pin_event(handle context, handle device, handle event) {
  struct store *store = store_for(context, device);
  if (!store) return false;
  if (!store->pinning_list &&
      loader.zeCommandListCreate(context, device, &(struct ze_list){STYPE_LIST}, &store->pinning_list)) {
    store->pinning_list = NULL;
    return false;
  }
  if (++store->pins % PINS_PER_RESET == 0) loader.zeCommandListReset(store->pinning_list);
  return !loader.zeCommandListAppendWaitOnEvents(store->pinning_list, 1, &event);
}

// The pool names its device, since the driver stamps a copy that the host performs by the clock of the pool's first.
static struct block *add_block(struct store *store) {
  struct ze_pool description = {STYPE_POOL, NULL, POOL_HOST_VISIBLE | POOL_TIMESTAMPS, BLOCK_EVENTS};
  struct block *block = blocks_alive < MOST_BLOCKS ? calloc(1, sizeof *block) : NULL;
  if (!block || loader.zeEventPoolCreate(store->context, &description, 1, &store->device, &block->pool)) {
    free(block);
    return NULL;
  }
  blocks_alive++;
  block->store = store;
  block->next = store->blocks;
  return store->blocks = block;
}

static bool create_handle(struct block *block, struct own_event *own) {
  struct ze_event description = {STYPE_EVENT, NULL, (uint32_t)(own - block->events), SCOPE_HOST, 0};
  *own = (struct own_event){.block = block};
  if (!loader.zeEventCreate(block->pool, &description, &own->handle)) return true;
  own->handle = NULL;
  return false;
}

static struct own_event *make_event(struct store *store) {
  struct block *block = store->blocks && store->blocks->made < BLOCK_EVENTS ? store->blocks : add_block(store);
  return block && create_handle(block, &block->events[block->made]) ? &block->events[block->made++] : NULL;
}

struct ze_stamps *allocate_stamps(handle context, size_t count) {
  struct ze_flags description = {.stype = STYPE_HOST_MEMORY};
  void *memory;
  return loader.zeMemAllocHost(context, &description, count * sizeof(struct ze_stamps), 64, &memory) ? NULL : memory;
}

static struct ze_stamps *snapshot_room(const struct own_event *own) {
  struct block *block = own->block;
  if (!block->snapshots) block->snapshots = allocate_stamps(block->store->context, BLOCK_EVENTS);
  return block->snapshots ? &block->snapshots[own - block->events] : NULL;
}

static bool is_fit_for(struct own_event *own, const struct list *list) {
  if (converts_events(list) && !own->is_pinned)
    own->is_pinned = pin_event(list->context, list->device->handle, own->handle);
  return own->is_pinned || !converts_events(list);
}

struct own_event *take_own_event(const struct list *list, enum purpose purpose) {
  struct store *store = store_for(list->context, list->device->handle);
  struct own_event *own = !store ? NULL : store->spare ? store->spare : make_event(store);
  if (!own) return NULL;
  store->spare = own->next;
  // A reset does not make the driver forget an earlier kernel, whose output a wait for the twin would flush.
  if (purpose == FOR_KERNELS_TWIN && own->may_print) {
    loader.zeEventDestroy(own->handle);
    if (!create_handle(own->block, own)) return NULL;
  }
  *own = (struct own_event){.handle = own->handle,
                            .block = own->block,
                            .references = 1,
                            .is_pinned = own->is_pinned,
                            .may_print = own->may_print};
  own->block->taken++;
  if (purpose == FOR_SNAPSHOT) own->snapshot = snapshot_room(own);
  if ((purpose != FOR_SNAPSHOT || own->snapshot) && is_fit_for(own, list)) return own;
  release_own(own);
  return NULL;
}

handle device_of_own(const struct own_event *own) { return own->block->store ? own->block->store->device : NULL; }

static bool may_be_pending(const struct own_event *own) {
  return own->is_abandoned && loader.zeEventQueryStatus(own->handle) != ZE_OK;
}

static bool reset_own(struct own_event *own) {
  if (may_be_pending(own) || loader.zeEventHostReset(own->handle)) return false;
  own->is_abandoned = false;
  return true;
}

bool reuse_own(struct own_event *own, const struct list *list) {
  return device_of_own(own) == list->device->handle && is_fit_for(own, list) && reset_own(own);
}

void release_own(struct own_event *own) {
  if (!own || --own->references) return;
  set_gate(own, NULL);
  struct block *block = own->block;
  if (!block) return;
  block->taken--;
  if (!block->store) {
    if (!block->taken) free(block);
  } else if (reset_own(own)) {
    own->next = block->store->spare;
    block->store->spare = own;
  }
}

static void destroy_block(struct block *block) {
  bool is_idle = true;
  for (struct own_event *own = block->events; own < block->events + block->made; own++) {
    if (may_be_pending(own))
      is_idle = false;
    else if (own->handle)
      loader.zeEventDestroy(own->handle);
    own->handle = NULL;
  }
  if (is_idle) loader.zeEventPoolDestroy(block->pool);
  if (is_idle && block->snapshots) loader.zeMemFree(block->store->context, block->snapshots);
  blocks_alive--;
  block->store = NULL;
  if (!block->taken) free(block);
}

static void destroy_store(struct store *store) {
  if (store->pinning_list) loader.zeCommandListDestroy(store->pinning_list);
  for (struct block *block = store->blocks, *next; block; block = next) {
    next = block->next;
    destroy_block(block);
  }
  free(store);
}

void destroy_own_events(handle subject) {
  struct object *object = object_find(&handles, subject);
  struct context *context = state_in(object, ROLE_CONTEXT);
  if (!context) return;
  for (struct store *store = context->stores, *next; store; store = next) {
    next = store->next;
    destroy_store(store);
  }
  set_state(object, ROLE_CONTEXT, NULL);
  free(context);
}
