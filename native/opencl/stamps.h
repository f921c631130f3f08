// Reads a finished command's stamps into the timeline, or into the totals.
#pragma once
#include "../core/trace/commands.h"
#include "queues.h"

// A command whose event we hold. It is kept small, as a program can run a million commands ahead of its device.
struct pending {
  cl_event event;
  uint32_t next;
  uint32_t id;
  // Where `is_named`, the name with its size_class above it; else the bytes: no command has both.
  uint64_t value : 41;
  uint64_t function : FUNCTION_BITS;
  uint64_t direction : 3;
  uint64_t flags : 8;
  uint64_t is_named : 1;
  uint64_t in_totals : 1;
};

// `seen` is a tick by which the command had finished.
void store_outcome(struct queue *queue, const struct pending *command, cl_int status, uint64_t seen);
// For a command that is known to be over. Only one that succeeded has stamps, so its status need not be asked for.
bool store_if_stamped(struct queue *queue, const struct pending *command, uint64_t seen);
void store_abandoned(struct queue *queue, const struct pending *command);
