// The device time of the launches that --sample passed over. docs/running.md#sampling gives the method.

import type { Estimate } from "../../analysis/estimate-rows.js";
import { sum } from "../../math/arithmetic.js";
import { criticalT } from "../../math/student-t.js";
import type { ProcessModel } from "../process.js";
import { CaptureFlag, CommandFlag, commandKindOf, LossCode, StageCode } from "../vocabulary.js";
import { type CommandTable, Outcome } from "./table.js";

/** Fewer drawn launches than this tell too little about the spread. */
const ENOUGH_DRAWN = 30;
/** Where none was drawn, these many of the latest stand in. The first launches are often slow. */
const LATEST = 8;

class Moments {
  count = 0;
  sum = 0;
  squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get mean(): number {
    return this.count > 0 ? this.sum / this.count : 0;
  }

  get variance(): number {
    return this.count > 1 ? Math.max(0, this.squares - this.sum * this.mean) / (this.count - 1) : 0;
  }
}

/** What one process's timed launches lead one to expect of a kind of launch. */
interface Expectation {
  meanNs: number;
  variance: number;
}

const expectationsOf = new WeakMap<CommandTable, Map<number, Expectation>>();

/** Launches are alike if they have one kernel, and their numbers of work items the same highest bit. */
function kindOf(commands: CommandTable, row: number): number {
  const items = commands.shapes[commands.shape[row]]?.global.reduce((a, b) => a * b) || 1;
  return commands.name[row] * 256 + Math.floor(Math.log2(items));
}

function learnKernels({ commands, times }: ProcessModel): Map<number, Expectation> {
  const kernels = new Map<number, { all: Moments; drawn: Moments; latestNs: number[] }>();
  for (let row = 0; row < commands.length; row++) {
    const ns = times.stageNs(row, StageCode.running);
    if (Number.isNaN(ns) || commandKindOf(commands.functionId[row]) !== "kernel") continue;
    const kernel = kernels.get(kindOf(commands, row)) ?? { all: new Moments(), drawn: new Moments(), latestNs: [] };
    kernels.set(kindOf(commands, row), kernel);
    kernel.latestNs[kernel.all.count % LATEST] = ns;
    kernel.all.add(ns);
    if (commands.flags[row] & CommandFlag.drawn) kernel.drawn.add(ns);
  }
  return new Map(
    [...kernels].map(([kind, { all, drawn, latestNs }]) => {
      const variance = drawn.count >= ENOUGH_DRAWN ? drawn.variance : Math.max(drawn.variance, all.variance);
      return [kind, { meanNs: drawn.count > 0 ? drawn.mean : sum(latestNs) / latestNs.length, variance }];
    }),
  );
}

/** The launches of one kind in one process that took part in the draw. */
class Stratum {
  unsampled = 0;
  readonly drawn = new Moments();
  longestNs = 0;

  /** For those that were passed over. Where none of this part was drawn, the kernel's other launches stand in. */
  estimate(expected: Expectation): { restNs: number; marginNs: number; tailNs: number } {
    const { unsampled } = this;
    const drawn = Math.max(this.drawn.count, 1);
    const meanNs = this.drawn.count > 0 ? this.drawn.mean : expected.meanNs;
    const variance = Math.max(this.drawn.variance, drawn < ENOUGH_DRAWN ? expected.variance : 0);
    const t = criticalT(0.05, Math.min(Math.max(drawn - 1, 4), 200));
    return {
      restNs: unsampled * meanNs,
      marginNs: t * Math.sqrt((variance * unsampled * (unsampled + drawn)) / drawn),
      // Durations have a long tail, which a draw is more likely to miss than to catch: allow for one more of its longest.
      tailNs: (Math.max(0, this.longestNs - meanNs) * unsampled) / drawn,
    };
  }
}

/** For any group of commands. Each kernel is estimated alone, so that a group's estimate is the sum of its kernels'. */
export class SampledSum {
  private readonly strata = new Map<Expectation, Stratum>();

  private stratumFor(expected: Expectation): Stratum {
    const stratum = this.strata.get(expected) ?? new Stratum();
    this.strata.set(expected, stratum);
    return stratum;
  }

  /** Returns whether the command was drawn. */
  add(process: ProcessModel, row: number): boolean {
    if (!(process.header.options & CaptureFlag.sample)) return false;
    const { commands, times } = process;
    const isDrawn = times.outcome[row] === Outcome.timed && (commands.flags[row] & CommandFlag.drawn) !== 0;
    if (!isDrawn && commands.untimed[row] !== LossCode.unsampled) return false;
    if (!expectationsOf.has(commands)) expectationsOf.set(commands, learnKernels(process));
    const expected = expectationsOf.get(commands)?.get(kindOf(commands, row));
    if (!expected) return false;
    const stratum = this.stratumFor(expected);
    if (isDrawn) {
      const ns = times.stageNs(row, StageCode.running);
      stratum.drawn.add(ns);
      stratum.longestNs = Math.max(stratum.longestNs, ns);
    } else {
      stratum.unsampled++;
    }
    return isDrawn;
  }

  merge(other: SampledSum): void {
    for (const [expected, { unsampled, drawn, longestNs }] of other.strata) {
      const stratum = this.stratumFor(expected);
      stratum.unsampled += unsampled;
      stratum.longestNs = Math.max(stratum.longestNs, longestNs);
      for (const field of ["count", "sum", "squares"] as const) stratum.drawn[field] += drawn[field];
    }
  }

  /** To spread into a row whose timed commands took `measuredNs`. It is empty where no launch was passed over. */
  field(measuredNs: number): { estimate?: Estimate } {
    let [unsampled, restNs, marginNs, tailNs] = [0, 0, 0, 0];
    for (const [expected, stratum] of this.strata) {
      const part = stratum.estimate(expected);
      unsampled += stratum.unsampled;
      restNs += Math.round(part.restNs);
      marginNs = Math.hypot(marginNs, part.marginNs);
      tailNs = Math.max(tailNs, part.tailNs);
    }
    if (unsampled === 0) return {};
    const total = (ns: number): number => Math.round(measuredNs + Math.max(0, ns));
    const [totalNs, lowNs, highNs] = [restNs, restNs - marginNs, restNs + marginNs + tailNs].map(total);
    return { estimate: { totalNs, lowNs, highNs, unsampled } };
  }
}

/** The estimate where there is one, and otherwise what was measured. */
export const wholeNs = (row: { estimate?: Estimate }, measuredNs: number): number =>
  row.estimate?.totalNs ?? measuredNs;
