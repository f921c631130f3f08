import { countAtMost } from "../../math/intervals.js";
import type { Stages, StageTime } from "../../report/report.js";
import { grown, growthFactor } from "../columns.js";
import type { ProcessModel } from "../process.js";
import { type CommandTotals, StageCode } from "../vocabulary.js";
import { SampledSum } from "./sampled-sum.js";
import { Outcome, STAGES, StampState, stageEnds } from "./table.js";

/** Sums over a group of commands. */
export class CommandTally {
  count = 0;
  failed = 0;
  untimed = 0;
  doubtful = 0;
  bytes = 0;
  timedBytes = 0;
  private readonly sampled = new SampledSum();
  private readonly drawnNs: number[] = [];
  private minNs = Number.POSITIVE_INFINITY;
  private maxNs = 0;
  private readonly stageTimes: StageTime[] = stageEnds.map(() => ({ count: 0, totalNs: 0, derived: 0 }));
  /** Null where no percentiles are wanted, or some commands came as totals. */
  private durationsNs: Float64Array | null;

  constructor(keepsDurations: boolean) {
    this.durationsNs = keepsDurations ? new Float64Array(4) : null;
  }

  get timed(): number {
    return this.stageTimes[StageCode.running].count;
  }

  get totalNs(): number {
    return this.stageTimes[StageCode.running].totalNs;
  }

  get unfinished(): number {
    return Math.max(0, this.count - this.timed - this.failed - this.untimed);
  }

  add(process: ProcessModel, row: number): void {
    const { commands, times } = process;
    if (this.sampled.add(process, row) && this.durationsNs) this.drawnNs.push(times.stageNs(row, StageCode.running));
    const outcome = times.outcome[row];
    this.count++;
    this.bytes += commands.bytes[row];
    if (outcome === Outcome.failed) this.failed++;
    if (outcome === Outcome.untimed) this.untimed++;
    if (outcome !== Outcome.timed) return;

    const runningNs = times.stageNs(row, StageCode.running);
    if (this.durationsNs) {
      if (this.timed === this.durationsNs.length)
        this.durationsNs = grown(this.durationsNs, this.timed * growthFactor(this.timed));
      this.durationsNs[this.timed] = runningNs;
    }
    this.doubtful += times.isDoubtful[row];
    this.timedBytes += commands.bytes[row];
    if (runningNs < this.minNs) this.minNs = runningNs;
    if (runningNs > this.maxNs) this.maxNs = runningNs;
    for (let stage = 0; stage < STAGES; stage++) {
      const ns = times.stageNs(row, stage);
      if (Number.isNaN(ns)) continue;
      const time = this.stageTimes[stage];
      const ends = stageEnds[stage];
      time.count++;
      time.totalNs += ns;
      if (
        times.stampState(row, ends[0]) === StampState.derived ||
        times.stampState(row, ends[1]) === StampState.derived
      ) {
        time.derived++;
      }
    }
  }

  /** The totals' times must already be in nanoseconds. */
  addTotals(totals: CommandTotals): void {
    this.count += totals.count;
    this.failed += totals.failed;
    this.untimed += totals.untimed;
    this.bytes += totals.bytes;
    this.timedBytes += totals.timedBytes;
    if (totals.stages[StageCode.running].count === 0) return;
    this.durationsNs = null;
    this.minNs = Math.min(this.minNs, totals.min);
    this.maxNs = Math.max(this.maxNs, totals.max);
    this.stageTimes[StageCode.children].derived += totals.derived;
    for (const [stage, { count, total }] of totals.stages.entries()) {
      this.stageTimes[stage].count += count;
      this.stageTimes[stage].totalNs += total;
    }
  }

  stages(): Stages {
    const [queued, submitted, running, children, untilStart] = this.stageTimes;
    return { queued, submitted, running, children, untilStart };
  }

  distribution() {
    const { timed } = this;
    const field = this.sampled.field(this.totalNs);
    if (timed === 0) return { ...field, meanNs: null, minNs: null, maxNs: null, p50Ns: null, p99Ns: null };
    const { totalNs, unsampled } = field.estimate ?? { totalNs: this.totalNs, unsampled: 0 };
    const sorted = this.durationsNs?.subarray(0, timed).sort();
    const drawn = Float64Array.from(this.drawnNs).sort();
    // Each drawn launch also stands for its share of those that were passed over.
    const standsFor = drawn.length > 0 ? unsampled / drawn.length : 0;
    const percentile = (fraction: number): number | null => {
      if (!sorted) return null;
      const launchesUpTo = (index: number): number =>
        index + 1 + standsFor * countAtMost(drawn.length, (at) => drawn[at], sorted[index]);
      const rank = Math.ceil((timed + standsFor * drawn.length) * fraction);
      return sorted[Math.min(countAtMost(timed, launchesUpTo, rank - 1e-6), timed - 1)];
    };
    const { minNs, maxNs } = this;
    const meanNs = Math.round(totalNs / (timed + unsampled));
    return { ...field, meanNs, minNs, maxNs, p50Ns: percentile(0.5), p99Ns: percentile(0.99) };
  }
}
