// Calls through the pointers of zeDriverGetExtensionFunctionAddress, which the tracing layer never sees.
#include "../core/interpose.h"
#include "../core/trace/shared-stream.h"
#include "handles.h"
#include <string.h>

// All these functions take only handles, pointers and whole numbers, so one signature serves for them all.
enum { MOST_ARGUMENTS = 9, MOST_EXTENSIONS = 64 };
typedef ze_status (*any_function)(handle, handle, handle, handle, handle, handle, handle, handle, handle);

struct extension {
  const struct function *function;
  any_function real;
};

// A loader with several drivers may wrap their handles. These functions go past it, and so take the driver's own.
static handle drivers_handle(handle subject, enum role role) {
  enum { LIST_HANDLE = 4, EVENT_HANDLE = 7 };
  handle unwrapped = subject;
  if (loader.zelLoaderTranslateHandle)
    loader.zelLoaderTranslateHandle(role == ROLE_EVENT ? EVENT_HANDLE : LIST_HANDLE, subject, &unwrapped);
  return unwrapped;
}

void add_alias(handle subject, enum role role) {
  handle unwrapped = drivers_handle(subject, role);
  struct object *alias = unwrapped == subject ? NULL : add_unseen(unwrapped, role, backend_of_unknown(subject));
  if (alias) set_state(alias, ROLE_HANDLE, subject);
}

void drop_alias(handle subject, enum role role) {
  handle unwrapped = drivers_handle(subject, role);
  if (unwrapped != subject) object_release(object_find(table_for(role), unwrapped));
}

static handle loaders_handle(handle subject, enum role role) {
  handle wrapped = state_in(object_find(table_for(role), subject), ROLE_HANDLE);
  return wrapped ? wrapped : subject;
}

static ze_status call_extension(handle a, handle b, handle c, handle d, handle e, handle f, handle g, handle h,
                                handle i) {
  const struct extension *extension = route_target;
  const struct function *function = extension->function;
  // The handlers see the loader's handles, and may change the events.
  handle seen[MOST_ARGUMENTS] = {a, b, c, d, e, f, g, h, i}, passed[MOST_ARGUMENTS];
  void *arguments[MOST_ARGUMENTS];
  memcpy(passed, seen, sizeof passed);
  for (int index = 0; index < MOST_ARGUMENTS; index++) arguments[index] = &seen[index];
  if (function->subject == ROLE_LIST) seen[0] = loaders_handle(a, ROLE_LIST);
  int signal = function->positions[ROLE_SIGNAL] - 1;
  handle programs_signal = signal < 0 ? NULL : (seen[signal] = loaders_handle(seen[signal], ROLE_EVENT));
  struct traced traced = {.has_unwrapped_signal = seen[0] != a && programs_signal && programs_signal == passed[signal]};
  bool is_traced = begin_direct_call(&traced, function, arguments);
  if (signal >= 0 && seen[signal] != programs_signal) passed[signal] = drivers_handle(seen[signal], ROLE_EVENT);
  int waits = function->positions[ROLE_WAIT_LIST] - 1;
  if (waits >= 0) passed[waits] = seen[waits];
  ze_status status = extension->real(passed[0], passed[1], passed[2], passed[3], passed[4], passed[5], passed[6],
                                     passed[7], passed[8]);
  if (is_traced) finish_direct_call(&traced, status);
  return status;
}

static void *route_extension(const struct function *function, any_function real) {
  static struct extension known[MOST_EXTENSIONS];
  struct extension *extension = known;
  os_lock();
  while (extension < known + MOST_EXTENSIONS && extension->real &&
         (extension->real != real || extension->function != function))
    extension++;
  bool has_room = extension < known + MOST_EXTENSIONS;
  if (has_room && !extension->real) *extension = (struct extension){function, real};
  os_unlock();
  return has_room ? route_through(call_extension, extension) : NULL;
}

void note_extension(struct traced *traced) {
  void **address = ARGUMENT(traced, void **, ADDRESS), *routed = NULL;
  const char *name = ARGUMENT(traced, const char *, NAME);
  if (!*address) return;
  for (const struct function *function = level_zero_functions;
       function < level_zero_functions + LEVEL_ZERO_FUNCTION_COUNT; function++)
    if (function->has_pointer && strcmp(function->name, name) == 0) routed = route_extension(function, *address);
  if (routed)
    *address = routed;
  else
    notice_add(NOTICE_CODE_UNTRACED_EXTENSION, name);
}
