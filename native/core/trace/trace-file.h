// This process's trace file: its header, its tables, and the chunks that records go into.
#pragma once
#include "record.h"
#include "settings.h"

struct preamble {
  union {
    struct header header;
    char header_page[SLOTS_OFFSET];
  };
  struct thread_slot slots[SLOT_COUNT];
  struct call_totals call_totals[CALL_TOTALS_COUNT];
  struct command_totals command_totals[COMMAND_TOTALS_COUNT];
};

enum { FIRST_CHUNK_BYTES = 16384 };

// A mapped part of the file, and the room left in it.
struct chunk {
  word *cursor;
  word *limit;
  void *start;
  uint32_t bytes;
};

// Valid once trace_open has returned true in this thread, which acquires it and all settings. Plain reads then do.
extern struct preamble *trace;

// Takes the clock sample that this process's times count from, at start-up or after a fork.
void trace_begin(void);
// Marks the file of the program that this one has replaced.
void trace_note_exec(void);
// A new file with its header; NULL if there can be none. The caller holds the lock.
struct preamble *trace_create(void);

// Replaces a chunk by one with room for `words`, or empties it when the file cannot grow.
// Tid 0 is the shared stream, which may grow a little after the threads' streams have stopped.
bool trace_grow(struct header *header, struct chunk *chunk, size_t words, uint32_t tid);
void trace_drop_chunk(struct chunk *chunk);
static inline bool trace_has_stopped(void) { return LOAD(trace->header.stop) != STOP_CODE_NONE; }

// Counts a file beside the trace towards the size limit. False if that has no room for it.
bool trace_take_room(uint64_t bytes);

// Keeps the stored relation of ticks to nanoseconds current. Returns when it should next be called.
uint64_t trace_refresh_clock(uint64_t now);

uint64_t trace_ticks_in(uint64_t ns);

static inline void trace_count_loss(enum loss_code loss) { ADD(trace->header.losses[loss], 1); }
// Safe in a signal handler and after vfork.
void trace_note_exit(int status, void *unused);
