#include "queue-lists.h"
#include <stdlib.h>

// A few idle queues stay listed, so that a program that takes turns among them does not list them again and again.
enum { MOST_IDLE = 8 };

uint32_t lingering_queues;
static struct queue *first_listed, *first_spare;
static bool is_pruning;

struct queue *take_queue(void) {
  os_lock();
  struct queue *queue = first_spare;
  if (queue) {
    first_spare = queue->next_spare;
    queue->is_spare = false;
  }
  os_unlock();
  // A program can get a released queue back from one of its events, and use it again.
  return queue && !LOAD(queue->pending) ? queue : calloc(1, sizeof *queue);
}

void queue_note_released(struct queue *queue) {
  if (!EXCHANGE(queue->released, true)) ADD(lingering_queues, 1);
}

// Its callers have just changed `pending` by ADD or `released` by EXCHANGE, so at least one of two sees both changes.
void queue_retire(struct queue *queue) {
  if (LOAD(queue->pending) || !EXCHANGE(queue->released, false)) return;
  ADD(lingering_queues, -1);
  os_lock();
  if (!queue->is_spare) {
    queue->next_spare = first_spare;
    first_spare = queue;
  }
  queue->is_spare = true;
  os_unlock();
}

void queue_list(struct queue *queue) {
  if (EXCHANGE(queue->is_listed, true)) return;
  struct queue *first = LOAD(first_listed);
  do STORE(queue->next_listed, first);
  while (!REPLACE(first_listed, first, queue));
}

// One thread prunes at a time, and leaves the head to queue_list. An unlinked queue keeps its link, for other walkers.
static void prune(size_t steps) {
  if (EXCHANGE(is_pruning, true)) return;
  for (struct queue *kept = LOAD(first_listed), *queue; steps && (queue = LOAD(kept->next_listed)); steps--) {
    if (LOAD(queue->pending)) {
      kept = queue;
      continue;
    }
    STORE(kept->next_listed, LOAD(queue->next_listed));
    // An exchange: either an enqueue in another thread sees this, or this thread sees its command.
    (void)EXCHANGE(queue->is_listed, false);
    if (LOAD(queue->pending)) queue_list(queue);
  }
  STORE(is_pruning, false);
}

void visit_pending_queues(void (*visit)(struct queue *), uint32_t misses) {
  size_t steps = 0, idle = 0;
  for (struct queue *queue = LOAD(first_listed); queue && misses; queue = LOAD(queue->next_listed), steps++) {
    if (LOAD(queue->pending)) visit(queue);
    if (LOAD(queue->pending))
      misses--;
    else
      idle++;
  }
  if (idle > MOST_IDLE) prune(steps);
}

void queue_lists_reset_after_fork(void) {
  for (struct queue *queue = first_listed; queue; queue = queue->next_listed) {
    queue->pending = queue->inbox = queue->first = queue->last = 0;
    queue->busy = queue->is_listed = queue->released = false;
  }
  first_listed = NULL;
  lingering_queues = 0;
  is_pruning = false;
}
