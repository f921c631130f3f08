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

// An entry's check holds the sum of one term for each field and, in its low 16 bits, the updates under way. Sums can be
// kept without a lock, and a process that dies inside an update does not leave what looks like damage.
// The first ADD to the check acquires and the last releases, so an update's fields change between them.
struct update {
  const uint64_t *entry;
  uint64_t *check;
  uint64_t seed;
  uint64_t change;
  bool is_first;
};

static struct update begin_update(const uint64_t *key, uint64_t *check) {
  uint64_t seed = scramble(LOAD(*key));
  return (struct update){key, check, seed ^ seed >> 32, 0, ADD(*check, 1) == 1};
}

static void note_change(struct update *update, const uint64_t *field, uint64_t before, uint64_t after) {
  uint64_t weight = scramble(update->seed + (uint64_t)(field - update->entry)) | 1;
  update->change += (after * weight >> 16) - (before * weight >> 16);
}

static void add(struct update *update, uint64_t *field, uint64_t amount) {
  if (!amount) return;
  uint64_t after = ADD(*field, amount);
  note_change(update, field, after - amount, after);
}

static void keep_largest(struct update *update, uint64_t *field, uint64_t value) {
  uint64_t before = LOAD(*field);
  while (before < value && !REPLACE(*field, before, value)) continue;
  if (before < value) note_change(update, field, before, value);
}

static void end_update(const struct update *update) {
  ADD(*update->check, (update->change << 16) - 1);
  if (update->is_first) ADD(trace->header.totals_entries, 1);
}

void totals_add_call(uint32_t detail, uint64_t ticks, int32_t result) {
  struct call_totals *totals = find_entry(trace->call_totals, CALL_TOTALS_COUNT, sizeof *totals, detail, true);
  if (!totals) {
    trace_count_loss(LOSS_CODE_TOTALS_FULL);
    return;
  }
  struct update update = begin_update(&totals->key, &totals->check);
  keep_largest(&update, &totals->inverted_min, ~ticks);
  keep_largest(&update, &totals->max, ticks);
  add(&update, &totals->ticks, ticks);
  add(&update, &totals->calls, 1);
  add(&update, &totals->errors, result != 0);
  end_update(&update);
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
    struct update update = begin_update(&totals->key, &totals->check);
    add(&update, &totals->count, 1);
    add(&update, &totals->bytes, bytes);
    end_update(&update);
  }
}

static void count_without_times(const struct command_identity *command, bool has_failed) {
  struct entries entries = entries_of(command);
  FOR_EACH_ENTRY(totals, entries) {
    struct update update = begin_update(&totals->key, &totals->check);
    add(&update, has_failed ? &totals->failed : &totals->untimed, 1);
    end_update(&update);
  }
}

void totals_add_failure(const struct command_identity *command) { count_without_times(command, true); }

void totals_add_untimed(const struct command_identity *command, enum loss_code reason) {
  trace_count_loss(reason);
  count_without_times(command, false);
}

void totals_add_times(const struct command_identity *command, uint64_t bytes, const uint64_t stages[5], bool derived) {
  struct entries entries = entries_of(command);
  uint64_t children = stages[STAGE_CODE_CHILDREN];
  uint64_t work = stages[STAGE_CODE_RUNNING] + (children == STAGE_UNKNOWN ? 0 : children);
  FOR_EACH_ENTRY(totals, entries) {
    struct update update = begin_update(&totals->key, &totals->check);
    keep_largest(&update, &totals->inverted_min, ~work);
    keep_largest(&update, &totals->max, work);
    add(&update, &totals->timed_bytes, bytes);
    add(&update, &totals->derived, derived);
    for (size_t stage = 0; stage < COUNT_OF(totals->stage_counts); stage++) {
      if (stages[stage] == STAGE_UNKNOWN) continue;
      add(&update, &totals->stage_totals[stage], stages[stage]);
      add(&update, &totals->stage_counts[stage], 1);
    }
    end_update(&update);
  }
}
