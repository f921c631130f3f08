// A mutable list's launches are not timed, but they are counted as what they have been changed into. And the events
// that they now signal no longer hold another command's stamps.
#include "tracking.h"
#include <stdlib.h>
#include <string.h>

void note_command_id(struct traced *traced) {
  struct list *list = state_in(traced->object, ROLE_LIST);
  if (!list) return;
  list->next_mutable_id = *ARGUMENT(traced, uint64_t *, COMMAND_IDS);
  list->has_next_mutable_id = true;
}

// The search goes on from the last change, since programs mostly update their commands in order.
static struct step *step_to_change(const struct traced *traced, uint64_t id) {
  struct list *list = state_in(traced->object, ROLE_LIST);
  if (!list || !list->first_step) return NULL;
  struct step *start = list->last_changed ? list->last_changed : list->first_step, *step = start;
  do {
    if (step->is_mutable && step->mutable_id == id) return list->last_changed = step;
    step = step->next ? step->next : list->first_step;
  } while (step != start);
  return NULL;
}

void change_signal(struct traced *traced) {
  LOCKED;
  struct step *step = step_to_change(traced, ARGUMENT(traced, uint64_t, COMMAND_ID));
  if (step) step->event = ARGUMENT(traced, handle, SIGNAL);
}

void change_waits(struct traced *traced) {
  LOCKED;
  struct step *step = step_to_change(traced, ARGUMENT(traced, uint64_t, COMMAND_ID));
  const handle *waits = ARGUMENT(traced, handle *, WAIT_LIST);
  // The driver takes no more than the command was appended with.
  if (step && waits && step->waits)
    memcpy(step->waits, waits, MIN(step->wait_count, ARGUMENT(traced, uint32_t, WAIT_COUNT)) * sizeof *waits);
}

void change_kernels(struct traced *traced) {
  LOCKED;
  for (uint32_t index = 0; index < ARGUMENT(traced, uint32_t, COUNT); index++) {
    struct step *step = step_to_change(traced, ARGUMENT(traced, uint64_t *, COMMAND_IDS)[index]);
    const struct object *kernel = object_find(&handles, ARGUMENT(traced, handle *, ITEMS)[index]);
    if (step && kernel) step->command.identity.name = LOAD(kernel->name);
  }
}

void change_sizes(struct traced *traced) {
  LOCKED;
  for (const struct ze_change *change = ARGUMENT(traced, struct ze_flags *, DESCRIPTION)->next; change;
       change = change->next) {
    bool is_count = change->stype == STYPE_CHANGED_GROUP_COUNT;
    struct step *step =
        is_count || change->stype == STYPE_CHANGED_GROUP_SIZE ? step_to_change(traced, change->command) : NULL;
    if (!step || !step->command.dimensions) continue;
    struct command *command = &step->command;
    uint32_t groups[3];
    for (int axis = 0; axis < 3; axis++)
      groups[axis] = (uint32_t)(command->global[axis] / MAX(command->local[axis], 1));
    set_launch_shape(command, is_count ? change->groups : groups, is_count ? command->local : change->group_size);
  }
}
