#include "pausing.h"
#include "../generated/pause-rules.h"
#include "ids.h"
#include "thread.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool pausing_is_paused;

static const uint64_t no_switch;
static const uint64_t *next_switch = &no_switch, *switches_end;
// A set of enum pause_state. api/pause-rules.ts says how it changes.
static uint8_t state;
// The end of --delay or of --duration; 0 for none.
static uint64_t timer_ns;

static uint64_t switched_at;
static uint32_t last_id_before;
static struct chunk chunk;

// Pause records go in a chunk of no thread, so that they are in order and are written even without a timeline.
static void write_switch(struct header *header, bool is_paused, uint64_t ticks) {
  struct pause_record record = {.is_paused = is_paused, .ticks = ticks};
  if ((size_t)(chunk.limit - chunk.cursor) >= WORDS_OF(record) || trace_grow(header, &chunk, WORDS_OF(record), 0)) {
    memcpy(chunk.cursor, &record, sizeof record);
    record_seal(chunk.cursor, RECORD_TYPE_PAUSE, WORDS_OF(record), WORDS_OF(record));
    chunk.cursor += WORDS_OF(record);
  }
  // One that found no room is then reported as lost.
  ADD(header->shared_records, 1);
}

static void apply(struct preamble *file, enum pause_event event, uint64_t wall_ns, uint64_t ticks) {
  uint8_t before = state;
  state = next_pause_state[event][before];
  if (state & ~before & PAUSE_STATE_DURATION_RUNS) STORE(timer_ns, wall_ns + capture_schedule()->duration_ns);
  if (!(state & PAUSE_STATE_ANY_TIMER)) STORE(timer_ns, 0);
  bool is_paused = state & PAUSE_STATE_ANY_PAUSE;
  if (is_paused == LOAD(pausing_is_paused)) return;
  STORE(switched_at, MAX(ticks, LOAD(switched_at)));
  STORE(last_id_before, latest_id());
  // An exchange, as in allow_short_calls: either that thread sees the pause, or this one sees its slot open.
  (void)EXCHANGE(pausing_is_paused, is_paused);
  for (struct thread_slot *slot = file->slots; is_paused && slot < file->slots + SLOT_COUNT; slot++)
    if (LOAD(slot->short_until)) STORE(slot->short_until, 0);
  write_switch(&file->header, is_paused, LOAD(switched_at));
}

// For a time that has passed. One before this process's origin becomes the origin.
static uint64_t ticks_at(const struct header *header, uint64_t wall_ns) {
  const struct clock_sample *first = &header->samples[0];
  double ago_ns = (double)(int64_t)(os_wall_ns() - wall_ns);
  struct clock_sample now = clock_take_sample();
  double share = ago_ns / (double)(now.ns - first->ns);
  return share >= 1 ? first->ticks : now.ticks - (uint64_t)(MAX(share, 0) * (double)(now.ticks - first->ticks));
}

static uint64_t next_due_ns(void) {
  uint64_t by_command = LOAD(*LOAD(next_switch)), by_timer = LOAD(timer_ns);
  return by_command && by_timer ? MIN(by_command, by_timer) : by_command | by_timer;
}

static void apply_due_switches(struct preamble *file) {
  for (uint64_t due_ns; (due_ns = next_due_ns()) && due_ns <= os_wall_ns();) {
    enum pause_event event = PAUSE_EVENT_TIMER_ENDS;
    if (due_ns != timer_ns) {
      event = due_ns & 1 ? PAUSE_EVENT_COMMAND_PAUSE : PAUSE_EVENT_COMMAND_RESUME;
      STORE(next_switch, next_switch + 1 < switches_end ? next_switch + 1 : &no_switch);
    }
    apply(file, event, due_ns, ticks_at(&file->header, due_ns));
  }
}

static void apply_under_lock(void) {
  os_lock();
  apply_due_switches(trace);
  os_unlock();
}

uint64_t pausing_look(uint64_t now) {
  for (;;) {
    uint64_t due_ns = next_due_ns(), now_ns = due_ns ? os_wall_ns() : 0;
    if (due_ns && due_ns <= now_ns) {
      AS_OWN_WORK(apply_under_lock());
      continue;
    }
    if (LOAD(pausing_is_paused)) return 0;
    // No counter is slower than half a tick a nanosecond.
    return due_ns ? now + (due_ns - now_ns) / 2 : UINT64_MAX;
  }
}

// `switched_at` is stored before the flag, and so is read after it.
bool pausing_covers(uint64_t start) { return LOAD(pausing_is_paused) && start >= LOAD(switched_at); }
bool pausing_followed(uint32_t id) { return !id_is_after(id, LOAD(last_id_before)); }

static struct control *map_control(void) {
  char path[4096];
  snprintf(path, sizeof path, "%s/run.control", trace_folder());
  enum stop_code failure;
  return os_create_file(path) == FILE_REFUSED ? NULL : os_map_range(path, 0, sizeof(struct control), &failure);
}

static void join_run(struct preamble *file) {
  const struct schedule *schedule = capture_schedule();
  struct control *control = map_control();
  uint64_t origin_ns = 0;
  bool is_timed = schedule->delay_ns || schedule->duration_ns;
  if (!control || !is_timed || REPLACE(control->origin_ns, origin_ns, file->header.start_wall_ns))
    origin_ns = file->header.start_wall_ns;
  if (control) {
    switches_end = control->switches + COUNT_OF(control->switches);
    STORE(next_switch, control->switches);
  }
  if (control && (is_timed || schedule->starts_paused)) {
    STORE(control->starts_paused, schedule->starts_paused);
    STORE(control->delay_ns, schedule->delay_ns);
    STORE(control->duration_ns, schedule->duration_ns);
  }
  state = (schedule->starts_paused ? PAUSE_STATE_ASKED : 0) | (schedule->delay_ns ? PAUSE_STATE_DELAYED : 0) |
          (schedule->duration_ns ? PAUSE_STATE_DURATION_WAITS : 0);
  if (schedule->delay_ns) STORE(timer_ns, origin_ns + schedule->delay_ns);
  apply(file, PAUSE_EVENT_START, origin_ns, file->header.samples[0].ticks);
}

// A forked child carries on from its parent's state.
void pausing_start(struct preamble *file) {
  static bool has_joined;
  trace_drop_chunk(&chunk);
  STORE(switched_at, file->header.samples[0].ticks);
  if (LOAD(pausing_is_paused)) write_switch(&file->header, true, LOAD(switched_at));
  if (!has_joined) join_run(file);
  has_joined = true;
  apply_due_switches(file);
}

void pausing_ask(bool to_pause) {
  os_lock();
  apply_due_switches(trace);
  apply(trace, to_pause ? PAUSE_EVENT_PROGRAM_PAUSE : PAUSE_EVENT_PROGRAM_RESUME, os_wall_ns(), clock_ticks());
  os_unlock();
  writer_refresh_clock(clock_ticks());
}
