// Running totals, for what is not in the timeline: folded polls, and everything after the timeline has stopped.
#pragma once
#include "trace-file.h"

// What running totals are grouped by.
struct command_identity {
  uint32_t queue;
  // A kernel's name id, or a command buffer's number.
  uint32_t name;
  uint16_t function;
  uint16_t device;
  uint16_t flags;
  uint8_t direction;
};

void totals_add_call(uint32_t detail, uint64_t ticks, int32_t result);

void totals_add_command(const struct command_identity *command, uint64_t bytes);
void totals_add_failure(const struct command_identity *command);
void totals_add_untimed(const struct command_identity *command, enum loss_code reason);

#define STAGE_UNKNOWN UINT64_MAX
// The running stage must be known. `derived` says that COMPLETE was taken as END.
void totals_add_times(const struct command_identity *command, uint64_t bytes, const uint64_t stages[5], bool derived);
