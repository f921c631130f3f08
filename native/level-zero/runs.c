// The runs that are still to be read, by stream, and their collection.
#include "tracking.h"
#include <stdlib.h>

static struct list *active_streams;

// While a wait's proof is applied: the runs that it covers, and when it came.
static struct {
  const struct list *stream;
  uint32_t from_id, through_id;
  struct sighting sighting;
} proof;

// Reading one run may settle others, so the place of the search is kept where settling can move it.
static struct run *next_to_read;

void add_pending(struct run *run) {
  struct list *stream = run->stream;
  run->is_recorded = true;
  run->previous = stream->last_run;
  run->next = NULL;
  *(run->previous ? &run->previous->next : &stream->first_run) = run;
  stream->last_run = run;
  stream->pending++;
  if (stream->is_active) return;
  stream->is_active = true;
  stream->next_active = active_streams;
  active_streams = stream;
}

void detach_run(struct run *run) {
  if (run->event && run->event->run == run) run->event->run = NULL;
  if (run->own) run->own->run = NULL;
  // A snapshot's reference is its event's.
  if (!run->event) release_own(run->own);
  run->event = NULL;
  run->own = NULL;
}

static void settle(struct run *run) {
  detach_run(run);
  run->is_settled = true;
  if (!run->is_recorded) return;
  struct list *stream = run->stream;
  if (next_to_read == run) next_to_read = run->next;
  *(run->previous ? &run->previous->next : &stream->first_run) = run->next;
  *(run->next ? &run->next->previous : &stream->last_run) = run->previous;
  if (!--stream->pending) stream->collect_at = 0;
  if (stream->is_in_order && !run->untimed && id_is_after(run->id, stream->finished_through) &&
      !(run->identity.flags & COMMAND_FLAG_OUT_OF_ORDER))
    stream->finished_through = run->id;
  bool is_proven =
      stream == proof.stream && !id_is_after(proof.from_id, run->id) && !id_is_after(run->id, proof.through_id);
  if (!run->is_silent) {
    store_run(run, is_proven ? proof.sighting : (struct sighting){0});
    sample_timer(stream->device);
  }
  free(run);
}

void settle_with_stamps(struct run *run, const struct ze_stamps *stamps) {
  run->stamps = *stamps;
  settle(run);
}

void settle_as_untimed(struct run *run, enum loss_code reason) {
  run->untimed = reason;
  if (run->own) run->own->is_abandoned = true;
  settle(run);
}

void read_own_event(struct own_event *own) {
  if (own->snapshot_of) return read_event(own->snapshot_of);
  if (!own->run || is_behind_gate(own)) return;
  struct ze_stamps stamps;
  if (!own->block)
    settle_with_stamps(own->run, own->snapshot);
  else if (own->handle && loader.zeEventQueryKernelTimestamp(own->handle, &stamps) == ZE_OK)
    settle_with_stamps(own->run, &stamps);
}

// Moves past the next run, and returns it unless it could be settled.
static struct run *read_next(void) {
  struct run *run = next_to_read;
  if (run->event)
    read_event(run->event);
  else
    read_own_event(run->own);
  if (next_to_read != run) return NULL;
  next_to_read = run->next;
  return run;
}

void collect_stream(struct list *stream, uint32_t misses) {
  if (stream->is_in_order && misses != EVERY_RUN) misses = 1;
  for (next_to_read = stream->first_run; next_to_read && misses;)
    if (read_next()) misses--;
}

static void prove(const struct list *stream, uint32_t from_id, uint32_t through_id, struct sighting sighting) {
  proof.stream = stream;
  proof.from_id = from_id;
  proof.through_id = through_id;
  proof.sighting = sighting;
}

void collect_proven(struct list *stream, uint32_t through_id, struct sighting sighting) {
  if (id_is_after(through_id, stream->finished_through)) stream->finished_through = through_id;
  if (!stream->first_run) return;
  prove(stream, stream->first_run->id, through_id, sighting);
  for (next_to_read = stream->first_run; next_to_read && !id_is_after(next_to_read->id, through_id);) {
    struct run *unread = read_next();
    if (unread && !is_harvested_after(unread, through_id)) settle_as_untimed(unread, LOSS_CODE_NO_STAMPS);
  }
  proof.stream = NULL;
}

void collect_run(struct run *run, struct sighting sighting) {
  if (!run->is_recorded) return;
  struct list *stream = run->stream;
  bool proves_earlier = stream->is_in_order && !(run->identity.flags & COMMAND_FLAG_OUT_OF_ORDER);
  prove(stream, proves_earlier ? stream->first_run->id : run->id, run->id, sighting);
  if (proves_earlier) {
    collect_stream(stream, 1);
  } else {
    next_to_read = run;
    read_next();
  }
  proof.stream = NULL;
}

void collect_streams(uint32_t misses) {
  for (struct list **link = &active_streams, *stream; (stream = *link);) {
    collect_stream(stream, misses);
    stream->is_active = stream->pending;
    if (stream->is_active)
      link = &stream->next_active;
    else
      *link = stream->next_active;
  }
}

void collect_doomed(bool (*is_doomed)(const struct run *, handle), handle subject) {
  for (struct list *stream = active_streams; stream; stream = stream->next_active) {
    for (next_to_read = stream->first_run; next_to_read;) {
      if (!is_doomed(next_to_read, subject)) {
        next_to_read = next_to_read->next;
        continue;
      }
      struct run *unread = read_next();
      if (unread) settle_as_untimed(unread, LOSS_CODE_NO_STAMPS);
    }
  }
}

void forget_stream(struct list *stream) {
  struct list **link = &active_streams;
  while (stream->is_active && *link != stream) link = &(*link)->next_active;
  if (stream->is_active) *link = stream->next_active;
}

void forget_all_streams(void) {
  active_streams = NULL;
  proof.stream = NULL;
}
