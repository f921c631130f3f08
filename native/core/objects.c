#include "objects.h"
#include "commands.h"

// The reference count of an entry while it is being filled in.
enum { CLAIMED = INT32_MAX / 2 };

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
    STORE(object->handle, description.handle);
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
  return object_add(table, (struct object){.handle = handle, .id = call->object, .backend = call_backend(call)});
}

static uint32_t backends_in_use;

void backend_note_in_use(enum backend_code backend) {
  __atomic_or_fetch(&backends_in_use, 1u << backend, __ATOMIC_ACQ_REL);
}

enum backend_code backend_of_unknown(const void *handle) {
  uint32_t in_use = LOAD(backends_in_use);
  return handle && __builtin_popcount(in_use) == 1 ? __builtin_ctz(in_use) : BACKEND_CODE_HOST;
}
