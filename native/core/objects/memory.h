// The memory that the program has asked for, by handle or address. All of this belongs inside AS_OWN_WORK.
#pragma once
#include "allocations.h"
#include "objects.h"

struct allocation {
  uint64_t bytes;
  // A device record's id; 0 for none.
  uint16_t device;
  // A set of memory_flag.
  uint32_t flags;
  // Kernels may not write through this handle.
  bool is_read_only;

  // The rest is set by memory_add. A view, such as a sub-buffer, keeps its `owner` alive and has no bytes of its own.
  struct allocation *owner;
  uint32_t id, holders;
  uint64_t made_ticks;
  // The host memory that a handle has been seen to stand for, if any.
  const void *host_start;
  // Under --hash-transfers; see uploads.c.
  struct contents *contents;
  bool is_exposed;
};

// Follows the record of the call that made `key`, which is an address if `flags` say so. `viewed` may be NULL.
void memory_add(const struct call *call, const void *key, const void *viewed, struct allocation description);
// `ticks` is when the call that frees it began. By its end, the key may be another thread's new allocation.
void memory_remove(const void *key, uint64_t ticks);

// For a handle whose memory lives on the host, at this address.
void memory_note_host_range(const void *key, const void *start, size_t bytes);

// The caller holds the lock. NULL for an unknown key.
struct allocation *memory_find(const void *key);
// Only the entries of addresses have a function: a handle has another entry in its API's table.
extern struct object_table memory_keys;

// Where a handle's memory lives; a view has the place of its owner. Its entry has the id as its name, and the flags.
static inline struct place place_of(const void *key) {
  const struct object *entry = object_find(&memory_keys, key);
  if (!entry || object_is_released(entry)) return (struct place){0};
  return (struct place){LOAD(entry->name), LOAD(entry->flags), true};
}
