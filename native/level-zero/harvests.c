// A list that is executed again before it has finished would overwrite stamps that are still unread. A harvest is a
// list of ours that runs between the two executions: it copies the stamps away, and resets our events.
#include "tracking.h"
#include <stdlib.h>

// Each costs the driver about a megabyte until it has run and been read.
enum { MOST_HARVESTS = 1024, SPARE_HARVESTS = 8 };

struct harvest {
  // The list is NULL once the context is gone.
  handle list, context;
  // Of the program's list, as it was when this was recorded.
  uint32_t serial;
  // Each row that is in use holds a reference to it.
  struct own_event *done;
  struct ze_stamps *stamps;
  struct harvest *next;
  // One for each step that has_row picks.
  struct own_event rows[];
};

static struct harvest *harvests;
static uint32_t harvest_count;

void set_gate(struct own_event *own, struct own_event *gate) {
  if (gate) gate->references++;
  release_own(own->gate);
  own->gate = gate;
}

bool is_behind_gate(const struct own_event *own) {
  return own->gate && (!own->gate->handle || loader.zeEventQueryStatus(own->gate->handle) != ZE_OK);
}

bool is_harvested_after(const struct run *run, uint32_t id) {
  return run->own && !run->own->block && id_is_after(run->own->gate->submitted_at, id);
}

static bool has_row(const struct step *step) {
  return step->own ? step->kind != STEP_HOLD : step->kind == STEP_COMMAND && !step->command.untimed;
}

static bool is_idle(const struct harvest *harvest) {
  const struct own_event *done = harvest->done;
  return done->references == 1 && (!harvest->list || loader.zeEventQueryStatus(done->handle) == ZE_OK);
}

static void destroy_in_driver(struct harvest *harvest) {
  if (harvest->list) loader.zeCommandListDestroy(harvest->list);
  if (harvest->stamps) loader.zeMemFree(harvest->context, harvest->stamps);
}

static void destroy_harvest(struct harvest *harvest) {
  destroy_in_driver(harvest);
  release_own(harvest->done);
  free(harvest);
}

static void keep_spare_harvests(uint32_t spare) {
  for (struct harvest **link = &harvests, *harvest; (harvest = *link);) {
    bool is_spare = is_idle(harvest);
    if (is_spare && !spare) {
      *link = harvest->next;
      harvest_count--;
      destroy_harvest(harvest);
    } else {
      spare -= is_spare;
      link = &harvest->next;
    }
  }
}

void trim_harvests(void) {
  if (harvest_count > SPARE_HARVESTS) keep_spare_harvests(SPARE_HARVESTS);
}

// Events may outlive their context and still hold rows, so only the driver's part goes at once.
void destroy_harvests(handle context) {
  for (struct harvest *harvest = harvests; harvest; harvest = harvest->next) {
    if (harvest->context != context) continue;
    if (loader.zeEventQueryStatus(harvest->done->handle) == ZE_OK)
      destroy_in_driver(harvest);
    else
      harvest->done->is_abandoned = true;
    harvest->list = harvest->context = harvest->stamps = NULL;
    harvest->serial = 0;
  }
  keep_spare_harvests(0);
}

void forget_all_harvests(void) {
  harvests = NULL;
  harvest_count = 0;
}

// One query serves all the events, as the driver spends 64 KiB on each. Their rows come first, and then those of the
// snapshots that the list takes itself.
static bool record_copies(struct harvest *harvest, const struct list *list, uint32_t rows) {
  handle *asked = malloc(rows * sizeof *asked);
  uint32_t row = 0, queried = 0, copied = rows;
  bool is_recorded = asked;
  for (const struct step *step = list->first_step; step && is_recorded; step = step->next) {
    if (!has_row(step)) continue;
    struct ze_stamps *room = &harvest->stamps[step->kind == STEP_COMMAND ? queried++ : --copied];
    harvest->rows[row++] = (struct own_event){.snapshot = room};
    if (step->kind == STEP_COMMAND)
      asked[queried - 1] = step->own ? step->own->handle : step->event;
    else
      is_recorded =
          !loader.zeCommandListAppendMemoryCopy(harvest->list, room, step->own->snapshot, sizeof *room, NULL, 0, NULL);
  }
  if (is_recorded && queried)
    is_recorded = !loader.zeCommandListAppendQueryKernelTimestamps(harvest->list, queried, asked, harvest->stamps, NULL,
                                                                   NULL, 0, NULL);
  free(asked);
  return is_recorded;
}

static bool record_harvest(struct harvest *harvest, const struct list *list, uint32_t rows) {
  handle own_list = harvest->list;
  if (loader.zeCommandListAppendBarrier(own_list, NULL, 0, NULL) || !record_copies(harvest, list, rows) ||
      loader.zeCommandListAppendBarrier(own_list, NULL, 0, NULL))
    return false;
  for (const struct step *step = list->first_step; step; step = step->next)
    if (has_row(step) && step->own && loader.zeCommandListAppendEventReset(own_list, step->own->handle)) return false;
  return !loader.zeCommandListAppendBarrier(own_list, harvest->done->handle, 0, NULL) &&
         !loader.zeCommandListClose(own_list);
}

static struct harvest *make_harvest(const struct list *list) {
  uint32_t rows = 0;
  for (const struct step *step = list->first_step; step; step = step->next) {
    if (!has_row(step)) continue;
    // The program's list is then not fit to run either.
    if (step->own ? !step->own->handle : !event_behind(step->event)) return NULL;
    rows++;
  }
  if (harvest_count == MOST_HARVESTS) keep_spare_harvests(0);
  struct harvest *harvest =
      rows && harvest_count < MOST_HARVESTS ? malloc(sizeof *harvest + rows * sizeof *harvest->rows) : NULL;
  if (!harvest) return NULL;
  *harvest = (struct harvest){.context = list->context,
                              .serial = list->serial,
                              .done = take_own_event(list, FOR_COMMAND),
                              .stamps = allocate_stamps(list->context, rows),
                              .next = harvests};
  struct ze_list description = {STYPE_LIST, NULL, list->ordinal};
  if (loader.zeCommandListCreate(list->context, list->device->handle, &description, &harvest->list))
    harvest->list = NULL;
  if (!harvest->done || !harvest->stamps || !harvest->list || !record_harvest(harvest, list, rows)) {
    destroy_harvest(harvest);
    return NULL;
  }
  harvest_count++;
  return harvests = harvest;
}

static struct harvest *take_harvest(const struct list *list) {
  for (struct harvest *harvest = harvests; harvest; harvest = harvest->next)
    if (harvest->serial == list->serial && is_idle(harvest) && reuse_own(harvest->done, list)) return harvest;
  return make_harvest(list);
}

// Whatever was to be read from the step's event is now to be read from the row.
static void hand_over(const struct list *list, const struct step *step, struct own_event *row) {
  struct own_event *own = step->own;
  struct event *event = own ? NULL : event_behind(step->event);
  if (event && (event->run ? event->run->stream->handle == list->last_stream : list->is_overlapped)) {
    event_will_be_copied(event, row);
    row->is_of_event = true;
  } else if (own && own->snapshot_of) {
    replace_snapshot(own, row);
  } else if (own && own->run) {
    row->references++;
    row->run = own->run;
    row->run->own = row;
    own->run = NULL;
    release_own(own);
  }
}

struct harvest *submit_harvest(const struct list *list) {
  struct harvest *harvest = list->can_snapshot ? take_harvest(list) : NULL;
  if (!harvest) return NULL;
  harvest->done->submitted_at = next_id();
  struct own_event *row = harvest->rows;
  for (const struct step *step = list->first_step; step; step = step->next) {
    if (!has_row(step)) continue;
    *row = (struct own_event){.snapshot = row->snapshot};
    hand_over(list, step, row);
    if (row->references) set_gate(row, harvest->done);
    if (step->own) set_gate(step->own, harvest->done);
    if (step->own) step->own->is_abandoned = false;
    row++;
  }
  return harvest;
}

handle list_of_harvest(const struct harvest *harvest) { return harvest->list; }

// The driver refused the call that would have run it, so its rows will hold nothing.
void cancel_harvest(struct harvest *harvest, struct list *list) {
  struct own_event *row = harvest->rows;
  for (const struct step *step = list->first_step; step; step = step->next) {
    if (!has_row(step)) continue;
    if (row->snapshot_of) row->snapshot_of->is_contested = true;
    if (row->run) settle_as_untimed(row->run, LOSS_CODE_OVERLAPPING_EXECUTION);
    if (step->own) step->own->is_abandoned = true;
    row++;
  }
  list->is_overlapped = true;
  loader.zeEventHostSignal(harvest->done->handle);
}
