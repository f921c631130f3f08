#include "stream.h"
#include <string.h>

// A thread that finds no slot in the file still records, but a crash cannot name its open call.
static __thread struct thread_slot private_slot;

// An ended thread leaves the rest of its chunk to the next one in its slot, so short threads waste no space.
static struct chunk left_chunks[SLOT_COUNT];

static void (*before_detach)(void);

void writer_before_detach(void (*handler)(void)) { STORE(before_detach, handler); }

bool writer_has_slot(void) { return writer.slot != &private_slot; }

void count_slotless_records(void) {
  if (writer.slot == &private_slot && writer.tid) ADD(trace->header.shared_records, EXCHANGE(private_slot.records, 0));
}

static void detach(void *unused) {
  (void)unused;
  writer.open_key = KEY_OWN_WORK;
  if (LOAD(before_detach)) LOAD(before_detach)();
  count_slotless_records();
  if (writer.slot && writer.slot != &private_slot) {
    if (writer.chunk.bytes > FIRST_CHUNK_BYTES) os_give_back_pages(writer.chunk.start, writer.chunk.bytes);
    left_chunks[writer.slot - trace->slots] = writer.chunk;
    STORE(writer.slot->open_call, 0);
    // Releases the chunk to take_slot's exchange.
    STORE(writer.slot->taken, 0);
  } else {
    trace_drop_chunk(&writer.chunk);
  }
  writer = (struct writer){.open_key = KEY_NEW_THREAD, .has_called = writer.has_called};
}

static struct thread_slot *take_slot(void) {
  for (size_t index = 0; index < SLOT_COUNT; index++) {
    struct thread_slot *slot = &trace->slots[index];
    if (LOAD(slot->taken) || EXCHANGE(slot->taken, 1)) continue;
    writer.chunk = left_chunks[index];
    return slot;
  }
  return &private_slot;
}

static void reset_after_fork(void) {
  memset(left_chunks, 0, sizeof left_chunks);
  private_slot.records = 0;
  writer = (struct writer){.open_key = KEY_NEW_THREAD, .slot = &private_slot};
}

static void watch_forks(void) { os_in_fork_child(reset_after_fork); }

COLD bool writer_attach(void) {
  static int done;
  writer.open_key = KEY_OWN_WORK;
  os_once(&done, watch_forks);
  if (!trace_open()) return false;
  writer.tid = os_tid();
  writer.slot = take_slot();
  STORE(writer.slot->tid, writer.tid);
  STORE(writer.slot->short_until, 0);
  os_at_thread_exit(detach);
  struct thread_record record = {.tid = writer.tid};
  if (writer.chunk.start) writer_append(RECORD_TYPE_THREAD, &record, WORDS_OF(record));
  writer.open_key = 0;
  return true;
}

void *writer_reserve(size_t words) {
  if (LIKELY((size_t)(writer.chunk.limit - writer.chunk.cursor) >= words)) return writer.chunk.cursor;
  // A polling loop keeps its count: whoever writes for it sets `after_poll` again.
  writer.after_poll = NULL;
  writer.polling = NULL;
  writer.latest_start = 0;
  if (!writer.chunk.start && trace_has_stopped()) return NULL;
  count_slotless_records();
  return trace_grow(&trace->header, &writer.chunk, words, writer.tid) ? writer.chunk.cursor : NULL;
}

bool writer_append(enum record_type type, const void *record, size_t words) {
  return writer_append_inline(type, record, words);
}
