// Records how much of each long gap between a thread's calls it spent without running. The thread's own clock takes a
// system call to read, so it is read only after a long gap or a long call, and now and then in between.
#pragma once
#include "../common.h"

// About a tenth of a millisecond.
enum { LONG_TICKS = 1 << 18 };

struct blocked_time {
  // The thread's next call from then on goes to note_gap.
  uint64_t look_at;
  // When the clock was last read, and how far it then lagged behind the monotonic one.
  uint64_t read_at, lag_ns;
  // Gaps that are not written yet.
  uint64_t start, end, blocked_ns;
};

// False on Windows and in some sandboxes, where the thread's clock moves in steps longer than most gaps.
bool thread_clock_is_fine(void);
// The program's own code has run until `now`. Returns the time after that has been noted.
uint64_t note_gap(uint64_t now);
// What came before `now` was not the program's own code.
void begin_gap(uint64_t now);
