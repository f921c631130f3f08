import { STAMPS } from "../../format/command-records.js";
import { StageCode, Stamp } from "../../format/generated/layout.js";
import type { CommandTotals } from "../../format/totals.js";
import type { Estimate, Stages } from "../terms.js";
import type { Operation } from "./operation.js";
import type { Sampling } from "./sampled-sum.js";
import { SampledSum } from "./sampled-sum.js";
import type { CommandTable } from "./table.js";
import type { CommandTimes } from "./times.js";
import { ALL_BUT_COMPLETE_MEASURED, ALL_MEASURED, Outcome, STAGES, StampState, stageEnds } from "./times.js";

const DERIVED = STAGES * 2;

/** Sums over a group of commands. */
export class CommandSums {
  count = 0;
  failed = 0;
  untimed = 0;
  doubtful = 0;
  /** Stamps of timed commands that cannot be believed. */
  flaggedStamps = 0;
  bytes = 0;
  timedBytes = 0;
  minNs = Number.POSITIVE_INFINITY;
  maxNs = 0;
  /** Some have times only in the running totals. */
  hasTotals = false;
  private sampled: SampledSum | undefined;
  /** By StageCode: the counts, then the lengths, then how many rest on a derived stamp. */
  private readonly stageSums: number[] = new Array(STAGES * 3).fill(0);

  static of(all: Iterable<{ sums: CommandSums }>): CommandSums {
    const total = new CommandSums();
    for (const { sums } of all) total.merge(sums);
    return total;
  }

  get timed(): number {
    return this.stageSums[StageCode.running];
  }

  /** With the commands' children. */
  get totalNs(): number {
    return this.stageSums[STAGES + StageCode.running] + this.stageSums[STAGES + StageCode.children];
  }

  /** A command that was in flight when the timeline stopped is counted there, but has its end in the totals. */
  get unfinished(): number {
    return Math.max(0, this.count - this.timed - this.failed - this.untimed);
  }

  add(process: JudgedCommands, row: number): void {
    const { commands, times } = process;
    const outcome = times.outcome.at(row);
    const bytes = commands.bytes.at(row);
    this.count++;
    this.bytes += bytes;
    if (process.sampling) {
      this.sampled ??= new SampledSum();
      this.sampled.add(process.sampling, row);
    }
    if (outcome === Outcome.failed) this.failed++;
    if (outcome === Outcome.untimed) this.untimed++;
    if (outcome !== Outcome.timed) return;
    this.doubtful += times.isDoubtful.at(row);
    this.timedBytes += bytes;
    const states = times.stampStates.at(row);
    const isPlain =
      (states === ALL_MEASURED || states === ALL_BUT_COMPLETE_MEASURED) && times.storedStages.at(row) === 0;
    const workNs = isPlain ? this.addPlainStages(commands, row, states === ALL_MEASURED) : this.addStages(times, row);
    if (workNs < this.minNs) this.minNs = workNs;
    if (workNs > this.maxNs) this.maxNs = workNs;
  }

  /** What `addStages` does, for the many commands whose stamps are all good. */
  private addPlainStages(commands: CommandTable, row: number, hasComplete: boolean): number {
    const sums = this.stageSums;
    const queued = commands.sinceStart(row, Stamp.queued);
    const submit = commands.sinceStart(row, Stamp.submit);
    const end = commands.sinceStart(row, Stamp.end);
    const complete = hasComplete ? commands.sinceStart(row, Stamp.complete) : end;
    for (let stage = 0; stage < STAGES; stage++) sums[stage]++;
    sums[STAGES + StageCode.queued] += submit - queued;
    sums[STAGES + StageCode.submitted] -= submit;
    sums[STAGES + StageCode.running] += end;
    if (hasComplete) sums[STAGES + StageCode.children] += complete - end;
    else sums[DERIVED + StageCode.children]++;
    sums[STAGES + StageCode.untilStart] -= queued;
    return complete;
  }

  private addStages(times: CommandTimes, row: number): number {
    const sums = this.stageSums;
    for (let stamp = 0; stamp < STAMPS; stamp++) if (!times.canUse(row, stamp)) this.flaggedStamps++;
    for (let stage = 0; stage < STAGES; stage++) {
      const ns = times.stageNs(row, stage);
      if (Number.isNaN(ns)) continue;
      sums[stage]++;
      sums[STAGES + stage] += ns;
      if (stageEnds[stage].some((stamp) => times.stampState(row, stamp) === StampState.derived))
        sums[DERIVED + stage]++;
    }
    return times.workNs(row);
  }

  /** The totals' times must already be in nanoseconds. */
  static ofTotals({
    count,
    failed,
    untimed,
    bytes,
    timedBytes,
    min,
    max,
    derived,
    stages,
  }: CommandTotals): CommandSums {
    const sums = Object.assign(new CommandSums(), { count, failed, untimed, bytes, timedBytes });
    if (stages[StageCode.running].count === 0) return sums;
    for (const [stage, time] of stages.entries())
      [sums.stageSums[stage], sums.stageSums[STAGES + stage]] = [time.count, time.total];
    sums.stageSums[DERIVED + StageCode.children] = derived;
    return Object.assign(sums, { hasTotals: true, minNs: min, maxNs: max });
  }

  merge(other: CommandSums): this {
    this.count += other.count;
    this.failed += other.failed;
    this.untimed += other.untimed;
    this.doubtful += other.doubtful;
    this.flaggedStamps += other.flaggedStamps;
    this.bytes += other.bytes;
    this.timedBytes += other.timedBytes;
    this.minNs = Math.min(this.minNs, other.minNs);
    this.maxNs = Math.max(this.maxNs, other.maxNs);
    this.hasTotals ||= other.hasTotals;
    if (other.sampled) this.sampled = (this.sampled ?? new SampledSum()).merge(other.sampled);
    for (let at = 0; at < this.stageSums.length; at++) this.stageSums[at] += other.stageSums[at];
    return this;
  }

  stages(): Stages {
    const sums = this.stageSums;
    const [queued, submitted, running, children, untilStart] = stageEnds.map((_, stage) => {
      return { count: sums[stage], totalNs: sums[STAGES + stage], derived: sums[DERIVED + stage] };
    });
    return { queued, submitted, running, children, untilStart };
  }

  /** To spread into a row. It is empty where no launch was passed over. */
  estimateField(): { estimate?: Estimate } {
    return this.sampled?.field(this.totalNs) ?? {};
  }
}

/** What sums are taken from. `sampling` is null unless commands may have been passed over. */
export interface JudgedCommands {
  commands: CommandTable;
  times: CommandTimes;
  sampling: Sampling | null;
}

export interface OperationSums {
  operation: Operation;
  sums: CommandSums;
  /** They come from the running totals, which know no queue, thread, size or stack. */
  isTotals?: true;
}

/** In the order of the operations' first rows. */
export function sumByOperation(process: JudgedCommands, rows: Uint32Array): OperationSums[] {
  const byIndex: (CommandSums | undefined)[] = new Array(process.commands.operations.all.length).fill(undefined);
  const all: OperationSums[] = [];
  for (let position = 0; position < rows.length; position++) {
    const operation = process.commands.operation(rows[position]);
    let sums = byIndex[operation.index];
    if (!sums) {
      sums = byIndex[operation.index] = new CommandSums();
      all.push({ operation, sums });
    }
    sums.add(process, rows[position]);
  }
  return all;
}
