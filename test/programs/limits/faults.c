// Misuse that makes the capture library itself touch memory wrongly, to show that its sanitizers are awake.
#include "session.h"

static cl_queue_properties shared_list[] = {CL_QUEUE_PROPERTIES, 0, 0};

static void *use_or_change_list(void *changes) {
  static atomic_bool is_changed;
  if (changes) {
    *(volatile cl_queue_properties *)&shared_list[1] = 0;
    atomic_store_explicit(&is_changed, true, memory_order_relaxed);
    return NULL;
  }
  while (!atomic_load_explicit(&is_changed, memory_order_relaxed)) sched_yield();
  return clCreateCommandQueueWithProperties(context, device, shared_list, NULL);
}

// fault race|overflow
void pass_faulty_list(char **arguments) {
  open_session();
  if (is(arguments[0], "race")) return run_threads(2, use_or_change_list);
  const cl_queue_properties unterminated[] = {CL_QUEUE_PROPERTIES, 0};
  clCreateCommandQueueWithProperties(context, device, unterminated, NULL);
}
