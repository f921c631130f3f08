#include "settings.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct settings capture_settings;

static const char *const rank_variables[] = {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID", NULL};
static const char *const job_size_variables[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS", NULL};

// -1 if none of the variables holds a number.
static int32_t first_number(const char *const *variables) {
  for (; *variables; variables++) {
    const char *value = getenv(*variables);
    if (value && *value >= '0' && *value <= '9') return (int32_t)strtol(value, NULL, 10);
  }
  return -1;
}

static uint32_t option(const char *variable, enum capture_flag flag) {
  const char *value = getenv(variable);
  return value && strcmp(value, "1") == 0 ? flag : 0;
}

static uint64_t number(const char *variable, uint64_t otherwise) {
  const char *value = getenv(variable);
  return value ? strtoull(value, NULL, 10) : otherwise;
}

bool settings_read(void) {
  const char *folder = getenv("QUEUESCOPE_DIR");
  if (!folder || !*folder) return false;
  struct settings *settings = &capture_settings;
  snprintf(settings->folder, sizeof settings->folder, "%s", folder);
  const char *owner = getenv("QUEUESCOPE_OWNER");
  snprintf(settings->owner, sizeof settings->owner, "%s", owner ? owner : "");
  settings->max_bytes = number("QUEUESCOPE_MAX_BYTES", 4000000000u);
  settings->schedule = (struct schedule){number("QUEUESCOPE_START_PAUSED", 0), number("QUEUESCOPE_DELAY_NS", 0),
                                         number("QUEUESCOPE_DURATION_NS", 0)};
  settings->rank = first_number(rank_variables);
  settings->job_ranks = first_number(job_size_variables);
  settings->options =
      option("QUEUESCOPE_SUMMARY", CAPTURE_FLAG_SUMMARY) | option("QUEUESCOPE_API_ONLY", CAPTURE_FLAG_API_ONLY) |
      option("QUEUESCOPE_UNROLL", CAPTURE_FLAG_UNROLL) | option("QUEUESCOPE_ARGS", CAPTURE_FLAG_ARGS) |
      option("QUEUESCOPE_SAVE_PROGRAMS", CAPTURE_FLAG_SAVE_PROGRAMS) |
      option("QUEUESCOPE_HASH_TRANSFERS", CAPTURE_FLAG_HASH_TRANSFERS) | (ON_WINDOWS ? CAPTURE_FLAG_WINDOWS : 0);
  // Totals have no place for a stack.
  if (!(settings->options & CAPTURE_FLAG_SUMMARY))
    settings->options |= option("QUEUESCOPE_STACKS", CAPTURE_FLAG_STACKS);
  settings->sample_one_in = (uint16_t)number("QUEUESCOPE_SAMPLE", 0);
  if (settings->sample_one_in > 1) settings->options |= CAPTURE_FLAG_SAMPLE;
  return true;
}
