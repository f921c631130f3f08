#include "objects.h"
#include "../stacks/stacks.h"
#include "../trace/commands.h"

// The reference count of an entry while it is being filled in.
enum { CLAIMED = INT32_MAX / 2 };

enum { FIRST_BITS = 10, GROWTH_BITS = 2, MOST_BITS = 26 };

// Lets a search of a table without entries take the usual path.
struct segment empty_segment = {.shift = 63, .entries = {{0}, {0}}};

static size_t entry_count(unsigned shift) { return ((size_t)1 << (64 - shift)) + OBJECT_PROBES; }

NEVER_INLINE struct object *object_search(struct segment *newest, const void *handle) {
  for (struct segment *segment = newest; segment != &empty_segment; segment = segment->older) {
    for (struct object *object = first_probe(segment, handle), *end = object + OBJECT_PROBES; object < end; object++) {
      const void *found = LOAD(object->handle);
      if (found == handle) return object;
      if (!found) break;
    }
  }
  return NULL;
}

uint32_t *object_stack(const struct object_table *table, const struct object *object) {
  struct segment *segment = LOAD(table->newest);
  while (object < segment->entries || object >= segment->entries + entry_count(segment->shift))
    segment = segment->older;
  return (uint32_t *)(segment->entries + entry_count(segment->shift)) + (object - segment->entries);
}

void object_visit_held(const struct object_table *table, void (*visit)(const struct object *, uint32_t)) {
  bool has_stacks = capture_options() & CAPTURE_FLAG_STACKS;
  for (const struct segment *segment = LOAD(table->newest); segment != &empty_segment; segment = segment->older) {
    for (size_t index = 0; index < entry_count(segment->shift); index++) {
      const struct object *object = &segment->entries[index];
      int32_t references = LOAD(object->references);
      // An entry whose address has passed to a newer one was freed in a way that we did not see.
      if (references > 0 && references < CLAIMED / 2 && object_find(table, LOAD(object->handle)) == object)
        visit(object, has_stacks ? *object_stack(table, object) : 0);
    }
  }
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

static struct object *claim_in(struct segment *segment, const void *handle) {
  if (UNLIKELY(segment == &empty_segment)) return NULL;
  for (struct object *object = first_probe(segment, handle), *end = object + OBJECT_PROBES; object < end; object++) {
    if (claim(object, handle)) return object;
    // Another thread is reusing a dead entry that still has this handle. Until it has, look-ups must not find that one.
    const void *stale = handle;
    if (LOAD(object->handle) == stale) REPLACE(object->handle, stale, object);
  }
  return NULL;
}

// True if the table now has a newer segment than `full`, which may be another thread's.
static COLD bool grow(struct object_table *table, struct segment *full) {
  unsigned shift = full == &empty_segment ? 64 - FIRST_BITS : full->shift - GROWTH_BITS;
  size_t stack_bytes = capture_options() & CAPTURE_FLAG_STACKS ? sizeof(uint32_t) : 0;
  size_t bytes = sizeof *full + entry_count(shift) * (sizeof(struct object) + stack_bytes);
  struct segment *larger = shift >= 64 - MOST_BITS ? os_map_zeros(bytes) : NULL;
  if (!larger) return false;
  *larger = (struct segment){full, shift};
  if (!REPLACE(table->newest, full, larger)) os_unmap_zeros(larger, bytes);
  return true;
}

struct object *object_add(struct object_table *table, struct object description) {
  struct object *object;
  for (struct segment *newest; !(object = claim_in(newest = LOAD(table->newest), description.handle));) {
    if (grow(table, newest)) continue;
    trace_count_loss(LOSS_CODE_UNTRACKED_OBJECT);
    return NULL;
  }
  if (UNLIKELY(capture_options() & CAPTURE_FLAG_STACKS) && description.function)
    *object_stack(table, object) = stack_of_maker(description.function);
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

struct object *adopt_created(struct call *call, struct object_table *table, const void *handle) {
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
