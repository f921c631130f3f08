// What the entry points for --args do around the usual wrappers.
#pragma once
#include "../core/objects/arguments.h"
#include "entry.h"

struct logged_call {
  struct arguments arguments;
  // The driver's function.
  void *target;
  bool is_traced;
};

// `subject` is the handle that the wrapper gives to call_enter.
struct logged_call logged_call_begin(enum opencl_function function, void *real, const void *subject,
                                     void *const *values);
void logged_call_end(const struct logged_call *call, bool succeeded);

// Without the length of an answer, what lies behind it in the program's buffer would pass for part of it.
#define ENSURE_LENGTH(answer, length)                                                                                  \
  __typeof__(*length) own_length = 0;                                                                                  \
  if (answer && !length) length = &own_length
