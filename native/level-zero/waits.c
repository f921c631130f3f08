// After a wait or a poll has succeeded, whatever has finished is read: the program may end at any moment.
#include "tracking.h"

// Notes how far the wait reaches, since other threads may submit more while it lasts. It takes no lock.
void begin_wait(struct traced *traced) {
  const struct list *stream = state_in(traced->object, ROLE_LIST);
  if (stream)
    traced->through_id = LOAD(stream->submitted_through);
  else if (traced->function->subject == ROLE_FENCE && traced->object)
    traced->through_id = LOAD(traced->object->name);
  else
    traced->through_id = latest_id();
}

void begin_event_wait(struct traced *traced) {
  traced->through_id = latest_id();
  handle counter = counter_of(traced->subject);
  if (counter) ARGUMENT(traced, handle, EVENT) = counter;
}

// The run that a successful wait for the event has shown to be over. An earlier signal may have ended the wait too.
static struct run *run_shown_by(const struct event *event) {
  if (event->twin) return event->kind == EVENT_TWINNED ? event->twin->run : NULL;
  return event->has_stale || event->first_snapshot ? NULL : event->run;
}

bool finish_any_wait(const struct traced *traced) {
  bool may_hold_output = false;
  collect_when_thread_ends();
  struct sighting sighting = {traced->call.start, traced->call.end};
  LOCKED;
  if (traced->function->subject == ROLE_EVENT) {
    struct event *event = event_behind(traced->subject);
    struct run *run = event ? run_shown_by(event) : NULL;
    if (run && run->is_recorded && run->submitted < sighting.awaited && !id_is_after(run->id, traced->through_id))
      collect_run(run, sighting);
    if (event && (event->run || event->first_snapshot)) read_event(event);
    may_hold_output = event && (event->first_retired || (event->twin && event->twin->owes_output));
  } else {
    handle queue = state_in(traced->object, ROLE_FENCE);
    struct list *stream = list_behind(queue ? queue : traced->subject);
    if (stream && stream->is_stream) collect_proven(stream, traced->through_id, sighting);
  }
  collect_streams(USUAL_MISSES);
  trim_harvests();
  return may_hold_output;
}

void finish_wait(struct traced *traced) { finish_any_wait(traced); }
