#include "callbacks.h"
#include "../core/routes.h"
#include "../core/trace/callbacks.h"
#include "objects.h"

// A callback that our own work sets off may find our tables half changed, so it stays untraced.
static void on_event ROUTED(cl_event event, cl_int status, void *user) {
  event_notify notify = ROUTE_TARGET;
  if (!writer_is_free()) return notify(event, status, user);
  const struct object *object = status <= CL_COMPLETE ? object_find(&resources, event) : NULL;
  struct callback callback = {CALLBACK_CODE_EVENT, object ? LOAD(object->id) : 0};
  callback_begin(&callback);
  notify(event, status, user);
  callback_end(&callback);
}

static void on_destruction ROUTED(cl_mem handle, void *user) {
  mem_notify notify = ROUTE_TARGET;
  if (!writer_is_free()) return notify(handle, user);
  struct callback callback = {CALLBACK_CODE_DESTRUCTOR};
  callback_begin(&callback);
  notify(handle, user);
  callback_end(&callback);
}

static void *watch(void *stand_in, void *notify) {
  // Each takes a route, and a program that makes functions as it runs must not use those up.
  static struct watched { void *stand_in, *notify, *route; } known[256];
  for (struct watched *entry = known; notify && entry < known + COUNT_OF(known); entry++) {
    void *route = LOAD(entry->route), *taken = NULL;
    if (route && entry->stand_in == stand_in && entry->notify == notify) return route;
    if (route || !REPLACE(entry->stand_in, taken, stand_in)) continue;
    entry->notify = notify;
    // Releases the entry's other fields.
    STORE(entry->route, route_through(stand_in, notify));
    return entry->route ? entry->route : notify;
  }
  return notify;
}

event_notify watch_event(event_notify notify) { return watch(on_event, notify); }
void *watch_destructor(void *notify) { return watch(on_destruction, notify); }
