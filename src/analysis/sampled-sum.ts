// The device time of the launches that --sample passed over. docs/sampling.md gives the method.

import { type CommandTable, Outcome } from "../model/command-table.js";
import type { ProcessModel } from "../model/process.js";
import { CaptureFlag, commandKindOf, LossCode, SampleFlag, StageCode } from "../model/vocabulary.js";
import { sum } from "./arithmetic.js";
import { criticalT } from "./diff/student-t.js";

/** A total that takes in the launches that --sample passed over. */
export interface Estimate {
  totalNs: number;
  /** A 95% interval. */
  lowNs: number;
  highNs: number;
  /** The launches that were passed over. */
  unsampled: number;
}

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

/** What one process's timed launches lead one to expect of a kernel. */
interface Expectation {
  meanNs: number;
  variance: number;
}

const expectationsOf = new WeakMap<CommandTable, Map<number, Expectation>>();

function learnKernels({ commands, times }: ProcessModel): Map<number, Expectation> {
  const kernels = new Map<number, { all: Moments; drawn: Moments; latestNs: number[] }>();
  for (let row = 0; row < commands.length; row++) {
    const ns = times.stageNs(row, StageCode.running);
    if (Number.isNaN(ns) || commandKindOf(commands.functionId[row]) !== "kernel") continue;
    const kernel = kernels.get(commands.name[row]) ?? { all: new Moments(), drawn: new Moments(), latestNs: [] };
    kernels.set(commands.name[row], kernel);
    kernel.latestNs[kernel.all.count % LATEST] = ns;
    kernel.all.add(ns);
    if (commands.flags[row] & SampleFlag.drawn) kernel.drawn.add(ns);
  }
  return new Map(
    [...kernels].map(([name, { all, drawn, latestNs }]) => {
      const variance = drawn.count >= ENOUGH_DRAWN ? drawn.variance : Math.max(drawn.variance, all.variance);
      return [name, { meanNs: drawn.count > 0 ? drawn.mean : sum(latestNs) / latestNs.length, variance }];
    }),
  );
}

export const isSampled = ({ header }: ProcessModel): boolean => (header.options & CaptureFlag.sample) !== 0;

/** For any group of commands. Each launch is expected to be like its kernel's others, and the drawn ones correct that. */
export class SampledSum {
  private unsampled = 0;
  private expectedNs = 0;
  private expectedVariances = 0;
  private readonly surprises = new Moments();
  private largestSurpriseNs = 0;

  /** Returns whether the command was drawn. */
  add(process: ProcessModel, row: number): boolean {
    if (!isSampled(process)) return false;
    const { commands, times } = process;
    const isDrawn = times.outcome[row] === Outcome.timed && (commands.flags[row] & SampleFlag.drawn) !== 0;
    if (!isDrawn && commands.untimed[row] !== LossCode.unsampled) return false;
    if (!expectationsOf.has(commands)) expectationsOf.set(commands, learnKernels(process));
    const expected = expectationsOf.get(commands)?.get(commands.name[row]);
    if (expected && isDrawn) {
      const surpriseNs = times.stageNs(row, StageCode.running) - expected.meanNs;
      this.surprises.add(surpriseNs);
      this.largestSurpriseNs = Math.max(this.largestSurpriseNs, surpriseNs);
    } else if (expected) {
      this.unsampled++;
      this.expectedNs += expected.meanNs;
      this.expectedVariances += expected.variance;
    }
    return isDrawn;
  }

  merge(other: SampledSum): void {
    this.unsampled += other.unsampled;
    this.expectedNs += other.expectedNs;
    this.expectedVariances += other.expectedVariances;
    for (const field of ["count", "sum", "squares"] as const) this.surprises[field] += other.surprises[field];
    this.largestSurpriseNs = Math.max(this.largestSurpriseNs, other.largestSurpriseNs);
  }

  /** To spread into a row whose timed commands took `measuredNs`. It is empty where no launch was passed over. */
  field(measuredNs: number): { estimate?: Estimate } {
    const { unsampled, surprises } = this;
    if (unsampled === 0) return {};
    const drawn = Math.max(surprises.count, 1);
    const expectedVariance = drawn < ENOUGH_DRAWN ? this.expectedVariances / unsampled : 0;
    const variance = Math.max(surprises.variance, expectedVariance);
    const t = criticalT(0.05, Math.min(Math.max(drawn - 1, 4), 200));
    const marginNs = t * Math.sqrt((variance * unsampled * (unsampled + drawn)) / drawn);
    // Durations have a long tail, which a draw is more likely to miss than to catch: allow for one more of its longest.
    const tailNs = (this.largestSurpriseNs * unsampled) / drawn;
    const restNs = Math.max(0, this.expectedNs + unsampled * surprises.mean);
    const total = (ns: number): number => Math.round(measuredNs + Math.max(0, ns));
    const [totalNs, lowNs, highNs] = [restNs, restNs - marginNs, restNs + marginNs + tailNs].map(total);
    return { estimate: { totalNs, lowNs, highNs, unsampled } };
  }
}

/** The estimate where there is one, and otherwise what was measured. */
export const wholeNs = (row: { estimate?: Estimate }, measuredNs: number): number =>
  row.estimate?.totalNs ?? measuredNs;
