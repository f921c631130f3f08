// What the library knows of the calling thread.
#pragma once
#include "../thread-errors.h"
#include "clock.h"
#include "trace-file.h"

// What became of a call.
enum call_fate { CALL_IN_TIMELINE, CALL_IN_TOTALS, CALL_IN_PAUSE };

// A gap between calls, or a call, is long from about a tenth of a millisecond.
enum { LONG_TICKS = 1 << 18 };

// For blocked-time.c.
struct blocked_time {
  // The thread's next call from then on goes to note_gap.
  uint64_t look_at;
  // When the clock was last read, and how far it then lagged behind the monotonic one.
  uint64_t read_at, lag_ns;
  // Gaps that are not written yet.
  uint64_t start, end, blocked_ns;
};

struct writer {
  // Zero outside any call; else a call's key, or one of the two below.
  uint64_t open_key;
  // The function that the outermost open call is bound for.
  void *open_target;
  // The thread's entry in the file. A call that ends before the slot's `short_until` takes the fast path and gets a
  // short record. Under --stacks, and from any thread during a pause, that is set to 0.
  struct thread_slot *slot;
  struct chunk chunk;
  // Of the latest call, which a brief call counts from. The start is 0 where the next must stand alone.
  uint64_t latest_start;
  uint32_t latest_object;
  struct blocked_time blocked;
  // When an unusual call next refreshes the clock samples.
  uint64_t sample_at;
  // When a folded polling loop, or writer_refresh_clock, next refreshes the clock samples.
  uint64_t poll_sample_at;
  uint32_t tid;
  // Of the latest call; 0 for none.
  uint32_t stack;
  bool has_called;
  // Of the latest call, as a call_fate.
  uint8_t fate;
  uint32_t polls;
  // The cursor after the last poll: if it has moved since, something else happened in between.
  word *after_poll;
  struct polling_record *polling;
};

// No call is traced while the library makes calls of its own, or writes a record.
#define KEY_OWN_WORK UINT64_C(1)
#define KEY_NEW_THREAD UINT64_C(2)

extern __thread struct writer writer;

static inline bool writer_is_in_call(void) { return writer.open_key && writer.open_key != KEY_NEW_THREAD; }

// For records that are not calls, which may go on for long without one.
static inline void writer_refresh_clock(uint64_t now) {
  if (now >= writer.poll_sample_at) writer.poll_sample_at = trace_refresh_clock(now);
}

// False on Windows and in some sandboxes, where the thread's clock moves in steps longer than most gaps.
bool thread_clock_is_fine(void);
// The program's own code has run until `now`. Returns the time after that has been noted.
uint64_t note_gap(uint64_t now);
// What came before `now` was not the program's own code.
void begin_gap(uint64_t now);

// Both are for work of ours from `start` until now, and need the key KEY_OWN_WORK. The first returns its ticks, and the
// second also adds them to the thread's sum.
uint64_t write_own_time(uint64_t start);
void own_work_count(uint64_t start);

// Brackets work of our own: its calls into a driver are not traced, it leaves errno as it was, and it is timed.
struct own_work {
  uint64_t outer_key;
  uint64_t start;
  struct thread_errors errors;
};

static inline struct own_work own_work_begin(void) {
  struct own_work work = {writer.open_key, clock_ticks(), save_errors()};
  writer.open_key = KEY_OWN_WORK;
  SIGNAL_FENCE();
  return work;
}

static inline void own_work_end(struct own_work work) {
  if (work.outer_key != KEY_OWN_WORK && writer.open_key == KEY_OWN_WORK) own_work_count(work.start);
  SIGNAL_FENCE();
  writer.open_key = work.outer_key;
  restore_errors(&work.errors);
}

#define AS_OWN_WORK(statement)                                                                                         \
  do {                                                                                                                 \
    struct own_work work = own_work_begin();                                                                           \
    statement;                                                                                                         \
    own_work_end(work);                                                                                                \
  } while (0)
