// Events of our own, made in blocks for each context and used again and again.
#include "tracking.h"
#include <stdlib.h>

enum { BLOCK_EVENTS = 256, MOST_BLOCKS = 1024 };

struct block {
  // NULL once the context is gone. The block then lasts until its last event is released.
  struct context *context;
  struct block *next;
  handle pool;
  struct ze_stamps *snapshots;
  uint32_t made, taken;
  struct own_event events[BLOCK_EVENTS];
};

struct context {
  handle handle;
  struct block *blocks;
  struct own_event *spare;
};

static uint32_t blocks_alive;

// A driver's default context is never seen to be created.
static struct context *context_behind(handle subject) {
  struct object *object = object_find(&handles, subject);
  struct context *context = state_in(object, ROLE_CONTEXT);
  if (context) return context;
  if (!object || object_is_released(object)) object = add_unseen(subject, ROLE_CONTEXT, backend_of_unknown(subject));
  context = object ? calloc(1, sizeof *context) : NULL;
  if (!context) return NULL;
  context->handle = subject;
  // A new id makes it this process's own, after a fork too.
  if (LOAD(object->flags)) STORE(object->id, next_id());
  set_state(object, ROLE_CONTEXT, context);
  return context;
}

static struct block *add_block(struct context *context) {
  struct ze_pool description = {STYPE_POOL, NULL, POOL_HOST_VISIBLE | POOL_TIMESTAMPS, BLOCK_EVENTS};
  struct block *block = blocks_alive < MOST_BLOCKS ? calloc(1, sizeof *block) : NULL;
  if (!block || loader.zeEventPoolCreate(context->handle, &description, 0, NULL, &block->pool)) {
    free(block);
    return NULL;
  }
  blocks_alive++;
  block->context = context;
  block->next = context->blocks;
  return context->blocks = block;
}

static struct own_event *make_event(struct context *context) {
  struct block *block = context->blocks && context->blocks->made < BLOCK_EVENTS ? context->blocks : add_block(context);
  if (!block) return NULL;
  struct own_event *own = &block->events[block->made];
  struct ze_event description = {STYPE_EVENT, NULL, block->made, SCOPE_HOST, 0};
  if (loader.zeEventCreate(block->pool, &description, &own->handle)) return NULL;
  block->made++;
  own->block = block;
  return own;
}

static struct ze_stamps *snapshot_room(const struct own_event *own) {
  struct block *block = own->block;
  struct ze_flags description = {.stype = STYPE_HOST_MEMORY};
  void *memory;
  if (!block->snapshots && !loader.zeMemAllocHost(block->context->handle, &description,
                                                  BLOCK_EVENTS * sizeof *block->snapshots, 64, &memory))
    block->snapshots = memory;
  return block->snapshots ? &block->snapshots[own - block->events] : NULL;
}

struct own_event *take_own_event(handle subject, bool for_snapshot) {
  struct context *context = context_behind(subject);
  struct own_event *own = !context ? NULL : context->spare ? context->spare : make_event(context);
  if (!own) return NULL;
  context->spare = own->next;
  *own = (struct own_event){.handle = own->handle, .block = own->block, .references = 1};
  own->block->taken++;
  if (for_snapshot) own->snapshot = snapshot_room(own);
  if (!for_snapshot || own->snapshot) return own;
  release_own(own);
  return NULL;
}

static bool may_be_pending(const struct own_event *own) {
  return own->is_abandoned && loader.zeEventQueryStatus(own->handle) != ZE_OK;
}

void release_own(struct own_event *own) {
  if (!own || --own->references) return;
  struct block *block = own->block;
  block->taken--;
  if (!block->context) {
    if (!block->taken) free(block);
  } else if (!may_be_pending(own) && !loader.zeEventHostReset(own->handle)) {
    own->is_abandoned = false;
    own->next = block->context->spare;
    block->context->spare = own;
  }
}

static void destroy_block(struct block *block) {
  bool is_idle = true;
  for (struct own_event *own = block->events; own < block->events + block->made; own++) {
    if (may_be_pending(own))
      is_idle = false;
    else
      loader.zeEventDestroy(own->handle);
    own->handle = NULL;
  }
  if (is_idle) loader.zeEventPoolDestroy(block->pool);
  if (is_idle && block->snapshots) loader.zeMemFree(block->context->handle, block->snapshots);
  blocks_alive--;
  block->context = NULL;
  if (!block->taken) free(block);
}

void destroy_own_events(handle subject) {
  struct object *object = object_find(&handles, subject);
  struct context *context = state_in(object, ROLE_CONTEXT);
  if (!context) return;
  for (struct block *block = context->blocks, *next; block; block = next) {
    next = block->next;
    destroy_block(block);
  }
  set_state(object, ROLE_CONTEXT, NULL);
  free(context);
}
