// What Level Zero's commands mean for --hash-transfers. A regular list's take effect each time that it is executed.
#include "../core/objects/uploads.h"
#include "../core/objects/allocations.h"
#include "tracking.h"
#include <stdlib.h>

// The table reaches these handlers through the ones below.
void finish_append(struct traced *traced);
bool append_was_followed(void);
void finish_execution(struct traced *traced);
void signal_on_host(struct traced *traced);
void empty_list(struct traced *traced);
void leave_list(struct traced *traced);

enum effect_kind { NO_EFFECT, COPIES, OVERWRITES, RUNS_KERNEL, MAY_DO_ANYTHING };

struct effect {
  enum effect_kind kind;
  const void *to, *from;
  size_t bytes;
  // It, or something before it in its list, waits for an event, which the host may be the one to signal.
  bool is_held;
};

// One effect for each command of a list, since it was last reset. As the list itself, it is one thread's at a time.
struct script {
  size_t count, capacity;
  bool is_held, is_incomplete;
  struct effect *effects;
};

static struct object_table scripts = EMPTY_OBJECT_TABLE;

// Until the host has signalled an event, waits are taken to be for the device.
static bool host_signals_events;

static struct script *script_of(handle list) {
  const struct object *entry = object_find(&scripts, list);
  return entry && !object_is_released(entry) ? LOAD(entry->state) : NULL;
}

static void drop_script(handle list) {
  struct script *script = script_of(list);
  if (!script) return;
  object_release(object_find(&scripts, list));
  free(script->effects);
  free(script);
}

static struct script *open_script(handle list) {
  struct script *script = script_of(list);
  if (script) return script;
  script = calloc(1, sizeof *script);
  if (script && object_add(&scripts, (struct object){.handle = list, .state = script})) return script;
  free(script);
  return NULL;
}

static void keep_effect(struct script *script, struct effect effect) {
  if (script->count == script->capacity) {
    struct effect *more = realloc(script->effects, (script->capacity * 2 + 16) * sizeof effect);
    script->is_incomplete |= !more;
    if (!more) return;
    script->effects = more;
    script->capacity = script->capacity * 2 + 16;
  }
  script->effects[script->count++] = effect;
}

static struct effect effect_of(const struct traced *traced) {
  struct effect effect = {NO_EFFECT, ARGUMENT_OR_ZERO(traced, void *, TO), ARGUMENT_OR_ZERO(traced, void *, FROM),
                          ARGUMENT_OR_ZERO(traced, size_t, BYTES)};
  if (traced->function->describe == describe_launch) effect.kind = RUNS_KERNEL;
  if (effect.to) effect.kind = effect.from && HAS_ARGUMENT(traced, BYTES) ? COPIES : OVERWRITES;
  return effect;
}

static void take_effect(const struct traced *traced, struct effect effect, uint32_t position) {
  // With regions and images the extent is unknown, so all that follows the start is in doubt.
  enum { LONGEST_REGION = 1 << 30 };
  enum readiness readiness = effect.is_held && LOAD(host_signals_events) ? SOURCE_IS_HELD : SOURCE_IS_PENDING;
  if (effect.kind == COPIES)
    uploads_copy(&traced->call, effect.to, (struct copy){effect.from, effect.bytes, readiness, position});
  if (effect.kind == RUNS_KERNEL) uploads_count_kernel();
  if (effect.kind == MAY_DO_ANYTHING) uploads_forget_all();
  if (effect.kind != OVERWRITES) return;
  if (allocation_start(effect.to))
    uploads_forget_address(effect.to);
  else
    uploads_expect_download(effect.to, effect.bytes ? effect.bytes : LONGEST_REGION);
}

// The host may have filled the source of any copy that it now lets go.
void watch_host_signal(struct traced *traced) {
  signal_on_host(traced);
  if (!hashes_uploads()) return;
  STORE(host_signals_events, true);
  uploads_forget_all();
}

static void watch_command(const struct traced *traced, bool is_opaque) {
  const struct list *list = state_in(traced->object, ROLE_LIST);
  if (list && !append_was_followed()) return;
  struct script *script = list ? open_script(traced->subject) : NULL;
  if (!script) return uploads_forget_all();
  script->is_held |= ARGUMENT_OR_ZERO(traced, uint32_t, WAIT_COUNT) != 0;
  if (!traced->function->is_command) return;
  struct effect effect = effect_of(traced);
  if (is_opaque) effect.kind = MAY_DO_ANYTHING;
  effect.is_held = script->is_held;
  if (list->is_stream)
    take_effect(traced, effect, 0);
  else
    keep_effect(script, effect);
}

static bool is_watched(const struct traced *traced) { return UNLIKELY(hashes_uploads()) && traced->status == ZE_OK; }

void finish_watched_append(struct traced *traced) {
  finish_append(traced);
  if (is_watched(traced)) watch_command(traced, false);
}

// For a command that may write anywhere.
void finish_opaque_append(struct traced *traced) {
  finish_append(traced);
  if (is_watched(traced)) watch_command(traced, true);
}

void finish_watched_execution(struct traced *traced) {
  finish_execution(traced);
  if (!is_watched(traced)) return;
  const handle *lists = ARGUMENT(traced, handle *, ITEMS);
  uint32_t position = 0;
  for (uint32_t index = 0; index < ARGUMENT(traced, uint32_t, COUNT); index++) {
    const struct script *script = script_of(lists[index]);
    const struct list *list = list_behind(lists[index]);
    if (!list || list->is_changeable || (script && script->is_incomplete)) return uploads_forget_all();
    for (size_t step = 0; script && step < script->count; step++)
      take_effect(traced, script->effects[step], position++);
  }
}

void empty_watched_list(struct traced *traced) {
  empty_list(traced);
  drop_script(traced->subject);
}

void leave_watched_list(struct traced *traced) {
  leave_list(traced);
  drop_script(traced->subject);
}
