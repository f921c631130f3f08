#include "ranges.h"
#include "shared-stream.h"
#include "stream.h"
#include <stdlib.h>
#include <string.h>

// src/model/range-table.ts has the same depth. It counts a deeper push, for which no pop is written.
enum { DEEPEST_RANGE = 64, LONGEST_RANGE_NAME = 1000 };

struct open_range {
  uint64_t ticks;
  char name[LONGEST_RANGE_NAME + sizeof "…"];
};

static __thread struct {
  struct open_range *open;
  uint64_t depth;
  // So many of the open ones, from the outermost, are in this process's trace.
  uint32_t written;
} ranges;

static void copy_name(struct open_range *range, const char *name) {
  size_t bytes = name ? strnlen(name, LONGEST_RANGE_NAME + 1) : 0;
  bool is_cut = bytes > LONGEST_RANGE_NAME;
  if (is_cut) bytes = LONGEST_RANGE_NAME;
  // Not in the middle of a UTF-8 character.
  while (is_cut && bytes > LONGEST_RANGE_NAME - 3 && (name[bytes] & 0xc0) == 0x80) bytes--;
  if (bytes) memcpy(range->name, name, bytes);
  range->name[bytes] = '\0';
  if (is_cut) memcpy(range->name + bytes, "…", sizeof "…");
}

static void write_range(enum range_action action, const char *name, uint64_t ticks) {
  if (trace_has_stopped()) return;
  struct range_record record = {.action = action, .name = name && *name ? name_id(name) : 0, .ticks = ticks};
  writer_append(RECORD_TYPE_RANGE, &record, WORDS_OF(record));
  writer_refresh_clock(ticks);
}

void ranges_catch_up(void) {
  for (; ranges.written < MIN(ranges.depth, DEEPEST_RANGE); ranges.written++)
    write_range(RANGE_ACTION_PUSH, ranges.open[ranges.written].name, ranges.open[ranges.written].ticks);
}

// Left open, they would last as long as the process, and take in a later thread with the same id.
static void leave_thread(void) {
  for (; ranges.written; ranges.written--) write_range(RANGE_ACTION_POP, NULL, clock_ticks());
  free(ranges.open);
  memset(&ranges, 0, sizeof ranges);
}

static void reset_after_fork(void) { ranges.written = 0; }

static void register_handlers(void) {
  writer_before_detach(leave_thread);
  os_in_fork_child(reset_after_fork);
}

static void push(const char *name) {
  static int done;
  if (!ranges.open) os_once(&done, register_handlers);
  if (!ranges.open) ranges.open = malloc(DEEPEST_RANGE * sizeof *ranges.open);
  if (!ranges.open) return;
  uint64_t ticks = clock_ticks();
  if (ranges.depth < DEEPEST_RANGE) {
    copy_name(&ranges.open[ranges.depth], name);
    ranges.open[ranges.depth].ticks = ticks;
  }
  ranges.depth++;
  if (!writer_is_recording(ticks)) return;
  ranges_catch_up();
  if (ranges.depth > DEEPEST_RANGE) write_range(RANGE_ACTION_PUSH, NULL, ticks);
}

static void pop(void) {
  uint64_t ticks = clock_ticks();
  bool is_recording = writer_is_recording(ticks);
  if (is_recording) ranges_catch_up();
  // A pop too many is written too, for the reader to count.
  if (ranges.depth ? ranges.depth == ranges.written : is_recording) write_range(RANGE_ACTION_POP, NULL, ticks);
  if (ranges.depth) ranges.depth--;
  ranges.written = (uint32_t)MIN(ranges.written, ranges.depth);
}

static void mark(const char *name) {
  struct open_range instant;
  instant.ticks = clock_ticks();
  if (!writer_is_recording(instant.ticks)) return;
  copy_name(&instant, name);
  ranges_catch_up();
  write_range(RANGE_ACTION_MARK, instant.name, instant.ticks);
}

EXPORT void queuescope_push(const char *name) {
  if (writer_is_free()) AS_OWN_WORK(push(name));
}

EXPORT void queuescope_pop(void) {
  // A forked child that only leaves its parent's range needs no file.
  if (!LOAD(trace) && ranges.depth)
    ranges.depth--;
  else if (writer_is_free())
    AS_OWN_WORK(pop());
}

EXPORT void queuescope_mark(const char *name) {
  if (writer_is_free()) AS_OWN_WORK(mark(name));
}

EXPORT void queuescope_pause(void) {
  if (writer_is_free()) AS_OWN_WORK(pausing_ask(true));
}

EXPORT void queuescope_resume(void) {
  if (writer_is_free()) AS_OWN_WORK(pausing_ask(false));
}
