// The hot path that records a call.
#pragma once
#include "stream.h"

struct call {
  uint64_t start;
  uint64_t end;
  uint64_t outer_key;
  uint64_t outer_open_call;
  uint32_t detail;
  uint32_t object;
};

static ALWAYS_INLINE uint32_t call_function(const struct call *call) {
  return call->detail & ((1u << FUNCTION_BITS) - 1);
}

static ALWAYS_INLINE enum backend_code call_backend(const struct call *call) {
  return call->detail >> FUNCTION_BITS & 7;
}

static ALWAYS_INLINE void call_set_backend(struct call *call, enum backend_code backend) {
  call->detail = (call->detail & ~(7u << FUNCTION_BITS)) | backend << FUNCTION_BITS;
}

static ALWAYS_INLINE uint64_t call_key(uint32_t function, const void *handle) {
  return (uintptr_t)handle ^ (uint64_t)function << (64 - FUNCTION_BITS);
}

// After call_write: whether the call has a record, which a record about that call may follow.
static inline bool call_was_recorded(void) { return writer.fate == CALL_IN_TIMELINE; }
static inline bool call_was_in_pause(void) { return UNLIKELY(writer.fate == CALL_IN_PAUSE); }

// False when the call must go straight to the driver: it is ours, or the enclosing call arriving by a second way in.
// After true, the caller must go through call_start, call_stop and call_write.
static ALWAYS_INLINE bool call_enter(struct call *call, uint32_t function, const void *handle) {
  uint64_t key = call_key(function, handle);
  uint64_t outer = writer.open_key;
  call->detail = function;
  call->object = 0;
  call->outer_open_call = 0;
  if (UNLIKELY(outer)) {
    if (outer == key || outer == KEY_OWN_WORK) return false;
    if (outer == KEY_NEW_THREAD) {
      if (!writer_attach()) return false;
      outer = 0;
    } else {
      call->detail |= CALL_FLAG_NESTED;
      call->outer_open_call = writer.slot->open_call;
    }
  }
  call->outer_key = outer;
  writer.open_key = key;
  return true;
}

static ALWAYS_INLINE void call_start(struct call *call) {
  call->start = clock_ticks();
  if (UNLIKELY(call->start >= writer.blocked.look_at)) call->start = note_gap(call->start);
  STORE(writer.slot->open_call, call->start << FUNCTION_BITS | call_function(call));
}

static ALWAYS_INLINE void call_stop(struct call *call) { call->end = clock_ticks(); }

static ALWAYS_INLINE void call_leave(const struct call *call, struct thread_slot *slot) {
  STORE(slot->open_call, call->outer_open_call);
  SIGNAL_FENCE();
  writer.open_key = call->outer_key;
}

void write_unusual_call(uint32_t detail, uint32_t object, uint64_t start, uint64_t end, int32_t result);

// Most of a call's cost beyond the two clock readings is the kernel's, for new pages, so the record is kept small.
static ALWAYS_INLINE void write_usual_call(const struct call *call, struct thread_slot *slot, uint32_t ticks) {
  uint64_t since_start = call->start - writer.latest_start;
  writer.latest_start = call->start;
  if (call->object == writer.latest_object && (since_start | ticks) <= UINT16_MAX) {
    word *record = writer.chunk.cursor;
    record[1] = (uint32_t)since_start | ticks << 16;
    record_seal(record, RECORD_TYPE_BRIEF_CALL, call->detail, WORDS_OF(struct brief_call_record));
    writer_advance(slot, WORDS_OF(struct brief_call_record));
    return;
  }
  struct call_record *record = (void *)writer.chunk.cursor;
  record->object = writer.latest_object = call->object;
  record->start_low = (uint32_t)call->start;
  record->ticks = ticks;
  record_seal(record, RECORD_TYPE_CALL, call->detail, WORDS_OF(*record));
  writer_advance(slot, WORDS_OF(*record));
}

// Until call_leave, a call from a signal handler must stay out of the thread's stream.
static ALWAYS_INLINE void call_begin_writing(void) {
  writer.open_key = KEY_OWN_WORK;
  SIGNAL_FENCE();
}

static ALWAYS_INLINE void call_write(const struct call *call, int32_t result) {
  call_begin_writing();
  uint64_t ticks = call->end - call->start;
  struct thread_slot *slot = writer.slot;
  if (LIKELY(!result && ticks < LONG_TICKS && call->end < LOAD(slot->short_until) &&
             (uintptr_t)writer.chunk.cursor + sizeof(struct call_record) <= (uintptr_t)writer.chunk.limit)) {
    write_usual_call(call, slot, (uint32_t)ticks);
  } else {
    write_unusual_call(call->detail, call->object, call->start, call->end, result);
    slot = writer.slot;
  }
  call_leave(call, slot);
}

// Follows the record of the call that built it.
static inline void write_build(uint64_t fingerprint) {
  struct build_record record = {.fingerprint = fingerprint};
  if (call_was_recorded()) writer_append(RECORD_TYPE_BUILD, &record, WORDS_OF(record));
}

// Like call_write, but a run of polls with nothing between them is folded, so that it does not grow the trace.
void call_write_poll(const struct call *call, int32_t result);
static inline bool writer_is_polling(void) { return writer.polls && writer.after_poll == writer.chunk.cursor; }
