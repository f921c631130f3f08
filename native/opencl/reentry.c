#include "reentry.h"
#include "../core/stacks/unwind.h"
#include "../core/trace/commands.h"
#include <string.h>

// Calls on their way to count_call. There are several only if one signal interrupts another's handler.
static __thread struct interruption {
  void *real;
  enum opencl_function function;
} interruptions[4];
static __thread unsigned interruption_count;

// No OpenCL function has more parameters, and all are integers or pointers. Those that it lacks are passed on unread.
#define ANY_PARAMETERS                                                                                                 \
  uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, uintptr_t f, uintptr_t g, uintptr_t h, uintptr_t i, \
      uintptr_t j, uintptr_t k, uintptr_t l, uintptr_t m, uintptr_t n

// The interrupted code may hold the lock or be halfway through a record, so this uses only the running totals.
static uintptr_t count_call(ANY_PARAMETERS) {
  struct interruption call = interruptions[(interruption_count - 1) % COUNT_OF(interruptions)];
  SIGNAL_FENCE();
  interruption_count--;
  uint64_t outer_key = writer.open_key, start = clock_ticks();
  writer.open_key = KEY_OWN_WORK;
  uintptr_t returned = ((uintptr_t(*)(ANY_PARAMETERS))call.real)(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
  uint64_t end = clock_ticks();
  writer.open_key = outer_key;
  if (LOAD(pausing_is_paused)) return returned;
  const struct entry_point *entry = &opencl_entry_points[call.function];
  int32_t status = entry->returns_status ? (int32_t)returned : CL_SUCCESS;
  totals_add_call(call.function | CALL_FLAG_NESTED, end > start ? end - start : 0, status);
  if (status == CL_SUCCESS && strncmp(entry->name, "clEnqueue", strlen("clEnqueue")) == 0)
    command_count(&(struct command){.identity.function = call.function, .untimed = LOSS_CODE_NO_EVENT});
  return returned;
}

static COLD void *count_only(enum opencl_function function, void *real) {
  unsigned place = interruption_count++ % COUNT_OF(interruptions);
  SIGNAL_FENCE();
  interruptions[place] = (struct interruption){real, function};
  return count_call;
}

// Our own calls go past the routes, so one that arrives here is a driver's, or else the program's from a handler.
static COLD bool interrupts_own_work(enum opencl_function function, const void *real) {
  if (!LOAD(trace) || is_layer_target(function, real)) return false;
  struct thread_errors errors = save_errors();
  bool interrupts = has_interrupted_us();
  restore_errors(&errors);
  return interrupts;
}

NEVER_INLINE void *judge_reentry(enum opencl_function function, const void *subject, void *real) {
  // Of the latest call that began inside another, of which `open_target` says nothing.
  static __thread uint64_t nested_key;
  uint64_t outer = writer.open_key, key = call_key(function, subject);
  if (outer == KEY_OWN_WORK) return interrupts_own_work(function, real) ? count_only(function, real) : real;
  if (outer == KEY_NEW_THREAD)
    writer.open_target = real;
  else if (outer != key)
    nested_key = key;
  if (outer != key) return NULL;
  // A call that is passed on never comes back to the same function, so this is a new one that looks like it.
  if (real == writer.open_target) return count_only(function, real);
  if (key != nested_key) driver_note_forwarding(function, subject, writer.open_target, real);
  return real;
}
