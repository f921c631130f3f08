// The tables of OpenCL handles. There are three, so that a program's many events do not slow the search for its queues.
#pragma once
#include "../core/objects/objects.h"
#include "types.h"

// Devices, contexts, queues and command buffers.
extern struct object_table owners;
// Programs and kernels.
extern struct object_table programs;
// Events, memory objects, samplers and semaphores.
extern struct object_table resources;

enum object_flag {
  // What `state` points to. A program may pass a handle of the wrong type.
  IS_DEVICE = 1,
  IS_QUEUE = 2,
  IS_COMMAND_BUFFER = 4,
  // An event whose `state` is its queue.
  IS_COMMAND = 8,
  // A queue that profiles only because we made it, or an event of such a queue.
  HIDES_PROFILING = 16,
  // An event that has led to a collection, so that polling it need not lead to another.
  WAS_SEEN_FINISHED = 32,
  HAS_DESTRUCTOR = 64,
  // A program, some of whose devices may still show that failure after a build for others.
  HAS_FAILED_BUILD = 128,
};

static inline void *state_of(const struct object *object, enum object_flag type) {
  return object_has(object, type) ? LOAD(object->state) : NULL;
}
