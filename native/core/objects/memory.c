#include "memory.h"
#include "../trace/commands.h"
#include <stdlib.h>

struct object_table memory_keys = EMPTY_OBJECT_TABLE;

struct allocation *memory_find(const void *key) {
  const struct object *entry = object_find(&memory_keys, key);
  return entry && !object_is_released(entry) ? LOAD(entry->state) : NULL;
}

// Returns the id of the allocation whose bytes this has freed, or 0. The caller holds the lock.
static uint32_t drop_key(const void *key, uint64_t ticks) {
  struct allocation *allocation = memory_find(key);
  if (!allocation || allocation->made_ticks > ticks) return 0;
  object_release(object_find(&memory_keys, key));
  struct allocation *owner = allocation->owner;
  if (allocation->host_start) allocation_remove_host(allocation->host_start, owner->id);
  if (owner != allocation) free(allocation);
  if (--owner->holders) return 0;
  uint32_t id = owner->id;
  free(owner->contents);
  free(owner);
  return id;
}

static void drop_and_record(const void *key, uint64_t ticks) {
  os_lock();
  struct deallocation_record record = {.id = drop_key(key, ticks), .ticks = ticks};
  os_unlock();
  if (record.id && writer.tid && !trace_has_stopped())
    writer_append(RECORD_TYPE_DEALLOCATION, &record, WORDS_OF(record));
}

void memory_remove(const void *key, uint64_t ticks) {
  // Most keys that are unknown can be told without the lock.
  if (object_find(&memory_keys, key)) drop_and_record(key, ticks);
}

void memory_add(const struct call *call, const void *key, const void *viewed, struct allocation description) {
  // The thread that has freed this key's last allocation may not have got so far as to say it.
  memory_remove(key, call->end);
  bool is_address = description.flags & MEMORY_FLAG_ADDRESS;
  uint32_t stack = stack_of_maker(call_function(call));
  struct allocation *allocation = malloc(sizeof *allocation);
  struct object entry = {.handle = key, .state = allocation, .id = is_address ? next_id() : call->object};
  os_lock();
  struct object *added = allocation ? object_add(&memory_keys, entry) : NULL;
  if (added) {
    if (is_address) STORE(added->function, call_function(call));
    if (capture_options() & CAPTURE_FLAG_STACKS) *object_stack(&memory_keys, added) = stack;
    const struct allocation *parent = memory_find(viewed);
    *allocation = description;
    allocation->owner = parent ? parent->owner : allocation;
    allocation->owner->holders++;
    allocation->id = entry.id;
    allocation->made_ticks = call->end;
    if (viewed) allocation->bytes = 0;
    STORE(added->name, viewed && !parent ? 0 : allocation->owner->id);
    STORE(added->flags, (uint8_t)allocation->owner->flags);
  }
  os_unlock();
  if (is_address) allocation_add(key, description.bytes, (struct place){entry.id, (uint16_t)description.flags});
  if (!added) return free(allocation);
  struct allocation_record record = {.id = entry.id,
                                     .function = call_function(call),
                                     .device = description.device,
                                     .flags = description.flags,
                                     .stack = stack,
                                     .bytes = description.bytes,
                                     .ticks = call->end};
  if (!viewed && writer.tid && !trace_has_stopped()) writer_append(RECORD_TYPE_ALLOCATION, &record, WORDS_OF(record));
}

void memory_note_host_range(const void *key, const void *start, size_t bytes) {
  struct place place = place_of(key);
  if (!place.id || (place_at(start).id == place.id && place_at((const char *)start + bytes - 1).id == place.id)) return;
  os_lock();
  struct allocation *allocation = memory_find(key);
  if (allocation) {
    if (allocation->host_start) allocation_remove_host(allocation->host_start, place.id);
    allocation->host_start = start;
    bytes = MAX(bytes, allocation->bytes);
  }
  os_unlock();
  if (allocation) allocation_add(start, bytes, place);
}
