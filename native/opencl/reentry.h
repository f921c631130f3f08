// Calls that arrive while their thread is inside another call, or inside this library.
#pragma once
#include "../core/trace/writer.h"
#include "driver.h"

void *judge_reentry(enum opencl_function function, const void *subject, void *real);

// What to call in place of the wrapper, with the same arguments; NULL where the call is traced as usual.
static ALWAYS_INLINE void *bypass_for(enum opencl_function function, const void *subject, void *real) {
  if (UNLIKELY(writer.open_key)) return judge_reentry(function, subject, real);
  writer.open_target = real;
  return NULL;
}
