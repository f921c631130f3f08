// The life of queues, lists and contexts.
#include "tracking.h"
#include <stdlib.h>
#include <string.h>

static struct list *keep_list(const struct traced *traced, struct list list) {
  struct list *kept = traced->created ? malloc(sizeof *kept) : NULL;
  if (!kept) return NULL;
  list.handle = *ARGUMENT(traced, handle *, CREATED);
  list.id = list.serial = list.submitted_through = list.finished_through = traced->call.object;
  *kept = list;
  set_state(traced->created, ROLE_LIST, kept);
  return kept;
}

static void add_list(const struct traced *traced, uint32_t ordinal, struct list list) {
  collect_when_thread_ends();
  LOCKED;
  list.device = device_in_use(ARGUMENT(traced, handle, DEVICE));
  if (!list.device) return;
  list.context = traced->subject;
  list.ordinal = ordinal;
  list.is_opencls = is_inside_opencl(traced);
  // A snapshot is a small kernel on Intel's devices.
  list.can_snapshot = !list.is_changeable && has_timestamps(list.device) && ordinal < 32 &&
                      list.device->computing_groups >> ordinal & 1;
  if (!keep_list(traced, list) || list.is_opencls) return;
  struct context *context = context_behind(list.context);
  if (context) context->latest_lists_device = list.device;
  if (!LOAD(pausing_is_paused) && has_timestamps(list.device)) sample_timer(list.device);
}

static void add_stream(const struct traced *traced, bool is_immediate) {
  const struct ze_queue *description = ARGUMENT(traced, struct ze_queue *, DESCRIPTION);
  add_list(traced, description->ordinal,
           (struct list){.is_stream = true,
                         .is_in_order = is_immediate && description->flags & QUEUE_IS_IN_ORDER,
                         .is_synchronous = description->mode == QUEUE_SYNCHRONOUS});
}

void note_queue(struct traced *traced) { add_stream(traced, false); }

void note_immediate_list(struct traced *traced) {
  add_stream(traced, true);
  add_alias(*ARGUMENT(traced, handle *, CREATED), ROLE_LIST);
}

void note_regular_list(struct traced *traced) {
  const struct ze_list *description = ARGUMENT(traced, struct ze_list *, DESCRIPTION);
  // Whatever we added would be copied into clones, or take the place of the command that the program means to change.
  bool is_changeable = description->flags & LIST_CLONEABLE || is_in_chain(description->next, STYPE_MUTABLE_LIST);
  add_list(traced, description->ordinal,
           (struct list){.is_in_order = description->flags & LIST_IS_IN_ORDER, .is_changeable = is_changeable});
  add_alias(*ARGUMENT(traced, handle *, CREATED), ROLE_LIST);
}

void note_clone(struct traced *traced) {
  LOCKED;
  const struct list *source = state_in(traced->object, ROLE_LIST);
  if (!source || !source->is_changeable) return;
  struct list *clone = keep_list(traced, (struct list){.context = source->context,
                                                       .device = source->device,
                                                       .is_in_order = source->is_in_order,
                                                       .is_changeable = true});
  for (const struct step *step = source->first_step; clone && step; step = step->next) {
    if (step->own) step->own->references++;
    keep_step(clone, step);
  }
}

void keep_step(struct list *list, const struct step *step) {
  struct step *kept = malloc(sizeof *kept);
  handle *waits = step->wait_count ? malloc(step->wait_count * sizeof *waits) : NULL;
  if (!kept) {
    free(waits);
    trace_count_loss(LOSS_CODE_UNTRACKED_OBJECT);
    return;
  }
  *kept = *step;
  kept->waits = waits ? memcpy(waits, step->waits, step->wait_count * sizeof *waits) : NULL;
  kept->wait_count = waits ? step->wait_count : 0;
  kept->next = NULL;
  *(list->first_step ? &list->last_step->next : &list->first_step) = kept;
  list->last_step = kept;
}

void drop_step(struct step *step) {
  release_own(step->own);
  free(step->waits);
  free(step);
}

void drop_steps(struct list *list) {
  for (struct step *step = list->first_step, *next; step; step = next) {
    next = step->next;
    if (step->own) read_own_event(step->own);
    drop_step(step);
  }
  list->first_step = list->last_step = list->last_changed = NULL;
  list->is_overlapped = list->has_next_mutable_id = false;
  list->snapshots_taken = 0;
  list->last_stream = NULL;
  list->serial = next_id();
}

void empty_list(struct traced *traced) {
  LOCKED;
  struct list *list = state_in(traced->object, ROLE_LIST);
  if (list) drop_steps(list);
}

void leave_list(struct traced *traced) {
  LOCKED;
  struct list *list = traced->state = state_in(traced->object, ROLE_LIST);
  if (list && list->is_stream) collect_proven(list, list->submitted_through, (struct sighting){0});
  if (list && traced->function->subject == ROLE_LIST) drop_alias(list->handle, ROLE_LIST);
}

void forget_list(struct traced *traced) {
  if (!traced->state) return;
  LOCKED;
  forget_stream(traced->state);
  close_capture(traced->state);
  drop_steps(traced->state);
  free(traced->state);
}

static bool is_in_context(const struct run *run, handle context) { return run->stream->context == context; }

void leave_context(struct traced *traced) {
  LOCKED;
  collect_doomed(is_in_context, traced->subject);
  destroy_harvests(traced->subject);
  destroy_own_events(traced->subject);
}
