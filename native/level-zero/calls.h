// The prologues and epilogues that the tracing layer calls, and the table that drives them.
#pragma once
#include "../core/objects/objects.h"
#include "../core/trace/commands.h"
#include "generated/functions.h"
#include "types.h"

// api/level-zero-functions.ts explains the members.
struct function {
  const char *name;
  uint16_t id;
  uint8_t subject;
  bool is_plain, is_command, follows_failure, is_for_calls, destroys, waits, polls, has_no_status, has_pointer;
  // Its handlers follow pointers that the driver has yet to check, or has rejected.
  bool reads_early;
  // By role, counted from 1; 0 where no parameter has that role.
  uint8_t positions[ROLE_LIMIT];
  void (*before)(struct traced *);
  void (*after)(struct traced *);
  void (*describe)(const struct traced *, struct command *);
};

extern const struct function level_zero_functions[LEVEL_ZERO_FUNCTION_COUNT];

// A call between its prologue and its epilogue. The layer does not trace calls within calls, so a thread has one.
struct traced {
  struct call call;
  const struct function *function;
  // The address of each argument.
  void **arguments;
  handle subject;
  // The entries for the subject and for what the call created; NULL where there is none.
  struct object *object, *created;
  ze_status status;
  // Such a pointer cannot be read, so no handler runs.
  bool is_unreadable;
  // The call goes past a loader that wraps handles, with a signal event that cannot be passed to the loader.
  bool has_unwrapped_signal;
  // From `before` to `after`.
  void *state;
  uint32_t through_id;
};

#define HAS_ARGUMENT(traced, role) ((traced)->function->positions[ROLE_##role] != 0)
#define ARGUMENT(traced, type, role) (*(type *)(traced)->arguments[(traced)->function->positions[ROLE_##role] - 1])
#define ARGUMENT_OR_ZERO(traced, type, role) (HAS_ARGUMENT(traced, role) ? ARGUMENT(traced, type, role) : (type)0)

// The prologue must be reached through a route whose target is the function's entry in the table.
struct callbacks {
  void *prologue, *epilogue;
};
struct callbacks callbacks_for(const struct function *function);

// For a call that does not come through the layer. The second follows only if the first returned true.
bool begin_direct_call(struct traced *traced, const struct function *function, void **arguments);
void finish_direct_call(struct traced *traced, ze_status status);

// Set after a start-up function's own wrapper has recorded it. A loader that is linked statically then repeats the
// call through the layer.
extern __thread uint16_t expected_echo;
