// A run's outcome, into the timeline or the running totals.
#include "../core/trace/sampling.h"
#include "../core/trace/totals.h"
#include "tracking.h"

static double ticks_to_seconds(uint64_t ticks) {
  const struct clock_sample *first = &trace->header.samples[0];
  double ns_per_tick = (double)(os_monotonic_ns() - first->ns) / (double)(clock_ticks() - first->ticks);
  return (double)ticks * ns_per_tick / 1e9;
}

static uint64_t valid_bits(const struct ze_timer *timer) {
  return timer->kernel_bits >= 64 ? UINT64_MAX : (UINT64_C(1) << timer->kernel_bits) - 1;
}

static void tell_sampling(const struct run *run) {
  const struct ze_timer *timer = &run->stream->device->timer;
  uint64_t ticks = (run->stamps.global[1] - run->stamps.global[0]) & valid_bits(timer);
  if (!run->untimed && timer->hz)
    sampling_note_length(run->identity.name, run->size_class, MIN(ticks, UINT32_MAX) * 1000000000u / timer->hz);
}

// The totals keep no stamps to judge later, so this repeats what src/model/level-zero-times.ts can tell from one
// command. Lengths stay in the device's ticks.
static void add_to_totals(const struct run *run, uint64_t seen) {
  if (run->untimed) return totals_add_untimed(&run->identity, run->untimed);
  const struct ze_timer *timer = &run->stream->device->timer;
  uint64_t mask = valid_bits(timer);
  uint64_t start = run->stamps.global[0] & mask, end = run->stamps.global[1] & mask, length = (end - start) & mask;
  double window = ticks_to_seconds(seen > run->submitted ? seen - run->submitted : 0) * (double)timer->hz;
  bool is_blank = start == end && (start == 0 || start == mask);
  if (is_blank || !timer->hz || (double)length > window * 1.01 + 50e-6 * (double)timer->hz + 2)
    return totals_add_untimed(&run->identity, LOSS_CODE_BAD_STAMPS);
  if (window > (double)length + (double)mask) return totals_add_untimed(&run->identity, LOSS_CODE_WRAP_IN_TOTALS);
  const uint64_t stages[] = {[STAGE_CODE_QUEUED] = STAGE_UNKNOWN,
                             [STAGE_CODE_SUBMITTED] = STAGE_UNKNOWN,
                             [STAGE_CODE_RUNNING] = length,
                             [STAGE_CODE_CHILDREN] = 0,
                             [STAGE_CODE_UNTIL_START] = STAGE_UNKNOWN};
  totals_add_times(&run->identity, run->bytes, stages, true);
}

static bool append_outcome(const struct run *run, struct sighting sighting) {
  if (run->untimed) {
    struct outcome_record record = {.id = run->id, .seen = sighting.seen, .untimed = run->untimed};
    return writer_append(RECORD_TYPE_OUTCOME, &record, WORDS_OF(record));
  }
  struct level_zero_stamps_record record = {.id = run->id,
                                            .seen = sighting.seen,
                                            .awaited = sighting.awaited,
                                            .appended = run->appended,
                                            .global = {run->stamps.global[0], run->stamps.global[1]},
                                            .context = {run->stamps.context[0], run->stamps.context[1]}};
  return writer_append(RECORD_TYPE_LEVEL_ZERO_STAMPS, &record, WORDS_OF(record));
}

// Without a sighting, the run is seen now.
void store_run(const struct run *run, struct sighting sighting) {
  if (!sighting.seen) sighting.awaited = sighting.seen = clock_ticks();
  if (launches_are_sampled()) tell_sampling(run);
  if (run->is_in_totals || !append_outcome(run, sighting)) add_to_totals(run, sighting.seen);
}
