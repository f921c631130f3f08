#include "sampling.h"
#include "clock.h"

enum {
  // Counted in results, and not in launches: until some are in, a kernel is not known to be short.
  FIRST_RESULTS = 16,
  // An event costs up to 9 microseconds, which is little beside this.
  LONG_KERNEL_NS = 200000,
  HISTORY_BITS = 16,
};

// A kind of launch that loses its place to another starts again, and is timed meanwhile. Threads may lose each other's
// updates, which only changes which launches take part in the draw.
struct history {
  uint64_t kind;
  uint32_t results;
  uint32_t recent_ns;
};

static uint64_t kind_of(uint32_t name, uint8_t size) { return (uint64_t)name << 8 | size; }

// NULL without memory.
static struct history *history_of(uint64_t kind) {
  static void *memory;
  struct history *histories = lazy_zeros(&memory, sizeof *histories << HISTORY_BITS);
  return histories ? &histories[scramble(kind) >> (64 - HISTORY_BITS)] : NULL;
}

// SplitMix64, so that no period of the program's can line up with ours.
static uint32_t next_random(void) {
  static __thread uint64_t state;
  if (!state) state = clock_ticks() ^ (uintptr_t)&state;
  uint64_t mixed = state += 0x9e3779b97f4a7c15u;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9u;
  return (uint32_t)((mixed ^ mixed >> 27) * 0x94d049bb133111ebu >> 32);
}

bool sampling_is_short(uint32_t name, uint8_t size) {
  const struct history *history = history_of(kind_of(name, size));
  // The running totals could not tell a drawn launch from another.
  if (!name || !history || LOAD(history->kind) != kind_of(name, size) || trace_has_stopped()) return false;
  return LOAD(history->results) >= FIRST_RESULTS && LOAD(history->recent_ns) < LONG_KERNEL_NS;
}

enum sampling_verdict sampling_draw(uint32_t one_in) {
  return (uint64_t)next_random() * one_in >> 32 ? SAMPLING_PASSED_OVER : SAMPLING_DRAWN;
}

enum sampling_verdict sampling_judge(uint32_t name, uint8_t size) {
  return sampling_is_short(name, size) ? sampling_draw(trace->header.sample_one_in) : SAMPLING_CERTAIN;
}

void sampling_note_length(uint32_t name, uint8_t size, uint64_t ns) {
  struct history *history = history_of(kind_of(name, size));
  if (!history) return;
  uint32_t results = LOAD(history->kind) == kind_of(name, size) ? LOAD(history->results) : 0;
  if (results < FIRST_RESULTS) STORE(history->results, results + 1);
  if (!results) STORE(history->kind, kind_of(name, size));
  // A moving mean over about eight launches.
  uint64_t recent_ns = results ? LOAD(history->recent_ns) : MIN(ns, UINT32_MAX);
  STORE(history->recent_ns, (uint32_t)((recent_ns * 7 + MIN(ns, UINT32_MAX)) / 8));
}
