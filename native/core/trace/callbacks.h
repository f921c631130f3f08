// Records when the program's callbacks run, so that their time does not pass for that of a call or of the driver.
#pragma once
#include "writer.h"

struct callback {
  enum callback_code kind;
  // The id of its event or program; 0 for none.
  uint32_t object;
  // The thread that set it, and when; 0 where that is unknown.
  uint32_t set_by;
  uint64_t set_at;
  // For callback_end.
  uint64_t outer_key;
  bool is_recorded;
};

// These bracket the program's function. Its calls are traced, even where the driver runs it inside their twin.
void callback_begin(struct callback *callback);
void callback_end(const struct callback *callback);
