// Devices, and what we have learned about their drivers.
#pragma once
#include "driver.h"
#include "objects.h"

enum cost_state { COST_IS_UNKNOWN, COST_IS_LOW, COST_IS_HIGH };

// See event-cost.c.
struct event_cost {
  // A cost_state.
  uint32_t state;
  uint32_t watched;
  uint64_t least_call_ticks, enqueue_ticks, reading_ticks;
};

struct device {
  cl_device_id handle;
  const struct driver *driver;
  enum backend_code backend;
  struct device *parent;
  // Its position in its platform or, for a sub-device, among all that were made from its parent.
  uint32_t index;
  uint32_t sub_devices;

  // Set by device_describe.
  bool is_claimed;
  bool is_described;
  uint32_t trace_id;
  bool has_complete_stamp;
  bool has_markers;
  // Only NVIDIA's driver is known to honour clSetCommandQueueProperty. Some others crash in it.
  bool switches_profiling;
  // rusticl's events keep buffers alive, and hang when queried from a callback.
  bool has_fragile_events;
  // UINT64_MAX where the timer calls do not work.
  uint64_t next_timer_sample;

  // How the driver answers a right and a wrong profiling query on a queue that does not profile.
  bool knows_refusals;
  cl_int refusals[2];

  struct event_cost cost;
};

// These make calls of their own, so they belong inside AS_OWN_WORK.
// NULL for an invalid handle.
struct device *device_of(const struct driver *driver, cl_device_id handle);
// Puts the device in the trace, once.
void device_describe(struct device *device);
// Records the device's clock, if that is due.
void device_sample_timer(struct device *device);
// The caller frees the list.
cl_device_id *devices_of_platform(const struct driver *driver, cl_platform_id platform, cl_uint *count);
