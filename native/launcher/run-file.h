// The <host>-<pid>.run file: when the program started and how it ended, which it cannot record itself.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
  pid_t pid;
  // Members of a JSON object, which name the program and its rank.
  const char *description;
  uint64_t start_ns, start_wall_ns, end_ns;
  bool ended, has_left_processes;
  int wait_status;
} run_facts;

// Replaces the file whole. A failure, such as a full disk, leaves the earlier version and is not an error.
void write_run_file(const char *folder, const run_facts *run);
