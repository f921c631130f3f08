// The record of a device command, in the one shape that both APIs use.
#pragma once
#include "ids.h"
#include "totals.h"
#include "writer.h"

enum { LONGEST_WAIT_LIST = 4096 };

struct command {
  struct command_identity identity;
  uint32_t id;
  // A loss_code, when it is known at once that the command will get no times.
  uint8_t untimed;
  uint8_t dimensions;
  uint64_t bytes;
  // The ids of the allocations that a transfer reads and writes, or 0.
  uint32_t source, target;
  uint64_t global[3];
  // Zeros where the driver chooses.
  uint32_t local[3];
};

// Returns where `*wait_count` ids go, after which the caller commits; it may lower that count.
// NULL when the timeline has stopped.
word *command_reserve(const struct command *command, uint32_t *wait_count);
void command_commit(enum record_type type, const word *waits, uint32_t wait_count);

// For a command that found no room in the timeline.
void command_count(const struct command *command);
