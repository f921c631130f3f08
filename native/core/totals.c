#include "totals.h"

// Queues may take only this many entries, so that a program that keeps making new ones cannot crowd out kernels.
enum { MOST_QUEUES = 128 };

// Both tables are open-addressed, and each entry starts with its key.
static void *find_entry(void *table, size_t count, size_t entry_bytes, uint64_t key, bool may_add) {
  size_t first = scramble(key) >> 32;
  for (size_t step = 0; step < count; step++) {
    uint64_t *entry = (uint64_t *)((char *)table + (first + step) % count * entry_bytes);
    uint64_t found = LOAD(*entry);
    if (!found && !may_add) break;
    if ((!found && REPLACE(*entry, found, key)) || found == key) return entry;
  }
  return NULL;
}

void totals_add_call(uint32_t detail, uint64_t ticks, int32_t result) {
  struct call_totals *totals = find_entry(trace->call_totals, CALL_TOTALS_COUNT, sizeof *totals, detail, true);
  if (!totals) {
    trace_count_loss(LOSS_CODE_TOTALS_FULL);
    return;
  }
  raise_to(&totals->inverted_min, ~ticks);
  raise_to(&totals->max, ticks);
  ADD(totals->ticks, ticks);
  ADD(totals->calls, 1);
  if (result) ADD(totals->errors, 1);
}

static struct command_totals *find_command_entry(uint64_t key, bool may_add) {
  return find_entry(trace->command_totals, COMMAND_TOTALS_COUNT, sizeof(struct command_totals), key, may_add);
}

// Every command counts twice: under its name, and under its queue. An entry is NULL where the table is full.
struct entries {
  struct command_totals *both[2];
};

static struct entries entries_of(const struct command_identity *command) {
  uint64_t device = (uint64_t)command->device << 16;
  uint64_t by_name = (uint64_t)command->name << 32 | device | (command->flags & COMMAND_FLAG_UNROLLED ? 1u << 13 : 0) |
                     command->direction << FUNCTION_BITS | command->function;
  uint64_t by_queue =
      (uint64_t)command->queue << 32 | device | 1u << 15 | (command->flags & COMMAND_FLAG_OUT_OF_ORDER ? 1u << 14 : 0);
  static uint32_t queues;
  struct command_totals *queue = find_command_entry(by_queue, false);
  if (!queue && LOAD(queues) < MOST_QUEUES && ADD(queues, 1)) queue = find_command_entry(by_queue, true);
  return (struct entries){{find_command_entry(by_name, true), queue}};
}

#define FOR_EACH_ENTRY(totals, entries)                                                                                \
  for (struct command_totals **at = (entries).both, *totals; at < (entries).both + 2; at++)                            \
    if ((totals = *at))

void totals_add_command(const struct command_identity *command, uint64_t bytes) {
  struct entries entries = entries_of(command);
  if (!entries.both[0]) trace_count_loss(LOSS_CODE_TOTALS_FULL);
  if (!entries.both[1]) trace_count_loss(LOSS_CODE_QUEUE_TOTALS_FULL);
  FOR_EACH_ENTRY(totals, entries) {
    ADD(totals->count, 1);
    ADD(totals->bytes, bytes);
  }
}

void totals_add_failure(const struct command_identity *command) {
  struct entries entries = entries_of(command);
  FOR_EACH_ENTRY(totals, entries) ADD(totals->failed, 1);
}

void totals_add_untimed(const struct command_identity *command, enum loss_code reason) {
  trace_count_loss(reason);
  struct entries entries = entries_of(command);
  FOR_EACH_ENTRY(totals, entries) ADD(totals->untimed, 1);
}

void totals_add_times(const struct command_identity *command, uint64_t bytes, const uint64_t stages[5], bool derived) {
  struct entries entries = entries_of(command);
  FOR_EACH_ENTRY(totals, entries) {
    raise_to(&totals->inverted_min, ~stages[STAGE_CODE_RUNNING]);
    raise_to(&totals->max, stages[STAGE_CODE_RUNNING]);
    ADD(totals->timed_bytes, bytes);
    if (derived) ADD(totals->derived, 1);
    for (size_t stage = 0; stage < COUNT_OF(totals->stage_counts); stage++) {
      if (stages[stage] == STAGE_UNKNOWN) continue;
      ADD(totals->stage_totals[stage], stages[stage]);
      ADD(totals->stage_counts[stage], 1);
    }
  }
}
