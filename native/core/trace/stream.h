// Each thread's stream of records.
#pragma once
#include "pausing.h"
#include "process.h"
#include "thread.h"

// Gives a new thread its slot. False when this process is not traced.
bool writer_attach(void);
// The handler runs when a thread ends, while it can still write.
void writer_before_detach(void (*handler)(void));

// For what the program asks of us outside a call. False if it is not traced, or has interrupted our own work.
static inline bool writer_is_free(void) {
  return writer.open_key != KEY_OWN_WORK && (writer.open_key != KEY_NEW_THREAD || writer_attach());
}

// Whether what begins now, at these ticks, is to be recorded.
static ALWAYS_INLINE bool writer_is_recording(uint64_t now) {
  return LIKELY(now < LOAD(writer.slot->short_until)) || pausing_look(now);
}

// Room for a record in this thread's stream, or NULL once the timeline has stopped.
void *writer_reserve(size_t words);

static ALWAYS_INLINE void writer_advance(struct thread_slot *slot, size_t words) {
  writer.chunk.cursor += words;
  // A record is counted only once it is whole.
  __atomic_thread_fence(__ATOMIC_RELEASE);
  slot->records++;
}

static ALWAYS_INLINE void writer_commit(enum record_type type, size_t words) {
  record_seal(writer.chunk.cursor, type, (uint32_t)words, words);
  writer_advance(writer.slot, words);
}

// Copies a record without a tail into the stream. The inline form is for a record of every command.
bool writer_append(enum record_type type, const void *record, size_t words);

static ALWAYS_INLINE bool writer_append_inline(enum record_type type, const void *record, size_t words) {
  word *room = writer_reserve(words);
  if (!room) return false;
  __builtin_memcpy(room + 1, (const word *)record + 1, (words - 1) * sizeof(word));
  writer_commit(type, words);
  return true;
}

bool writer_has_slot(void);
// Adds the records of a thread without a slot to the file's count, which the reader needs to tell how many are lost.
void count_slotless_records(void);
