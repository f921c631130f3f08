// Records how much of each long gap between a thread's calls it spent without running. The thread's own clock takes a
// system call to read, so it is read only after a long gap or a long call, and now and then in between.
#include "stream.h"

// A gap's start is known to within LOOK_TICKS. Short waits in the READ_TICKS before it may be counted with it.
enum { LOOK_TICKS = LONG_TICKS / 4, READ_TICKS = LONG_TICKS * 8, LEAST_BLOCKED_NS = 50000 };

bool thread_clock_is_fine(void) {
  uint64_t first = os_thread_processor_ns();
  return os_thread_processor_ns() > first;
}

static void write_gaps(struct blocked_time *time) {
  // A folded polling loop must stay the last record for as long as it goes on.
  bool is_polling = writer.polls && writer.after_poll == writer.chunk.cursor;
  if (is_polling && writer.polling) return;
  struct blocked_record record = {.start = time->start, .end = time->end, .ns = time->blocked_ns};
  if (!LOAD(pausing_is_paused)) writer_append(RECORD_TYPE_BLOCKED, &record, WORDS_OF(record));
  if (is_polling) writer.after_poll = writer.chunk.cursor;
  time->blocked_ns = 0;
}

// `start` is that of a gap that ends `now`, or 0.
static void read_clock(struct blocked_time *time, uint64_t start, uint64_t now) {
  uint64_t lag_ns = os_monotonic_ns() - os_thread_processor_ns();
  if (start && (int64_t)(lag_ns - time->lag_ns) >= LEAST_BLOCKED_NS) {
    if (!time->blocked_ns) time->start = start;
    time->end = now;
    time->blocked_ns += lag_ns - time->lag_ns;
  }
  time->read_at = now;
  time->lag_ns = lag_ns;
}

static bool is_measured(void) { return capture_options() & CAPTURE_FLAG_BLOCKED_TIME && !trace_has_stopped(); }

NEVER_INLINE uint64_t note_gap(uint64_t now) {
  struct blocked_time *time = &writer.blocked;
  uint64_t start = time->look_at ? time->look_at - LOOK_TICKS : 0;
  time->look_at = now + LOOK_TICKS;
  if (start && now - start < LONG_TICKS && now - time->read_at < READ_TICKS && !time->blocked_ns) return now;
  if (!writer.tid || !is_measured()) return now;
  // A call from a signal handler must stay out of the stream meanwhile.
  struct own_work work = own_work_begin();
  if (!start && writer.tid == trace->header.pid && !writer.has_called) {
    start = trace->header.samples[0].ticks;
    time->lag_ns = trace->header.samples[0].ns - trace->header.processor_ns_at_origin;
  }
  bool is_long = now - start >= LONG_TICKS;
  if (is_long || now - time->read_at >= READ_TICKS) read_clock(time, is_long ? start : 0, now);
  if (time->blocked_ns) write_gaps(time);
  SIGNAL_FENCE();
  writer.open_key = work.outer_key;
  restore_errors(&work.errors);
  return clock_ticks();
}

void begin_gap(uint64_t now) {
  if (now - writer.blocked.read_at >= LONG_TICKS && is_measured()) read_clock(&writer.blocked, 0, now);
  writer.blocked.look_at = now + LOOK_TICKS;
}
