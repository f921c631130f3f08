// What is known about each of the program's handles, in fixed tables that are read and written without a lock.
#pragma once
#include "../trace/writer.h"

struct object {
  const void *handle;
  // The owning API's own state.
  void *state;
  uint32_t id;
  // The program's references. At zero the entry still answers, until another handle needs the place.
  int32_t references;
  uint32_t name;
  uint8_t backend;
  uint8_t flags;
  // The function that made it; 0 for what the program need not release.
  uint16_t function;
};

struct object_table {
  struct object *entries;
  unsigned bits;
  // Where each entry was made, under --stacks. NULL in a table whose entries have no function.
  uint32_t *stacks;
};

enum { OBJECT_PROBES = 32 };

static ALWAYS_INLINE struct object *object_probe(const struct object_table *table, const void *handle, size_t step) {
  size_t first = scramble((uintptr_t)handle) >> (64 - table->bits);
  return &table->entries[(first + step) & (((size_t)1 << table->bits) - 1)];
}

static ALWAYS_INLINE struct object *object_find(const struct object_table *table, const void *handle) {
  if (UNLIKELY(!handle)) return NULL;
  for (size_t step = 0; step < OBJECT_PROBES; step++) {
    struct object *object = object_probe(table, handle, step);
    const void *found = LOAD(object->handle);
    if (LIKELY(found == handle)) return object;
    if (!found) break;
  }
  return NULL;
}

// Enters a new object with one reference, in place of an earlier one at its address. NULL, and counted, when full.
struct object *object_add(const struct object_table *table, struct object description);

// The next entry that the program holds a reference to, from NULL on; NULL after the last.
const struct object *object_next_held(const struct object_table *table, const struct object *previous);

// The stack of the call to `function` that this thread is in, or has just recorded. 0 without --stacks.
// It may take the lock, as object_add then may for an entry that has a function.
uint32_t stack_of_maker(uint32_t function);

// Release before the driver does: afterwards the address may already be another thread's new object.
static inline void object_release(struct object *object) {
  if (object) ADD(object->references, -1);
}

static inline void object_retain(struct object *object) {
  if (object) ADD(object->references, 1);
}

static inline bool object_is_released(const struct object *object) { return object && LOAD(object->references) <= 0; }
static inline bool object_has(const struct object *object, uint8_t flag) {
  return object && LOAD(object->flags) & flag;
}

static inline void object_mark(struct object *object, uint8_t flag) {
  if (object) __atomic_or_fetch(&object->flags, flag, __ATOMIC_ACQ_REL);
}

// While all devices in use are of one type, a handle that is not in a table must be of that type too.
void backend_note_in_use(enum backend_code backend);
enum backend_code backend_of_unknown(const void *handle);

// Attributes a call to the object behind a handle, and returns that object.
static ALWAYS_INLINE struct object *act_on(struct call *call, const struct object_table *table, const void *handle) {
  struct object *object = object_find(table, handle);
  if (LIKELY(object)) call->object = LOAD(object->id);
  call->detail |= (LIKELY(object) ? LOAD(object->backend) : backend_of_unknown(handle)) << FUNCTION_BITS;
  return object;
}

// Enters what a call created, with the call's backend, and makes it the call's object.
struct object *adopt_created(struct call *call, const struct object_table *table, const void *handle);
