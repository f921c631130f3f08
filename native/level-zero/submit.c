// From a list's steps to runs, and from runs to command records.
#include "../core/trace/sampling.h"
#include "tracking.h"
#include <stdlib.h>

enum { COLLECT_EVERY = 128 };

static struct run *add_run(struct submission *submission, const struct step *step) {
  struct run *run = malloc(sizeof *run);
  if (!run) {
    trace_count_loss(LOSS_CODE_BACKLOG);
    return NULL;
  }
  *run = (struct run){.identity = step->command.identity,
                      .id = next_id(),
                      .bytes = step->command.bytes,
                      .size_class = size_class(step->command.global, step->command.dimensions),
                      .step = step,
                      .stream = submission->stream};
  run->identity.queue = submission->stream->id;
  run->identity.device = submission->stream->device->trace_id;
  *(submission->first ? &submission->last->next : &submission->first) = run;
  return submission->last = run;
}

static void submit_command(struct submission *submission, const struct step *step, enum loss_code refusal) {
  struct event *event = event_behind(step->event);
  struct run *run = add_run(submission, step);
  enum loss_code untimed = step->command.untimed ? step->command.untimed : refusal;
  if (!untimed && (step->own ? !step->own->handle : !event || event->kind != EVENT_READABLE))
    untimed = LOSS_CODE_NO_STAMPS;
  if (run && untimed) settle_as_untimed(run, untimed);
  if (untimed) run = NULL;
  if (event) event_will_signal(event, step->own ? NULL : run);
  if (event && step->own) set_twin(event, step->own);
  if (!run || !step->own) return;
  run->own = step->own;
  run->own->references++;
  run->own->run = run;
}

void submit_step(struct submission *submission, const struct step *step, enum loss_code refusal) {
  if (step->kind == STEP_COMMAND) return submit_command(submission, step, refusal);
  struct event *event = event_behind(step->event);
  struct own_event *snapshot = refusal ? NULL : step->own;
  if (!event) return;
  if (step->kind == STEP_SIGNAL) event_will_signal(event, NULL);
  if (step->kind == STEP_RESET) event_will_reset(event, snapshot, step->follows_wait);
  if (step->kind == STEP_SNAPSHOT && snapshot) event_will_be_copied(event, snapshot);
}

// As in OpenCL, an event has the id of the command that signals it.
static void record_run(struct run *run, const struct call *call) {
  const struct step *step = run->step;
  struct command command = step->command;
  command.identity = run->identity;
  command.id = run->id;
  command.untimed = run->untimed;
  uint32_t wait_count = step->wait_count;
  word *waits = command_reserve(&command, &wait_count);
  for (uint32_t index = 0; waits && index < wait_count; index++) {
    const struct object *awaited = object_find(&events, step->waits[index]);
    waits[index] = awaited ? LOAD(awaited->id) : 0;
  }
  if (waits)
    command_commit(RECORD_TYPE_COMMAND, waits, wait_count);
  else
    command_count(&command);
  struct command_stack_record origin = {.id = run->id, .stack = step->stack};
  if (waits && step->stack && step->appended < call->start)
    writer_append(RECORD_TYPE_COMMAND_STACK, &origin, WORDS_OF(origin));
  struct object *signalled = object_find(&events, step->event);
  if (state_in(signalled, ROLE_EVENT)) STORE(signalled->id, run->id);
  run->is_in_totals = !waits;
  run->appended = step->appended;
  run->submitted = call->start;
}

void finish_submission(struct submission *submission, const struct traced *traced) {
  struct list *stream = submission->stream;
  for (struct run *run = submission->first, *next; run; run = next) {
    next = run->next;
    run->is_silent = call_was_in_pause();
    if (traced->status == ZE_OK && !run->is_silent) record_run(run, &traced->call);
    if (traced->status == ZE_OK && !run->is_settled) {
      add_pending(run);
      continue;
    }
    if (traced->status == ZE_OK && !run->untimed && !run->is_silent) store_run(run, (struct sighting){0});
    detach_run(run);
    free(run);
  }
  if (traced->status != ZE_OK) return;
  STORE(stream->submitted_through, latest_id());
  if (stream->is_synchronous) {
    collect_proven(stream, stream->submitted_through, (struct sighting){traced->call.start, traced->call.end});
  } else if (stream->pending >= MAX(stream->collect_at, COLLECT_EVERY)) {
    collect_stream(stream, USUAL_MISSES);
    stream->collect_at = stream->pending + COLLECT_EVERY;
  }
}
