// Seeded sequences of calls, invalid ones among them. DIFFERENTIAL_SEEDS says how many sequences to run.
// Each queue is in order and has its own memory, so the results do not depend on scheduling.
#include "observe.h"

enum { LANES = 3, EVENTS = 8, STEPS = 400, DEFAULT_SEEDS = 12 };

static struct lane {
  cl_command_queue queue;
  cl_mem buffer;
  cl_uint host[ITEMS];
} lanes[LANES];

static struct slot {
  cl_event event;
  bool complete;
} slots[EVENTS];

static const cl_uint constant_data[ITEMS] = {2, 7, 1, 8, 2, 8};
static cl_kernel kernel;
// While this user event is open, nothing may block.
static cl_event gate;
static uint64_t state;

static uint32_t below(uint32_t bound) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(state >> 33) % bound;
}

static bool rarely(void) { return below(12) == 0; }

static void open_lane(struct lane *lane) {
  cl_command_queue_properties bits = below(2) ? CL_QUEUE_PROFILING_ENABLE : 0;
  const cl_queue_properties list[] = {CL_QUEUE_PROPERTIES, bits, 0};
  const cl_queue_properties *lists[] = {list, list + 2, NULL};
  uint32_t way = below(4);
  lane->queue = way < 3 && has_opencl_3() ? CL(clCreateCommandQueueWithProperties, context, device, lists[way], NULL)
                                          : new_queue(bits);
  require(lane->queue, "queue");
  lane->buffer = new_buffer();
}

static void close_lane(struct lane *lane) {
  SHOW(clFinish, lane->queue);
  show_buffer(lane->queue, lane->buffer);
  printf("  host: checksum %08x\n", checksum(lane->host, BYTES));
  SHOW(clReleaseMemObject, lane->buffer);
  SHOW(clReleaseCommandQueue, lane->queue);
}

static void release_gate(void) {
  if (!gate) return;
  SHOW(clSetUserEventStatus, gate, CL_COMPLETE);
  CL(clReleaseEvent, gate);
  gate = NULL;
}

// Every lane is flushed, as a command may wait for one on another queue.
static void prepare_to_block(void) {
  release_gate();
  for (int i = 0; i < LANES; i++) CL(clFlush, lanes[i].queue);
}

static void empty_slot(struct slot *slot) {
  if (slot->event) SHOW(clReleaseEvent, slot->event);
  *slot = (struct slot){0};
}

static cl_int enqueue_kind(uint32_t kind, struct lane *lane, cl_bool blocking, cl_uint waits, const cl_event *list,
                           cl_event *event) {
  cl_command_queue queue = rarely() ? NULL : lane->queue;
  cl_mem buffer = rarely() ? NULL : lane->buffer;
  size_t offset = rarely() ? 2 * BYTES : 4 * below(ITEMS / 4);
  size_t size = 4 + 4 * below(ITEMS / 4);
  cl_uint pattern = below(1000), dimensions = rarely() ? 0 : 1;
  switch (kind) {
  case 0:
    return CL(clEnqueueReadBuffer, queue, buffer, blocking, offset, size, lane->host, waits, list, event);
  case 1:
    return CL(clEnqueueWriteBuffer, queue, buffer, blocking, offset, size, constant_data, waits, list, event);
  case 2:
    return CL(clEnqueueCopyBuffer, queue, buffer, buffer, offset, BYTES / 2, size, waits, list, event);
  case 3:
    return CL(clEnqueueFillBuffer, queue, buffer, &pattern, 4, offset, size, waits, list, event);
  case 4:
    return CL(clEnqueueMarkerWithWaitList, queue, waits, list, event);
  case 5:
    return CL(clEnqueueBarrierWithWaitList, queue, waits, list, event);
  default:
    CL(clSetKernelArg, kernel, 0, sizeof lane->buffer, &lane->buffer);
    return CL(clEnqueueNDRangeKernel, queue, kernel, dimensions, NULL, &(size_t){ITEMS}, NULL, waits, list, event);
  }
}

static void enqueue(struct lane *lane, struct slot *slot) {
  uint32_t kind = below(9);
  cl_bool blocking = kind < 2 && below(3) == 0;
  if (blocking) prepare_to_block();
  cl_event list[EVENTS + 1], event = UNTOUCHED_EVENT;
  cl_uint waits = 0;
  for (int i = 0; i < EVENTS; i++)
    if (slots[i].event && below(6) == 0) list[waits++] = slots[i].event;
  if (gate && below(2)) list[waits++] = gate;
  bool with_list = (waits > 0) != rarely(), with_event = below(2);
  // These crash on a count that has no list.
  if (waits > 0 && (driver_is("oclgrind") || (driver_is("pocl") && kind > 5))) with_list = true;
  // Intel's runtime leaks the event of a command with a bad wait list, and crashes on it at exit.
  if (with_event && driver_is("intel")) with_list = waits > 0;
  cl_int error = enqueue_kind(kind, lane, blocking, waits, with_list ? list : NULL, with_event ? &event : NULL);
  printf("command %u after %u events: %d, event written %d\n", kind, waits, error, event != UNTOUCHED_EVENT);
  if (error != CL_SUCCESS || !with_event) return;
  empty_slot(slot);
  slot->event = event;
}

static void await(struct slot *slot) {
  prepare_to_block();
  if (below(2)) SHOW(clWaitForEvents, 1, &slot->event);
  poll_until_complete(slot->event);
  slot->complete = true;
}

static void query_profiling(cl_event event) {
  cl_profiling_info name = CL_PROFILING_COMMAND_QUEUED + below(6);
  size_t size = rarely() ? 4 : 8;
  show_profiling_query(event, name, size, !rarely());
}

static void step(void) {
  struct lane *lane = &lanes[below(LANES)];
  struct slot *slot = &slots[below(EVENTS)];
  uint32_t choice = below(100);
  if (choice < 55) {
    enqueue(lane, slot);
  } else if (choice < 65) {
    if (slot->event) await(slot);
  } else if (choice < 82) {
    if (slot->complete || !slot->event) query_profiling(slot->event);
  } else if (choice < 87) {
    empty_slot(slot);
  } else if (choice < 92) {
    if (!gate) gate = CL(clCreateUserEvent, context, NULL);
    query_profiling(gate);
  } else if (choice < 96) {
    prepare_to_block();
    SHOW(clFinish, lane->queue);
  } else if (choice < 97) {
    show_queue(lane->queue);
  } else {
    prepare_to_block();
    close_lane(lane);
    open_lane(lane);
  }
}

void observe_random_calls(void) {
  const char *wanted = getenv("DIFFERENTIAL_SEEDS");
  long seeds = wanted ? strtol(wanted, NULL, 10) : DEFAULT_SEEDS;
  kernel = new_kernel(NULL);
  for (long seed = 1; seed <= seeds; seed++) {
    printf("seed %ld\n", seed);
    state = seed;
    for (int i = 0; i < LANES; i++) open_lane(&lanes[i]);
    for (int i = 0; i < STEPS; i++) step();
    prepare_to_block();
    for (int i = 0; i < LANES; i++) close_lane(&lanes[i]);
    for (int i = 0; i < EVENTS; i++) empty_slot(&slots[i]);
  }
}
