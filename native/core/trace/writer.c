#include "writer.h"
#include "../stacks/stacks.h"
#include "ranges.h"
#include "totals.h"

// A few polls stay in the timeline, so that a program that only checks a status now and then is not folded.
enum { UNFOLDED_POLLS = 16 };

// A thread that moves between cores can see the counter step back a little.
static uint64_t ticks_between(uint64_t start, uint64_t end) { return end > start ? end - start : 0; }

static void write_long_call(uint32_t detail, uint32_t object, uint64_t start, uint64_t ticks, int32_t result) {
  // A thread's first call after a pause or a fork always comes here.
  ranges_catch_up();
  writer.latest_start = 0;
  uint32_t stack = writer.stack = capture_options() & CAPTURE_FLAG_STACKS ? stack_of_call(detail, result) : 0;
  size_t words = WORDS_OF(struct long_call_record) + (stack != 0);
  struct long_call_record *record = writer_reserve(words);
  writer.fate = record ? CALL_IN_TIMELINE : CALL_IN_TOTALS;
  if (!record) return totals_add_call(detail, ticks, result);
  *record = (struct long_call_record){0, detail, object, result, start, ticks};
  if (stack) record->tail[0] = stack;
  writer_commit(RECORD_TYPE_LONG_CALL, words);
}

static void pass_over_call(void) {
  writer.fate = CALL_IN_PAUSE;
  writer.stack = writer.polls = 0;
  writer.polling = NULL;
}

// A thread without a slot in the file stays on the slow path, as a pause could not clear its deadline.
static void allow_short_calls(uint64_t until) {
  if (capture_options() & CAPTURE_FLAG_STACKS || !writer_has_slot()) return;
  // An exchange, so that a pause in another thread either finds this value or is seen here.
  (void)EXCHANGE(writer.slot->short_until, until);
  if (LOAD(pausing_is_paused)) STORE(writer.slot->short_until, 0);
}

void write_unusual_call(uint32_t detail, uint32_t object, uint64_t start, uint64_t end, int32_t result) {
  // Forked inside a call, from a callback: the call is the parent's, but what follows needs a file.
  if (UNLIKELY(!writer.tid)) {
    writer_attach();
    return;
  }
  // A thread's first call always comes here.
  if (!writer.has_called) ADD(trace->header.threads, 1);
  writer.has_called = true;
  if (ticks_between(start, end) >= LONG_TICKS) begin_gap(end);
  bool is_due = end >= LOAD(writer.slot->short_until);
  uint64_t look_at = is_due ? pausing_look(end) : 0;
  if (is_due && pausing_covers(start))
    pass_over_call();
  else
    write_long_call(detail, object, start, ticks_between(start, end), result);
  if (end >= writer.sample_at) {
    writer.sample_at = trace_refresh_clock(end);
    count_slotless_records();
  }
  if (look_at && !call_was_in_pause()) allow_short_calls(MIN(writer.sample_at, look_at));
  if (call_was_recorded()) write_own_time(end);
}

static void fold(const struct call *call, int32_t result) {
  totals_add_call(call->detail, ticks_between(call->start, call->end), result);
  if (!writer.polling) {
    struct polling_record *record = writer_reserve(WORDS_OF(*record));
    if (!record) return;
    *record = (struct polling_record){.detail = call->detail, .object = call->object, .start = call->start};
    record_seal(record, RECORD_TYPE_POLLING, WORDS_OF(*record), offsetof(struct polling_record, end) / sizeof(word));
    writer_advance(writer.slot, WORDS_OF(*record));
    writer.polling = record;
  }
  writer.polling->end = call->end;
  writer.polling->calls++;
}

void call_write_poll(const struct call *call, int32_t result) {
  call_begin_writing();
  if (!writer_is_polling()) {
    writer.polls = 0;
    writer.polling = NULL;
  }
  if (writer.polls < UNFOLDED_POLLS || !writer.chunk.start || !writer_is_recording(call->start)) {
    call_write(call, result);
    if (!call_was_in_pause()) writer.polls++;
  } else {
    fold(call, result);
    // `short_until` is not renewed here: short records would count from the loop's end, which no check protects.
    writer_refresh_clock(call->end);
    call_leave(call, writer.slot);
  }
  writer.after_poll = writer.chunk.cursor;
}
