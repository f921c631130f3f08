// A strict, asynchronous Level Zero driver for tests, loaded by the real loader through ZE_ENABLE_ALT_DRIVERS.
//
// Any module is accepted and holds a kernel of any name. Argument 0 (uint64_t) is the kernel's duration in ticks;
// argument 1 points to a uint32_t that each run increments, or is null. Device memory faults if the host touches it.
// A module that starts with "error" fails with itself as its log. A kernel with "spilling" in its name uses memory.
// One with "printing" in its name calls printf with that name.
// Explicit signals and reset events carry POISON_TICKS. Misuse prints "ze-test-driver: FUNCTION: reason" and aborts.
//
// Where Intel's driver does something that a profiler could trip over, this one does the same. Comments name the place
// in intel/compute-runtime, under level_zero/core/source.
//
// Variable (ZE_TEST_…)  Default
//   RELEASE             2631      the release to behave as, without its dot. These spans differ:
//                                   from 2509, zeEventQueryKernelTimestamp spins (see conversion.c)
//                                   2509 to 2622, so does zeEventHostSynchronize with no timeout
//                                   from 2527, so does zeEventQueryStatus
//                                   from 2531, there are graphs, by extension pointer; after 2622 by the loader too
//   CONVERTS_EVENTS     1         0 for the GPUs that leave ordinary events as they are, such as Arc A
//   SPIN_MS             5000      how long a query spins
//   NPU                 none      the device that has no kernel timestamps
//   MEMORY_MB           4096      device memory for lists and their queries; running out of it aborts
//   RECORD              none      file to which the record is appended
//   HZ                  19200000  the advertised frequency
//   KERNEL_BITS         32        kernelTimestampValidBits
//   DEVICE_BITS         36        timestampValidBits
//   JUNK                0         1 fills the other bits of every stamp with changing junk
//   START_TICKS         1000000   device 0's clock at start-up; every other device has a different epoch
//   FIRST_KERNEL_TICKS  none      the first kernel starts exactly when the clock's low KERNEL_BITS next have this value
//   DRIFT_PPM           0         how much faster than advertised the clock runs; may be negative
//   CONTEXT_PERCENT     75        context duration as a share of global duration; the epochs differ too
//   COMMAND_TICKS       1         least duration of all but kernels; raise it to expose races with trailing commands
//   CLOCK_STALL_EVERY   0         every Nth zeDeviceGetGlobalTimestamps stalls 1 ms between its two readings
//   CLOCK_FAILS         0         1 makes that call return DEVICE_LOST
//   DEVICES, SUBDEVICES 1, 0      devices (all of one name), and sub-devices of each
//   REUSE_ADDRESSES     0         1 gives a new object the handle of the last destroyed one of its kind
//   STRICT_SIGNALS      0         1 makes signalling a signalled event misuse (the API reference does not forbid it)
//   ALLOW_REEXECUTE     0         1 accepts executing a list that is still executing (the API reference forbids it)
//   SURVIVE_MISUSE      0         1 returns an error instead of aborting
//
// With host-clock.c preloaded, a program skips idle time by calling ze_test_skip_ns, and the driver skips any wait
// of over a second for its own clock.
//
// The record has one JSON object a line, written before the command's event is signalled:
//   kind        kernel, copy, region-copy, image-copy, fill, barrier, signal, wait, reset, query, write-timestamp,
//               hint, lists (the signal after appended lists or a graph), extension, or spin (a query that blocked)
//   name        the kernel's name; for a transfer H2D, D2H… with H host, D device, S shared, M malloc, I image
//   bytes, pid, device, list (1, 2… by creation), execution (1, 2… of that list; 0 if immediate)
//   isStamped   it signals an event that has timestamps
//   startTicks, endTicks (never wrapped at the valid bits), contextTicks (a duration), and startNs, endNs (the true
//   CLOCK_MONOTONIC_RAW times of those ticks), all as decimal strings
#pragma once
#define _GNU_SOURCE
#include "newer-api.h"
#include <level_zero/ze_ddi.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define OK ZE_RESULT_SUCCESS
#define MAX_FILL_PATTERN 128

// objects.c: settings, the one lock, handles and misuse.

// clang-format off
typedef enum {
  DEVICE, CONTEXT, QUEUE, LIST, FENCE, POOL, EVENT, MEMORY, PHYSICAL, IMAGE, MODULE, KERNEL, GRAPH, KINDS
} Kind;
// clang-format on

typedef struct Object {
  Kind kind;
  uint64_t serial; // Counts from 1 within a kind; 0 once destroyed.
  int uses;        // Submitted work that needs it.
  struct Object *context, *next_free;
} Object;

// Notices that its object was destroyed, even when the address is in use again.
typedef struct {
  Object *object;
  uint64_t serial;
} Reference;

uint64_t setting(const char *name, uint64_t otherwise);
void *allocate(size_t bytes);
void *object_create(Kind kind, size_t bytes, void *context);
void object_destroy(Object *object);
bool object_is(const void *handle, Kind kind);
Reference reference_to(void *object);
ze_result_t misuse(const char *function, const char *reason);

int lock(void);
void unlock(const int *unused);
void announce_change(void);
uint64_t deadline_after(uint64_t timeout_ns);
bool await_change(uint64_t deadline);

#define LOCKED __attribute__((cleanup(unlock), unused)) const int locked = lock()
#define REQUIRE(condition, reason)                                                                                     \
  if (!(condition)) return misuse(__func__, reason)
#define TRY(call)                                                                                                      \
  do {                                                                                                                 \
    ze_result_t outcome = (call);                                                                                      \
    if (outcome != OK) return outcome;                                                                                 \
  } while (0)
#define LIVE(Type, name, handle, kind)                                                                                 \
  REQUIRE(object_is(handle, kind), "not a live " #kind " handle");                                                     \
  __attribute__((unused)) Type *name = (Type *)(handle)
#define AWAIT(condition, timeout_ns)                                                                                   \
  for (uint64_t deadline = deadline_after(timeout_ns); !(condition);)                                                  \
    if (!await_change(deadline) && !(condition)) return ZE_RESULT_NOT_READY
// A table member that Debian's headers lack. Older loaders pass shorter tables.
#define SET_NEWER(since_minor, slot, function)                                                                         \
  if (version >= ZE_MAKE_VERSION(1, since_minor)) ((void **)table)[slot] = (void *)(function)

// device.c and clock.c

typedef struct Device {
  Object object;
  unsigned index, subdevice_id;
  struct Device *parent;
} Device;

typedef struct {
  uint64_t hz, start_ticks, origin_ns, context_percent, command_ticks;
  int64_t drift_ppm;
  unsigned kernel_bits, device_bits;
  bool junk;
} Clock;
extern Clock device_clock;

typedef struct {
  const char *name;
  void *function;
} Extension;

// The array ends with an empty entry.
void *extension_named(const Extension *all, const char *name);
Device *first_device(void);
bool is_npu(const Device *device);

void clock_start(void);
uint64_t host_ns(void);
uint64_t ticks_at(const Device *device, uint64_t ns);
uint64_t host_ns_at(const Device *device, uint64_t ticks);
uint64_t stamp(uint64_t ticks, unsigned bits);
uint64_t kernel_start_ticks(const Device *device);
void sleep_until_ticks(const Device *device, uint64_t ticks);

// memory.c and mappings.c

typedef struct Memory {
  Object object;
  ze_memory_type_t type;
  char *address, *bytes; // They differ for device memory.
  size_t size;
  Device *device;
  struct Memory *next;
} Memory;

typedef struct {
  Object object;
  char *bytes;
  uint32_t pixel_bytes, width, height, depth;
} Image;

Memory *memory_at(const void *address);
char *memory_bytes(const void *address);
char *map_aligned(size_t size, size_t alignment, int protection);
void memory_enter(Memory *memory);
ze_result_t memory_remove(Memory *memory);
void set_ipc_functions(ze_mem_dditable_t *table);

// events.c and conversion.c

// An ordinary event keeps one for life. A counter-based event gets a new one each time a signal is submitted.
typedef struct {
  int references, uses, pending_signals;
  bool done, is_from_kernel;
  ze_kernel_timestamp_result_t stamps;
} Signal;

typedef struct Graph Graph;
typedef enum { CONVERTIBLE, CONVERTED, NEVER_CONVERTED } Conversion;
typedef enum { ASKS_STAMPS, ASKS_STATUS, WAITS_NO_TIME } Question;

typedef struct {
  Object object;
  struct Pool *pool;
  uint32_t index;
  bool timestamps, host_visible, counter_based;
  Conversion conversion;
  Signal *signal, *in_pool; // They differ while the event follows a counter.
  Device *device;
  uint32_t mapped_on;    // A bit for each root device.
  Reference prints;      // The kernel whose output a wait for it flushes.
  Graph *graph;          // The latest capture that signalled it,
  uint64_t session;      // and which of that graph's.
  uint64_t unordered_in; // The list stretch in which it was signalled and has not been waited for since.
} Event;

static inline bool follows_counter(const Event *event) {
  return event->counter_based || event->conversion == CONVERTED;
}
static inline uint32_t root_bit(const Device *device) {
  return 1u << (device->parent ? device->parent : device)->index;
}

bool release_is_from(unsigned first);
void forbid_conversion(Event *event);
void undo_conversion(Event *event);
void spin_if_pending(Event *event, Question question);
Signal *signal_create(bool done);
void signal_set_untimed(Signal *signal, bool done);
void signal_release(Signal *signal);
ze_result_t counter_event_create(ze_context_handle_t context, ze_device_handle_t device, const CounterEventDesc *desc,
                                 ze_event_handle_t *event);

// kernels.c

typedef struct Engine Engine;

typedef struct Kernel {
  Object object;
  char *name;
  uint64_t duration_ticks;
  uint32_t *counter;
  unsigned unprinted; // Runs whose output is still in the kernel's buffer.
  Engine *ran_on;
  struct Kernel *next_printing;
} Kernel;

bool is_printing(const Kernel *kernel);
void flush_kernel_output(Kernel *kernel);
void flush_engine_output(const Engine *engine);

// engine.c, queues.c, lists.c, append.c, transfers.c, graphs.c, mutable.c and record.c

typedef enum { NOTHING, RUN_KERNEL, COPY, FILL, SIGNAL_ONLY, RESET_EVENT, QUERY_STAMPS, WRITE_STAMP } Action;

typedef struct {
  char *start;
  size_t row_pitch, slice_pitch;
} Area;

typedef struct {
  Reference event;
  size_t offset; // Where a query puts its stamps.
} EventUse;

typedef struct Command {
  const char *kind, *name;
  Action action;
  Area to, from;
  size_t row_bytes, rows, slices, pattern_bytes;
  char pattern[MAX_FILL_PATTERN], direction[4];
  uint64_t duration_ticks, id;
  bool is_done_by_host, ends_executions;
  Reference needs[2], signal;
  uint32_t wait_count, target_count;
  EventUse *events; // Those it waits for, then those it resets or queries.
  struct Command *next;
} Command;

typedef struct {
  Object object;
  Device *device;
  Engine *engine; // Immediate lists only.
  bool in_order, closed, synchronous, is_mutable;
  uint32_t ordinal;
  Graph *capture;
  uint64_t next_command_id, buffer_bytes, query_bytes;
  uint64_t executions, stretch; // A stretch is the commands between two barriers.
  Command *first, *last;
} List;

typedef struct {
  Object object;
  Object *queue;
  Engine *engine;
  bool done;
} Fence;

typedef struct {
  uint64_t list, execution, start_ticks, end_ticks, context_ticks;
  bool is_stamped;
} Run;

#define EVENT_PARAMETERS ze_event_handle_t signal, uint32_t wait_count, ze_event_handle_t *waits
#define EVENTS signal, wait_count, waits

Engine *engine_start(Device *device);
void engine_stop(Engine *engine);
bool engine_idle(const Engine *engine);
ze_result_t engine_wait(Engine *engine, uint64_t timeout_ns);
void engine_submit(Engine *engine, const Command *command, const List *list);
void engine_execute(Engine *engine, uint32_t count, ze_command_list_handle_t *lists, Fence *fence);
ze_result_t check_executable(const Object *context, const Device *device, uint32_t ordinal, uint32_t count,
                             ze_command_list_handle_t *lists);
ze_result_t check_references(const Command *command);
void take_device_memory(uint64_t *account, uint64_t bytes);
void keep_command(List *list, const Command *command);
void drop_commands(List *list);
ze_result_t list_destroy(ze_command_list_handle_t handle);
void convert_events(const List *list, const Command *command);
// True if the command went into a graph.
bool capture_command(List *list, const Command *command);
Graph *graph_that_captured(const Event *event);
void *graph_extension(const char *name);
ze_result_t append_executions(List *list, uint32_t count, ze_command_list_handle_t *lists, EVENT_PARAMETERS);
ze_result_t append(ze_command_list_handle_t handle, Command command, EVENT_PARAMETERS);
ze_result_t append_extension(ze_command_list_handle_t list, EVENT_PARAMETERS);
void set_append_functions(ze_command_list_dditable_t *table);
void set_transfer_functions(ze_api_version_t version, ze_command_list_dditable_t *table);
void set_launch_functions(ze_api_version_t version, ze_command_list_dditable_t *table);
void set_graph_functions(ze_api_version_t version, ze_command_list_dditable_t *table);
void set_mutable_functions(ze_api_version_t version, void *table);
void record_command(const Command *command, const Device *device, const Run *run);
