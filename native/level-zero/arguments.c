#include "arguments.h"
#include "handles.h"

struct known_handle identify_level_zero_handle(const void *handle) {
  const struct object *event = object_find(&events, handle),
                      *object = later_object(object_find(&handles, handle), event);
  if (!object) return (struct known_handle){0};
  uint32_t id = LOAD(object->id), name = LOAD(object->name);
  if (object == event) return (struct known_handle){name ? name : id, 0, !object_is_released(object)};
  return (struct known_handle){id, name, !object_is_released(object)};
}

void keep_first_id(const void *event) {
  struct object *object = object_find(&events, event);
  if (object && !LOAD(object->name)) STORE(object->name, LOAD(object->id));
}

bool is_chain_readable(const struct ze_flags *link) {
  // A longer chain is a loop.
  enum { MOST_LINKS = 64 };
  if (!is_null_or_readable(link, sizeof *link)) return false;
  for (int links = 0; link && links < MOST_LINKS; links++) {
    link = link->next;
    if (!is_null_or_readable(link, offsetof(struct ze_flags, flags))) return false;
  }
  return !link;
}
