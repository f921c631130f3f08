// Queues, which all profile whether or not the program asked for that.
#pragma once
#include "devices.h"

enum { LONGEST_PROPERTY_LIST = 31 };

// Never freed, but used again once the program has released the queue and nothing of it is pending.
struct queue {
  cl_command_queue handle;
  struct device *device;
  uint32_t id;
  bool out_of_order;
  bool profiles;
  bool released;
  // See event-cost.h. `sole_thread` is 0 before any enqueue, and UINT32_MAX once two threads have made one.
  bool is_switched_off;
  uint32_t sole_thread;

  // How the program asked for the queue; set only where the driver was given another list.
  clCreateCommandQueueWithProperties_function create;
  bool has_list;
  cl_ulong properties[LONGEST_PROPERTY_LIST];

  // Commands that wait for collection; see collect.c.
  uint32_t pending;
  uint32_t collect_at;
  uint32_t inbox;
  bool busy;
  uint32_t first;
  uint32_t last;

  // See queue-lists.c.
  struct queue *next_listed, *next_spare;
  bool is_listed, is_spare;

  // For judging stamps that go to the totals; see stamps.c.
  uint64_t created_ns;
  uint64_t marker_end;
};

// NULL for a queue that we did not see being created.
static inline struct queue *queue_of(const struct object *object, cl_command_queue handle) {
  struct queue *queue = state_of(object, IS_QUEUE);
  return queue && LOAD(queue->handle) == handle ? queue : NULL;
}

extern bool some_queue_hides_profiling;
