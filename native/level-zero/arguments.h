// Level Zero's part of --args, and of surviving pointers that the driver will reject.
#pragma once
#include "../core/objects/arguments-guard.h"
#include "../core/objects/arguments.h"
#include "calls.h"

struct known_handle identify_level_zero_handle(const void *handle);
// An event takes the id of each command that signals it, so the one that it was made with is kept as its name.
void keep_first_id(const void *event);

bool is_chain_readable(const struct ze_flags *link);

// Whether the function's handlers may follow the call's pointers.
static ALWAYS_INLINE bool are_arguments_readable(const struct traced *traced) {
  if (HAS_ARGUMENT(traced, DESCRIPTION) && !is_chain_readable(ARGUMENT(traced, struct ze_flags *, DESCRIPTION)))
    return false;
  size_t waits = ARGUMENT_OR_ZERO(traced, uint32_t, WAIT_COUNT), items = ARGUMENT_OR_ZERO(traced, uint32_t, COUNT);
  return (!waits || is_null_or_readable(ARGUMENT(traced, handle *, WAIT_LIST), waits * sizeof(handle))) &&
         (!items || is_null_or_readable(ARGUMENT_OR_ZERO(traced, handle *, ITEMS), items * sizeof(handle))) &&
         is_null_or_readable(ARGUMENT_OR_ZERO(traced, void *, GROUPS), 3 * sizeof(uint32_t)) &&
         is_null_or_readable(ARGUMENT_OR_ZERO(traced, void *, REGION), sizeof(struct ze_region));
}
