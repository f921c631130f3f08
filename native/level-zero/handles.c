#include "handles.h"
#include "../core/objects/leaks.h"
#include "../core/trace/shared-stream.h"
#include <stdlib.h>

struct object_table handles = EMPTY_OBJECT_TABLE, events = EMPTY_OBJECT_TABLE;

__attribute__((constructor)) static void watch_tables(void) {
  leaks_watch(&handles);
  leaks_watch(&events);
}

static uint32_t parents_last_id;

void forget_parents_handles(void) { parents_last_id = latest_id(); }

void set_state(struct object *object, enum role role, void *state) {
  STORE(object->state, state);
  STORE(object->flags, (uint8_t)role);
}

void *state_in(const struct object *object, enum role role) {
  if (!object || object_is_released(object) || LOAD(object->flags) != role) return NULL;
  bool is_parents = parents_last_id && role != ROLE_DEVICE && !id_is_after(LOAD(object->id), parents_last_id);
  return is_parents ? NULL : LOAD(object->state);
}

struct object *add_unseen(handle subject, enum role role, enum backend_code backend) {
  return object_add(table_for(role), (struct object){.handle = subject, .id = next_id(), .backend = backend});
}

void free_state(struct traced *traced) { free(traced->state); }
