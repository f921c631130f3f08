// Records the time that the library takes between the program's calls, so that it does not pass for the program's.
#include "writer.h"

// About a microsecond.
enum { SHORTEST_RECORDED_CYCLES = 2500, SHORTEST_RECORDED_NS = 1000 };

uint64_t write_own_time(uint64_t start) {
  uint64_t end = clock_ticks();
  if (end < start || !writer.tid) return 0;
  if (LIKELY(end - start < (clock_uses_cycles ? SHORTEST_RECORDED_CYCLES : SHORTEST_RECORDED_NS))) return end - start;
  // A record would end a run of folded polls.
  if (!LOAD(pausing_is_paused) && !writer_is_polling() && writer.chunk.start) {
    struct own_time_record record = {.start = start, .end = end};
    writer_append(RECORD_TYPE_OWN_TIME, &record, WORDS_OF(record));
  }
  return end - start;
}

void own_work_count(uint64_t start) {
  uint64_t ticks = write_own_time(start);
  if (ticks && !LOAD(pausing_is_paused)) writer.slot->own_ticks += ticks;
}
