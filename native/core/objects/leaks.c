// What the program still holds when it has exited, counted by the function and the stack that made it.
#include "leaks.h"
#include "../trace/commands.h"
#include "../trace/shared-stream.h"
#include "memory.h"

enum { MOST_TABLES = 8, GROUP_BITS = 13, MOST_STACK_GROUPS = 4096 };

static const struct object_table *tables[MOST_TABLES] = {&memory_keys};
static uint32_t table_count = 1;
static uint32_t parents_last_id;

static struct leak_record *groups;
static uint32_t group_count;

void leaks_watch(const struct object_table *table) {
  if (table_count < MOST_TABLES) tables[table_count++] = table;
}

// There is always room for a group without a stack, as there are only 1,024 functions.
static struct leak_record *group_of(uint32_t function, uint32_t stack) {
  for (size_t slot = scramble((uint64_t)stack << 32 | function) >> (64 - GROUP_BITS);; slot++) {
    struct leak_record *group = &groups[slot % (1 << GROUP_BITS)];
    if (group->function == function && group->stack == stack) return group;
    if (group->function) continue;
    if (stack && group_count >= MOST_STACK_GROUPS) return group_of(function, 0);
    group_count++;
    *group = (struct leak_record){.function = function, .stack = stack};
    return group;
  }
}

static void count_leak(const struct object *object, uint32_t stack) {
  uint32_t function = LOAD(object->function);
  if (!function || (parents_last_id && !id_is_after(LOAD(object->id), parents_last_id))) return;
  struct leak_record *group = group_of(function, stack);
  const struct allocation *memory = memory_find(LOAD(object->handle));
  group->count++;
  if (memory) group->bytes += memory->bytes;
}

static void write_leaks(int status, void *unused) {
  (void)status;
  (void)unused;
  // An exit from inside a call, as from a signal handler, cuts the program's work short and may hold the lock.
  if (writer_is_in_call() || trace->header.pid != os_pid()) return;
  groups = os_map_zeros(sizeof *groups << GROUP_BITS);
  if (!groups) return;
  os_lock();
  for (uint32_t index = 0; index < table_count; index++) object_visit_held(tables[index], count_leak);
  uint32_t left = group_count;
  for (struct leak_record *group = groups; left; group++) {
    if (!group->function) continue;
    shared_stream_write(RECORD_TYPE_LEAK, group, sizeof *group);
    left--;
  }
  struct leak_record last = {.count = group_count};
  shared_stream_write(RECORD_TYPE_LEAK, &last, sizeof last);
  os_unlock();
}

// A handler that is registered now runs after the destructors of all libraries, which may still release objects.
__attribute__((destructor)) static void count_at_the_very_end(void) {
  if (LOAD(trace)) os_at_exit(write_leaks);
}

static void leave_parents_objects(void) { parents_last_id = latest_id(); }

__attribute__((constructor)) static void watch_forks(void) { os_in_fork_child(leave_parents_objects); }
