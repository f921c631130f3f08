// A transfer's direction follows from where its two ends live, whichever function moves it.
#pragma once
#include "../trace/commands.h"
#include "memory.h"

// For the side of a map, a migration or a pipe that the driver chooses.
#define DRIVERS_HOST_MEMORY ((struct place){.flags = MEMORY_FLAG_HOST, .is_known = true})

static inline bool is_on_host(struct place place) { return place.flags & MEMORY_FLAG_HOST; }

static inline void describe_transfer(struct command *command, struct place from, struct place to, uint64_t bytes) {
  static const uint8_t directions[2][2] = {{DIRECTION_CODE_DEVICE_TO_DEVICE, DIRECTION_CODE_DEVICE_TO_HOST},
                                           {DIRECTION_CODE_HOST_TO_DEVICE, DIRECTION_CODE_HOST_TO_HOST}};
  command->identity.direction = directions[is_on_host(from)][is_on_host(to)];
  command->bytes = bytes;
  command->source = from.id;
  command->target = to.id;
  bool is_plain = (is_on_host(from) && !from.is_known) || (is_on_host(to) && !to.is_known);
  if (is_plain && UNLIKELY(allocations_are_incomplete()))
    command->identity.direction = DIRECTION_CODE_UNKNOWN;
  else if (is_on_host(from) != is_on_host(to) && (is_plain || (from.flags | to.flags) & MEMORY_FLAG_PINNED))
    command->identity.flags |= is_plain ? COMMAND_FLAG_PAGEABLE : COMMAND_FLAG_PINNED;
}

static inline void describe_filling(struct command *command, struct place to, uint64_t bytes) {
  command->identity.direction = DIRECTION_CODE_FILL;
  command->bytes = bytes;
  command->target = to.id;
}
