// Drivers, devices and their clocks.
#pragma once
#include "handles.h"

struct ze_timer {
  uint64_t hz;
  uint32_t kernel_bits, clock_bits;
};

struct level_zero_device {
  handle handle;
  struct level_zero_device *parent;
  struct ze_timer timer;
  // Execution units, which is also what Intel's OpenCL counts.
  uint32_t compute_units;
  bool shares_memory;
  uint32_t name, driver_index, index;
  uint8_t backend;
  // These are set by device_in_use. The mask has a bit for each queue group that can run kernels.
  uint16_t trace_id;
  uint32_t computing_groups;
  uint64_t next_timer_sample;
};

// An NPU has none.
static inline bool has_timestamps(const struct level_zero_device *device) { return device->timer.kernel_bits; }

void add_drivers(uint32_t count, const handle *drivers);
// Describes the device in the trace. NULL where the driver does not. The caller holds the tracking lock.
struct level_zero_device *device_in_use(handle device);
// Stores a reading of the device's clock, unless there is a recent one.
void sample_timer(struct level_zero_device *device);
