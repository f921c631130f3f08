// What is known about each of the program's handles, in tables that are read and written without a lock.
// A segment is released by `newest`, and an entry by its `references`, for those who walk a table. A look-up needs
// neither: the program has passed the handle to this thread, in order, after the call that entered it.
#pragma once
#include "../trace/writer.h"

struct object {
  const void *handle;
  // The owning API's own state.
  void *state;
  uint32_t id;
  // The program's references. At zero the entry can still be found, until another handle needs the place.
  int32_t references;
  uint32_t name;
  uint8_t backend;
  uint8_t flags;
  // The function that made it; 0 for what the program need not release.
  uint16_t function;
};

// A hash table of 2^(64 - shift) + OBJECT_PROBES entries. Under --stacks, the stack that made each follows them.
struct segment {
  struct segment *older;
  uint32_t shift;
  _Alignas(sizeof(struct object)) struct object entries[];
};

// Entries never move, so a table grows by a larger segment. New entries go to the newest, which is searched first.
struct object_table {
  struct segment *newest;
};

extern struct segment empty_segment;
#define EMPTY_OBJECT_TABLE                                                                                             \
  { &empty_segment }

enum { OBJECT_PROBES = 16 };

static ALWAYS_INLINE struct object *first_probe(struct segment *segment, const void *handle) {
  return &segment->entries[scramble((uintptr_t)handle) >> segment->shift];
}

struct object *object_search(struct segment *newest, const void *handle);

static ALWAYS_INLINE struct object *object_find(const struct object_table *table, const void *handle) {
  if (UNLIKELY(!handle)) return NULL;
  struct segment *newest = LOAD(table->newest);
  struct object *first = first_probe(newest, handle);
  return LIKELY(LOAD(first->handle) == handle) ? first : object_search(newest, handle);
}

// Enters a new object with one reference, in place of an earlier one at its address. NULL, and counted, without memory.
struct object *object_add(struct object_table *table, struct object description);

// Visits each entry that the program holds a reference to.
void object_visit_held(const struct object_table *table, void (*visit)(const struct object *object, uint32_t stack));
// Under --stacks, where the entry's stack is kept.
uint32_t *object_stack(const struct object_table *table, const struct object *object);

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
struct object *adopt_created(struct call *call, struct object_table *table, const void *handle);
