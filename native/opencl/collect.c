#include "collect.h"
#include "../core/trace/budget.h"
#include "event-cost.h"
#include <string.h>

enum {
  MOST_PENDING = 1 << 20,
  BLOCK_ENTRIES = 1 << 12,
  COLLECT_EVERY = 256,
  // After a wait, an out-of-order queue is searched until this many commands have turned out unfinished.
  OUT_OF_ORDER_MISSES = 16,
  // Likewise, other queues are searched until this many have kept some.
  QUEUE_MISSES = 64,
  PROOF_SEARCH = 64,
  LONGEST_LOCK_WAIT_NS = 100000000,
};

// Entry 0 is the end of a list. The free list's upper half counts changes, so that a stale head never matches.
// Replacing the head releases an entry from its last user, and acquires it for the next.
static void *pool_blocks[MOST_PENDING / BLOCK_ENTRIES];
static uint32_t pool_used;
static uint64_t free_list;
static bool waits_cross_queues;
static __thread bool is_collecting;
__thread unsigned callback_depth;

static ALWAYS_INLINE struct pending *entry_at(uint32_t index) {
  return (struct pending *)LOAD(pool_blocks[index / BLOCK_ENTRIES]) + index % BLOCK_ENTRIES;
}

static uint32_t take_room(void) {
  for (uint64_t head = LOAD(free_list); (uint32_t)head;) {
    uint64_t rest = ((head >> 32) + 1) << 32 | LOAD(entry_at((uint32_t)head)->next);
    if (REPLACE(free_list, head, rest)) return (uint32_t)head;
  }
  for (uint32_t used = LOAD(pool_used); used + 1 < MOST_PENDING;) {
    if (!lazy_zeros(&pool_blocks[(used + 1) / BLOCK_ENTRIES], BLOCK_ENTRIES * sizeof(struct pending))) break;
    if (REPLACE(pool_used, used, used + 1)) return used + 1;
  }
  return 0;
}

struct list {
  uint32_t first;
  uint32_t last;
  uint32_t length;
};

static void append(struct list *list, uint32_t index) {
  if (list->last) STORE(entry_at(list->last)->next, index);
  *list = (struct list){list->last ? list->first : index, index, list->length + 1};
}

void release_own_event(const struct queue *queue, cl_event event) {
  // This may run the program's destructor callbacks, whose calls must be traced.
  uint64_t key = writer.open_key;
  void *target = writer.open_target;
  writer.open_target = NULL;
  writer.open_key = call_key(FN_clReleaseEvent, event);
  OWN(LOAD(queue->device)->driver, clReleaseEvent)(event);
  writer.open_key = key;
  writer.open_target = target;
}

static void release_all(struct queue *queue, struct list done) {
  if (!done.length) return;
  struct pending *last = NULL;
  for (uint32_t index = done.first, left = done.length; left; left--, index = LOAD(last->next)) {
    last = entry_at(index);
    release_own_event(queue, last->event);
  }
  uint64_t head = LOAD(free_list);
  do STORE(last->next, (uint32_t)head);
  while (!REPLACE(free_list, head, ((head >> 32) + 1) << 32 | done.first));
  ADD(queue->pending, -done.length);
  if (UNLIKELY(LOAD(queue->released))) queue_retire(queue);
}

// Enqueues push on the inbox without a lock. The collector moves them, oldest first, to a list that it alone uses.
// The push releases a command's fields, the exchange here acquires them, and `busy` hands the list between collectors.
static void empty_inbox(struct queue *queue) {
  uint32_t newest = EXCHANGE(queue->inbox, 0), oldest = 0;
  for (uint32_t index = newest, next; index; index = next) {
    struct pending *command = entry_at(index);
    next = LOAD(command->next);
    STORE(command->next, oldest);
    oldest = index;
  }
  if (!newest) return;
  if (queue->last) STORE(entry_at(queue->last)->next, oldest);
  if (!queue->last) queue->first = oldest;
  queue->last = newest;
}

// The wait is bounded, because the holder may be stuck in the driver behind a lock that this thread holds.
static bool lock_queue(struct queue *queue, bool waits) {
  if (!LOAD(queue->pending) || is_collecting) return false;
  for (uint64_t since = 0; EXCHANGE(queue->busy, true); os_yield()) {
    if (!since) since = os_monotonic_ns();
    if (!waits || os_monotonic_ns() - since > LONGEST_LOCK_WAIT_NS) return false;
  }
  is_collecting = true;
  empty_inbox(queue);
  return true;
}

static void unlock_queue(struct queue *queue) {
  is_collecting = false;
  STORE(queue->busy, false);
}

// Long wait lists are mostly in the order of their enqueues, so the search goes on from the last match.
static bool is_proven(const struct proof *proof, const struct pending *command, cl_uint *hint) {
  if (id_is_after(command->id, proof->through_id)) return false;
  for (cl_uint step = 0; step < MIN(proof->count, PROOF_SEARCH); step++) {
    if (proof->events[(*hint + step) % proof->count] != command->event) continue;
    *hint += step;
    return true;
  }
  return !proof->events;
}

static bool read_if_finished(struct queue *queue, const struct pending *command, uint64_t proven_at) {
  if (proven_at && store_if_stamped(queue, command, proven_at)) return true;
  const struct driver *driver = LOAD(queue->device)->driver;
  cl_int status;
  cl_ulong end;
  if (OWN(driver, clGetEventInfo)(command->event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL))
    status = CL_COMPLETE;
  // rusticl updates a status some time after a wait has returned, so an END stamp settles a proven command too.
  if (status > CL_COMPLETE && proven_at &&
      !OWN(driver, clGetEventProfilingInfo)(command->event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL) && end)
    status = CL_COMPLETE;
  if (status > CL_COMPLETE) return false;
  store_outcome(queue, command, status, proven_at ? proven_at : clock_ticks());
  return true;
}

static void collect(struct queue *queue, const struct proof *proof, uint32_t misses_left, bool waits) {
  if (!LOAD(queue->pending) || (callback_depth && LOAD(LOAD(queue->device)->has_fragile_events))) return;
  if (!lock_queue(queue, waits)) return;
  struct device *device = LOAD(queue->device);
  uint64_t start = events_are_costly(device) ? clock_ticks() : 0;
  struct list done = {0};
  cl_uint hint = 0;
  for (uint32_t index = queue->first, previous = 0, next; index; index = next) {
    struct pending *command = entry_at(index);
    next = LOAD(command->next);
    if (!misses_left && (!proof || id_is_after(command->id, proof->through_id))) break;
    bool proven = proof && is_proven(proof, command, &hint);
    if (!(misses_left || proven) || !read_if_finished(queue, command, proven ? proof->ticks : 0)) {
      if (misses_left) misses_left--;
      previous = index;
      continue;
    }
    if (previous) STORE(entry_at(previous)->next, next);
    if (!previous) queue->first = next;
    if (!next) queue->last = previous;
    append(&done, index);
  }
  // A search that may cover the whole queue is repeated only once the queue has doubled.
  uint32_t left = LOAD(queue->pending) - done.length;
  STORE(queue->collect_at, left + MAX(COLLECT_EVERY, LOAD(queue->out_of_order) ? left : 0));
  unlock_queue(queue);
  release_all(queue, done);
  if (start && done.length) event_cost_note_reading(device, (clock_ticks() - start) / done.length);
}

static uint32_t misses_for(const struct queue *queue, uint32_t out_of_order) {
  return LOAD(queue->out_of_order) ? out_of_order : 1;
}

void collect_finished(struct queue *queue) { collect(queue, NULL, misses_for(queue, UINT32_MAX), true); }

void collect_everywhere(void) { visit_pending_queues(collect_finished, UINT32_MAX); }

static void collect_briefly(struct queue *queue) { collect(queue, NULL, misses_for(queue, OUT_OF_ORDER_MISSES), true); }

static void collect_if_released(struct queue *queue) {
  if (LOAD(queue->released)) collect_briefly(queue);
}

void collect_released(void) {
  if (LOAD(lingering_queues)) visit_pending_queues(collect_if_released, QUEUE_MISSES);
}

static void collect_if_free(struct queue *queue) {
  collect(queue, NULL, misses_for(queue, OUT_OF_ORDER_MISSES), false);
}

void collect_after_wait(struct queue *queue, const struct proof *proof) {
  if (!callback_depth) budget_note_wait();
  bool needs_clock = !LOAD(pausing_is_paused) || LOAD(queue->pending);
  collect(queue, proof, misses_for(queue, OUT_OF_ORDER_MISSES), true);
  if (!callback_depth && needs_clock) device_sample_timer(LOAD(queue->device));
  if (LOAD(waits_cross_queues))
    visit_pending_queues(collect_briefly, QUEUE_MISSES);
  else
    collect_released();
}

void collect_across_queues(void) {
  if (!LOAD(waits_cross_queues)) STORE(waits_cross_queues, true);
}

uint32_t collect_reserve(void) {
  static uint32_t refusals;
  uint32_t room = take_room();
  if (!room && ADD(refusals, 1) % COLLECT_EVERY == 1) visit_pending_queues(collect_if_free, UINT32_MAX);
  return room ? room : take_room();
}

void collect_later(struct queue *queue, uint32_t room, struct pending command) {
  // Field by field, since a thread that lost the race for this room may still read `next`.
  struct pending *entry = entry_at(room);
  entry->event = command.event;
  size_t rest = offsetof(struct pending, id);
  memcpy((char *)entry + rest, (char *)&command + rest, sizeof command - rest);
  uint32_t pending = ADD(queue->pending, 1), newest = LOAD(queue->inbox);
  do STORE(entry->next, newest);
  while (!REPLACE(queue->inbox, newest, room));
  if (UNLIKELY(!LOAD(queue->is_listed))) queue_list(queue);
  if (pending >= MAX(LOAD(queue->collect_at), COLLECT_EVERY))
    collect(queue, NULL, misses_for(queue, UINT32_MAX), false);
}

void collect_no_longer(struct queue *queue, void (*instead)(struct queue *, const struct pending *)) {
  if (!lock_queue(queue, true)) return;
  struct list all = {queue->first, queue->last, 0};
  queue->first = queue->last = 0;
  unlock_queue(queue);
  for (uint32_t index = all.first; index; index = LOAD(entry_at(index)->next), all.length++)
    instead(queue, entry_at(index));
  release_all(queue, all);
}

static void collect_at_exit(int status, void *unused) {
  (void)status;
  (void)unused;
  // Inside a call, as when exit is called from a signal handler, the driver may hold its own locks.
  if (!trace || (writer.open_key == KEY_NEW_THREAD && !writer_attach()) || writer.open_key) return;
  AS_OWN_WORK(collect_everywhere());
}

// The parent's events mean nothing to the driver in the child.
static void forget_parents_commands(void) {
  queue_lists_reset_after_fork();
  pool_used = 0;
  free_list = 0;
}

static void register_handlers(void) {
  os_at_exit(collect_at_exit);
  os_in_fork_child(forget_parents_commands);
}

// Called once there is a queue, so that our exit handler runs before those that the driver has registered.
void collect_prepare(void) {
  static int done;
  os_once(&done, register_handlers);
}
