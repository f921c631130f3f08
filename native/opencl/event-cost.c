#include "event-cost.h"
#include "../core/trace/shared-stream.h"
#include "collect.h"

enum {
  // A program with fewer commands loses little, whatever they cost.
  WATCHED_COMMANDS = 1000,
  COSTLY_NS = 1500,
  ROUNDS = 12,
};

// A marker is a command without work, so it shows what a driver spends on the rest.
enum trial { PLAIN, PROFILED, WITH_EVENT, TRIALS };

// 0 if it fails.
static uint64_t time_marker(const struct driver *driver, cl_command_queue queue, bool has_event) {
  cl_event event = NULL;
  uint64_t start = clock_ticks();
  cl_int status = OWN(driver, clEnqueueMarkerWithWaitList)(queue, 0, NULL, has_event ? &event : NULL);
  uint64_t end = clock_ticks();
  if (status != CL_SUCCESS) return 0;
  if (event) OWN(driver, clReleaseEvent)(event);
  return end > start ? end - start : 0;
}

static void insert_sorted(uint64_t *sorted, size_t count, uint64_t value) {
  for (; count && sorted[count - 1] > value; count--) sorted[count] = sorted[count - 1];
  sorted[count] = value;
}

// The trials use queues of their own, and wait for nothing. A busy host only lengthens calls, so the quickest with
// profiling is set against a usual one without: that can understate the cost, but hardly overstate it.
static struct event_cost_record measure(const struct device *device, cl_context context) {
  const struct driver *driver = device->driver;
  cl_command_queue plain = OWN(driver, clCreateCommandQueue)(context, device->handle, 0, NULL);
  cl_command_queue profiled =
      OWN(driver, clCreateCommandQueue)(context, device->handle, CL_QUEUE_PROFILING_ENABLE, NULL);
  uint64_t ticks[TRIALS][ROUNDS] = {0};
  for (size_t round = 0; plain && profiled && round < ROUNDS; round++) {
    for (size_t turn = 0; turn < TRIALS; turn++) {
      enum trial trial = (round + turn) % TRIALS;
      insert_sorted(ticks[trial], round, time_marker(driver, trial == PLAIN ? plain : profiled, trial == WITH_EVENT));
    }
  }
  if (plain) OWN(driver, clReleaseCommandQueue)(plain);
  if (profiled) OWN(driver, clReleaseCommandQueue)(profiled);
  uint64_t usual = ticks[PLAIN][ROUNDS / 2];
  return (struct event_cost_record){.device = LOAD(device->trace_id),
                                    .event_ticks = MAX(ticks[WITH_EVENT][0], usual) - usual,
                                    .profiling_ticks = MAX(ticks[PROFILED][0], usual) - usual};
}

static enum cost_state settle(struct device *device, cl_command_queue queue) {
  uint64_t costly_ticks = trace_ticks_in(COSTLY_NS);
  // An event cannot cost more than a whole call that made one, so a quick driver needs no trial.
  if (LOAD(device->cost.least_call_ticks) < costly_ticks || !LOAD(device->has_markers)) return COST_IS_LOW;
  cl_context context = NULL;
  OWN(device->driver, clGetCommandQueueInfo)(queue, CL_QUEUE_CONTEXT, sizeof context, &context, NULL);
  if (!context) return COST_IS_LOW;
  struct event_cost_record record = measure(device, context);
  if (record.event_ticks < costly_ticks) return COST_IS_LOW;
  shared_stream_add_once(RECORD_TYPE_EVENT_COST, &record, sizeof record);
  STORE(device->cost.enqueue_ticks, record.event_ticks);
  return COST_IS_HIGH;
}

void event_cost_watch(const struct queue *queue, uint64_t call_ticks) {
  struct device *device = LOAD(queue->device);
  uint32_t watched = ADD(device->cost.watched, 1);
  if (watched == 1 || call_ticks < LOAD(device->cost.least_call_ticks))
    STORE(device->cost.least_call_ticks, call_ticks);
  uint32_t state = COST_IS_UNKNOWN;
  // A driver may hold its locks around a callback.
  if (watched < WATCHED_COMMANDS || callback_depth || writer.slot->open_call) return;
  if (REPLACE(device->cost.state, state, COST_IS_LOW)) STORE(device->cost.state, settle(device, LOAD(queue->handle)));
}

void event_cost_note_reading(struct device *device, uint64_t ticks_each) {
  // A moving mean, in which a reading that lost the processor counts for little.
  uint64_t capped = MIN(ticks_each, 4 * LOAD(device->cost.enqueue_ticks));
  STORE(device->cost.reading_ticks, (LOAD(device->cost.reading_ticks) * 7 + capped) / 8);
}

// With a second thread, a switch could fall between that thread's own and its enqueue.
bool can_switch_profiling(const struct queue *queue) {
  return LOAD(LOAD(queue->device)->switches_profiling) && LOAD(queue->sole_thread) == writer.tid;
}

// In any order of two threads' steps, a queue that is off ends up marked so.
void switch_profiling(struct queue *queue, bool is_on) {
  clSetCommandQueueProperty_function set = OWN(LOAD(queue->device)->driver, clSetCommandQueueProperty);
  struct own_work work = own_work_begin();
  if (is_on) STORE(queue->is_switched_off, false);
  cl_int status = set(LOAD(queue->handle), CL_QUEUE_PROFILING_ENABLE, is_on, NULL);
  if (status != CL_SUCCESS)
    STORE(LOAD(queue->device)->switches_profiling, false);
  else if (!is_on)
    STORE(queue->is_switched_off, true);
  own_work_end(work);
}
