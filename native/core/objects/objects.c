#include "objects.h"
#include "../stacks/stacks.h"
#include "../trace/commands.h"

// The reference count of an entry while it is being filled in.
enum { CLAIMED = INT32_MAX / 2 };

// Which pages of the tables have been used, so that a walk need not fault in the others. Pages may share a mark.
static bool used_pages[1 << 14];

static bool *mark_of(const struct object *object) {
  return &used_pages[(uintptr_t)object / PAGE_BYTES % COUNT_OF(used_pages)];
}

const struct object *object_next_held(const struct object_table *table, const struct object *previous) {
  size_t index = previous ? (size_t)(previous - table->entries) + 1 : 0;
  while (index < (size_t)1 << table->bits) {
    const struct object *object = &table->entries[index];
    bool is_used = LOAD(*mark_of(object));
    int32_t references = is_used ? LOAD(object->references) : 0;
    if (references > 0 && references < CLAIMED / 2) return object;
    index += is_used ? 1 : (PAGE_BYTES - (uintptr_t)object % PAGE_BYTES + sizeof *object - 1) / sizeof *object;
  }
  return NULL;
}

uint32_t stack_of_maker(uint32_t function) {
  if (LIKELY(!(capture_options() & CAPTURE_FLAG_STACKS))) return 0;
  bool is_open = (writer.slot->open_call & ((1u << FUNCTION_BITS) - 1)) == function;
  // Any result but 0 asks for a stack, whatever the function.
  return is_open || call_was_in_pause() ? stack_of_call(function, 1) : writer.stack;
}

static bool claim(struct object *object, const void *handle) {
  int32_t references = LOAD(object->references);
  if (references > CLAIMED / 2) return false;
  // A live entry at a new object's address was freed in a way that we did not see.
  if (references > 0 && LOAD(object->handle) != handle) return false;
  return REPLACE(object->references, references, CLAIMED);
}

struct object *object_add(const struct object_table *table, struct object description) {
  for (size_t step = 0; step < OBJECT_PROBES; step++) {
    struct object *object = object_probe(table, description.handle, step);
    if (!claim(object, description.handle)) {
      // Another thread has taken over a dead entry of this address, which must not answer in place of ours meanwhile.
      const void *stale = description.handle;
      if (LOAD(object->handle) == stale) REPLACE(object->handle, stale, object);
      continue;
    }
    if (UNLIKELY(!LOAD(object->handle))) STORE(*mark_of(object), true);
    if (UNLIKELY(capture_options() & CAPTURE_FLAG_STACKS) && description.function)
      table->stacks[object - table->entries] = stack_of_maker(description.function);
    STORE(object->handle, description.handle);
    STORE(object->function, description.function);
    STORE(object->state, description.state);
    STORE(object->id, description.id);
    STORE(object->name, description.name);
    STORE(object->backend, description.backend);
    STORE(object->flags, description.flags);
    STORE(object->references, 1);
    return object;
  }
  trace_count_loss(LOSS_CODE_UNTRACKED_OBJECT);
  return NULL;
}

struct object *adopt_created(struct call *call, const struct object_table *table, const void *handle) {
  call->object = next_id();
  return object_add(
      table, (struct object){
                 .handle = handle, .id = call->object, .backend = call_backend(call), .function = call_function(call)});
}

static uint32_t backends_in_use;

void backend_note_in_use(enum backend_code backend) {
  __atomic_or_fetch(&backends_in_use, 1u << backend, __ATOMIC_ACQ_REL);
}

enum backend_code backend_of_unknown(const void *handle) {
  uint32_t in_use = LOAD(backends_in_use);
  return handle && __builtin_popcount(in_use) == 1 ? __builtin_ctz(in_use) : BACKEND_CODE_HOST;
}
