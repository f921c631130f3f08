// What the environment asks of this process's capture.
#pragma once
#include "../common.h"
#include "../generated/layout.h"

// When recording starts and stops. A time of 0 means none.
struct schedule {
  bool starts_paused;
  uint64_t delay_ns;
  uint64_t duration_ns;
};

struct settings {
  // A set of capture_flag.
  uint32_t options;
  uint16_t sample_one_in;
  int32_t rank, job_ranks;
  uint64_t max_bytes;
  struct schedule schedule;
  // The file that marks the folder as this run's; empty if it has none.
  char owner[64];
  // Empty in a process that is not traced.
  char folder[3900];
};

// Set at start-up, and constant afterwards.
extern struct settings capture_settings;
// False if this process is not to be traced.
bool settings_read(void);

static inline uint32_t capture_options(void) { return capture_settings.options; }
static inline const char *trace_folder(void) { return capture_settings.folder; }
static inline const struct schedule *capture_schedule(void) { return &capture_settings.schedule; }
