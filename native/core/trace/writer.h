// Each thread's stream of records, and the hot path that records a call.
#pragma once
#include "../thread-errors.h"
#include "clock.h"
#include "pausing.h"

// What became of a call.
enum call_fate { CALL_IN_TIMELINE, CALL_IN_TOTALS, CALL_IN_PAUSE };

struct writer {
  // Zero outside any call; else a call's key, or one of the two below.
  uint64_t open_key;
  // The function that the outermost open call is bound for.
  void *open_target;
  // Until its `short_until` a call's start can be stored as its low half. That is 0 under --stacks and during a pause,
  // which sends every call the unusual way at no cost to other runs. It is in the slot, where any thread can clear it.
  struct thread_slot *slot;
  struct chunk chunk;
  // Of the latest call, which a brief call counts from. The start is 0 where the next must stand alone.
  uint64_t latest_start;
  uint32_t latest_object;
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

bool writer_attach(void);
void writer_reset_after_fork(void);

// For what the program asks of us outside a call. False if it is not traced, or has interrupted our own work.
static inline bool writer_is_free(void) {
  return writer.open_key != KEY_OWN_WORK && (writer.open_key != KEY_NEW_THREAD || writer_attach());
}

static inline bool writer_is_in_call(void) { return writer.open_key && writer.open_key != KEY_NEW_THREAD; }

// Whether what begins now, at these ticks, is to be recorded.
static ALWAYS_INLINE bool writer_is_recording(uint64_t now) {
  return LIKELY(now < LOAD(writer.slot->short_until)) || pausing_look(now);
}

// For records that are not calls, which may go on for long without one.
static inline void writer_refresh_clock(uint64_t now) {
  if (now >= writer.poll_sample_at) writer.poll_sample_at = trace_refresh_clock(now);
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
  STORE(writer.slot->open_call, call->start << FUNCTION_BITS | call_function(call));
}

static ALWAYS_INLINE void call_stop(struct call *call) { call->end = clock_ticks(); }

// Room for a record in this thread's stream, or NULL once the timeline has stopped.
void *writer_reserve(size_t words);

static ALWAYS_INLINE void writer_advance(size_t words) {
  writer.chunk.cursor += words;
  STORE(writer.slot->records, writer.slot->records + 1);
}

static ALWAYS_INLINE void writer_commit(enum record_type type, size_t words) {
  record_seal(writer.chunk.cursor, type, (uint32_t)words, words);
  writer_advance(words);
}

// Copies a record without a tail into the stream.
bool writer_append(enum record_type type, const void *record, size_t words);

static ALWAYS_INLINE void call_leave(const struct call *call) {
  STORE(writer.slot->open_call, call->outer_open_call);
  SIGNAL_FENCE();
  writer.open_key = call->outer_key;
}

void write_unusual_call(uint32_t detail, uint32_t object, uint64_t start, uint64_t end, int32_t result);

// Most of a call's cost beyond the two clock readings is the kernel's, for new pages, so the record is kept small.
static ALWAYS_INLINE void write_usual_call(const struct call *call, uint32_t ticks) {
  uint64_t since_start = call->start - writer.latest_start;
  writer.latest_start = call->start;
  if (call->object == writer.latest_object && (since_start | ticks) <= UINT16_MAX) {
    word *record = writer.chunk.cursor;
    record[1] = (uint32_t)since_start | ticks << 16;
    record_seal(record, RECORD_TYPE_BRIEF_CALL, call->detail, WORDS_OF(struct brief_call_record));
    writer_advance(WORDS_OF(struct brief_call_record));
    return;
  }
  struct call_record *record = (void *)writer.chunk.cursor;
  record->object = writer.latest_object = call->object;
  record->start_low = (uint32_t)call->start;
  record->ticks = ticks;
  record_seal(record, RECORD_TYPE_CALL, call->detail, WORDS_OF(*record));
  writer_advance(WORDS_OF(*record));
}

// Until call_leave, a call from a signal handler must stay out of the thread's stream.
static ALWAYS_INLINE void call_begin_writing(void) {
  writer.open_key = KEY_OWN_WORK;
  SIGNAL_FENCE();
}

static ALWAYS_INLINE void call_write(const struct call *call, int32_t result) {
  call_begin_writing();
  uint64_t ticks = call->end - call->start;
  if (LIKELY(!result && ticks < 1u << 30 && call->end < LOAD(writer.slot->short_until) &&
             (uintptr_t)writer.chunk.cursor + sizeof(struct call_record) <= (uintptr_t)writer.chunk.limit))
    write_usual_call(call, (uint32_t)ticks);
  else
    write_unusual_call(call->detail, call->object, call->start, call->end, result);
  call_leave(call);
}

// Like call_write, but a run of polls with nothing between them is folded, so that it does not grow the trace.
void call_write_poll(const struct call *call, int32_t result);
static inline bool writer_is_polling(void) { return writer.polls && writer.after_poll == writer.chunk.cursor; }

// Brackets calls of our own into a driver: they are not traced, and leave errno as it was.
struct own_work {
  uint64_t outer_key;
  struct thread_errors errors;
};
struct own_work own_work_begin(void);
void own_work_end(struct own_work work);

#define AS_OWN_WORK(statement)                                                                                         \
  do {                                                                                                                 \
    struct own_work work = own_work_begin();                                                                           \
    statement;                                                                                                         \
    own_work_end(work);                                                                                                \
  } while (0)
