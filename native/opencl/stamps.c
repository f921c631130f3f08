#include "stamps.h"
#include "../core/trace/sampling.h"
#include "../core/trace/totals.h"
#include "event-cost.h"

static struct command_identity identity_of(const struct queue *queue, const struct pending *command) {
  return (struct command_identity){
      .queue = LOAD(queue->id),
      .name = command->is_named ? (uint32_t)command->value : 0,
      .function = command->function,
      .device = (uint16_t)LOAD(LOAD(queue->device)->trace_id),
      .flags = command->flags,
      .direction = command->direction,
  };
}

static bool is_usable(const struct outcome_record *outcome, enum stamp stamp) {
  return outcome->stamps[stamp] != 0 && outcome->stamps[stamp] != UINT64_MAX;
}

// The totals keep no stamps to judge later, so this repeats what src/model/stamp-check.ts can tell from one command.
static uint64_t stage(const struct outcome_record *outcome, enum stamp from, enum stamp to, uint64_t longest) {
  uint64_t length = outcome->stamps[to] - outcome->stamps[from];
  return is_usable(outcome, from) && is_usable(outcome, to) && length <= longest ? length : STAGE_UNKNOWN;
}

// Without the timeline, a replay's span is known only if it waited for nothing but its marker.
static bool find_replay_start(const struct queue *queue, const struct pending *replay, struct outcome_record *outcome) {
  uint64_t marker_end = queue->marker_end, start = outcome->stamps[STAMP_START], end = outcome->stamps[STAMP_END];
  if (!(replay->flags & COMMAND_FLAG_AFTER_MARKER) || !marker_end || marker_end > end) return false;
  if (end - start >= (end - marker_end) / 2) return true;
  outcome->stamps[STAMP_START] = marker_end;
  outcome->stamps[STAMP_QUEUED] = outcome->stamps[STAMP_SUBMIT] = 0;
  return true;
}

static void add_to_totals(struct queue *queue, const struct pending *command, struct outcome_record *outcome) {
  struct command_identity identity = identity_of(queue, command);
  if (command->flags & COMMAND_FLAG_HIDDEN) {
    queue->marker_end = outcome->stamps[STAMP_END];
    return;
  }
  if (outcome->status < 0) return totals_add_failure(&identity);
  if (outcome->untimed) return totals_add_untimed(&identity, outcome->untimed);
  if (command->flags & COMMAND_FLAG_REPLAY && !find_replay_start(queue, command, outcome))
    return totals_add_untimed(&identity, LOSS_CODE_REPLAY_IN_TOTALS);
  bool lacks_complete = outcome->refused & 1 << STAMP_COMPLETE;
  if (lacks_complete) outcome->stamps[STAMP_COMPLETE] = outcome->stamps[STAMP_END];
  uint64_t longest = (os_monotonic_ns() - LOAD(queue->created_ns)) * 2 + 1000000;
  uint64_t stages[] = {
      [STAGE_CODE_QUEUED] = stage(outcome, STAMP_QUEUED, STAMP_SUBMIT, longest),
      [STAGE_CODE_SUBMITTED] = stage(outcome, STAMP_SUBMIT, STAMP_START, longest),
      [STAGE_CODE_RUNNING] = stage(outcome, STAMP_START, STAMP_END, longest),
      [STAGE_CODE_CHILDREN] = stage(outcome, STAMP_END, STAMP_COMPLETE, longest),
      [STAGE_CODE_UNTIL_START] = stage(outcome, STAMP_QUEUED, STAMP_START, longest),
  };
  bool is_constant = outcome->stamps[STAMP_END] <= STAMP_END;
  if (stages[STAGE_CODE_RUNNING] == STAGE_UNKNOWN || is_constant)
    return totals_add_untimed(&identity, LOSS_CODE_BAD_STAMPS);
  if (stages[STAGE_CODE_SUBMITTED] == STAGE_UNKNOWN) stages[STAGE_CODE_QUEUED] = STAGE_UNKNOWN;
  if (stages[STAGE_CODE_QUEUED] == STAGE_UNKNOWN && stages[STAGE_CODE_UNTIL_START] != STAGE_UNKNOWN)
    stages[STAGE_CODE_SUBMITTED] = STAGE_UNKNOWN;
  totals_add_times(&identity, command->is_named ? 0 : command->value, stages, lacks_complete);
}

// Most commands succeed with ordered stamps a few seconds apart at most, which fit a shorter record.
static bool append_outcome(const struct outcome_record *outcome) {
  struct stamps_record usual = {.id = outcome->id, .seen = outcome->seen, .queued = outcome->stamps[STAMP_QUEUED]};
  bool fits = !outcome->status && !outcome->refused && !outcome->untimed;
  for (size_t index = 0; index < COUNT_OF(usual.steps); index++) {
    uint64_t step = outcome->stamps[index + 1] - outcome->stamps[index];
    usual.steps[index] = (uint32_t)step;
    fits &= step <= UINT32_MAX;
  }
  return fits ? writer_append_inline(RECORD_TYPE_STAMPS, &usual, WORDS_OF(usual))
              : writer_append_inline(RECORD_TYPE_OUTCOME, outcome, WORDS_OF(*outcome));
}

static void store(struct queue *queue, const struct pending *command, struct outcome_record *outcome) {
  if (command->in_totals || !append_outcome(outcome)) add_to_totals(queue, command, outcome);
}

static struct outcome_record read_outcome(const struct queue *queue, const struct pending *command, cl_int status,
                                          uint64_t seen) {
  const struct device *device = LOAD(queue->device);
  struct outcome_record outcome = {.id = command->id, .seen = seen, .status = status};
  for (enum stamp stamp = STAMP_QUEUED; stamp <= STAMP_COMPLETE; stamp++) {
    cl_ulong value = 0;
    bool exists = status == CL_COMPLETE && (stamp != STAMP_COMPLETE || LOAD(device->has_complete_stamp));
    if (exists && !OWN(device->driver, clGetEventProfilingInfo)(command->event, CL_PROFILING_COMMAND_QUEUED + stamp,
                                                                sizeof value, &value, NULL))
      outcome.stamps[stamp] = value;
    else
      outcome.refused |= 1 << stamp;
  }
  return outcome;
}

static void note_length(const struct pending *command, uint64_t ns) {
  uint64_t value = command->value;
  if (!command->is_named)
    sampling_note_length(transfer_kind(command->function), size_class(&value, 1), ns);
  else if (!(command->flags & COMMAND_FLAG_REPLAY))
    sampling_note_length((uint32_t)value, (uint8_t)(value >> 32), ns);
}

static void store_read(struct queue *queue, const struct pending *command, struct outcome_record *outcome) {
  if (launches_are_sampled() || events_are_costly(LOAD(queue->device)))
    note_length(command,
                MAX(outcome->stamps[STAMP_END], outcome->stamps[STAMP_COMPLETE]) - outcome->stamps[STAMP_START]);
  store(queue, command, outcome);
}

void store_outcome(struct queue *queue, const struct pending *command, cl_int status, uint64_t seen) {
  struct outcome_record outcome = read_outcome(queue, command, status, seen);
  store_read(queue, command, &outcome);
}

bool store_if_stamped(struct queue *queue, const struct pending *command, uint64_t seen) {
  struct outcome_record outcome = read_outcome(queue, command, CL_COMPLETE, seen);
  // Some drivers give zeros or small constants for a command that failed.
  uint64_t start = outcome.stamps[STAMP_START];
  if (start <= STAMP_COMPLETE || !is_usable(&outcome, STAMP_END) || outcome.stamps[STAMP_END] < start) return false;
  store_read(queue, command, &outcome);
  return true;
}

void store_abandoned(struct queue *queue, const struct pending *command) {
  store(queue, command, &(struct outcome_record){.id = command->id, .untimed = LOSS_CODE_ABANDONED});
}
