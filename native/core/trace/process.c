#include "process.h"
#include "kernel-filter.h"
#include "pausing.h"
#include "shared-stream.h"
#include "thread.h"
#include <stdlib.h>

static void start_process(void) {
  if (os_first_copy() || !settings_read()) return;
  clock_choose();
  if (clock_uses_cycles) capture_settings.options |= CAPTURE_FLAG_CYCLE_COUNTER;
  if (kernel_filter_set(getenv("QUEUESCOPE_INCLUDE_KERNELS"), getenv("QUEUESCOPE_EXCLUDE_KERNELS")))
    capture_settings.options |= CAPTURE_FLAG_KERNEL_FILTER;
  trace_begin();
  trace_note_exec();
  // A forked child starts a file of its own if it ever makes a call.
  os_in_fork_child(trace_begin);
}

// Other libraries' constructors may make calls before this one runs.
__attribute__((constructor)) static void initialise(void) {
  static int done;
  os_once(&done, start_process);
}

bool capture_is_wanted(void) {
  initialise();
  return trace_folder()[0];
}

static void note_ordinary_exit(int status, void *unused) {
  // A process that has made no call since a pause began has yet to learn of it. Inside a call, as when exit is called
  // from a signal handler, the lock may be held.
  if (LOAD(trace) && !writer_is_in_call()) pausing_look(clock_ticks());
  if (writer.tid && !writer_is_in_call()) {
    // That ends any polling loop.
    writer.polls = 0;
    note_gap(clock_ticks());
  }
  trace_note_exit(status, unused);
}

bool trace_open(void) {
  if (LOAD(trace)) return true;
  if (!capture_is_wanted()) return false;
  static uint32_t tried_by_pid;
  os_lock();
  bool first_in_family = !tried_by_pid;
  if (first_in_family && thread_clock_is_fine()) capture_settings.options |= CAPTURE_FLAG_BLOCKED_TIME;
  struct preamble *created = tried_by_pid == os_pid() ? NULL : trace_create();
  tried_by_pid = os_pid();
  if (created) {
    shared_stream_start(created);
    pausing_start(created);
    STORE(trace, created);
  }
  os_unlock();
  if (first_in_family) os_at_exit(note_ordinary_exit);
  if (created) kernel_filter_describe();
  return LOAD(trace);
}
