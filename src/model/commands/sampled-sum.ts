// The device time of the launches that --sample passed over. docs/running.md#sampling gives the method.

import { entryOf, sum } from "../../math/arithmetic.js";
import { criticalT } from "../../math/student-t.js";
import type { Estimate } from "../terms.js";
import { CommandFlag, LossCode } from "../vocabulary.js";
import type { CommandTable } from "./table.js";
import type { CommandTimes } from "./times.js";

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

/** What the timed launches of one process say about those that were passed over. */
export class Sampling {
  private readonly expectations = new Map<number, Expectation>();

  constructor(
    private readonly commands: CommandTable,
    readonly times: CommandTimes,
  ) {
    const kernels = new Map<number, { all: Moments; drawn: Moments; latestNs: number[] }>();
    for (let row = 0; row < commands.length; row++) {
      if (!times.isTimed(row) || commands.operation(row).kind !== "kernel") continue;
      const ns = times.workNs(row);
      const kernel = entryOf(kernels, this.kindOf(row), () => ({
        all: new Moments(),
        drawn: new Moments(),
        latestNs: [],
      }));
      kernel.latestNs[kernel.all.count % LATEST] = ns;
      kernel.all.add(ns);
      if (this.isDrawn(row)) kernel.drawn.add(ns);
    }
    for (const [kind, { all, drawn, latestNs }] of kernels) {
      const variance = drawn.count >= ENOUGH_DRAWN ? drawn.variance : Math.max(drawn.variance, all.variance);
      this.expectations.set(kind, { meanNs: drawn.count > 0 ? drawn.mean : sum(latestNs) / latestNs.length, variance });
    }
  }

  /** Launches are alike if they have one kernel, and their numbers of work items the same highest bit. */
  private kindOf(row: number): number {
    const { shape, nameId } = this.commands.operation(row);
    return nameId * 256 + Math.floor(Math.log2(shape?.global.reduce((a, b) => a * b) || 1));
  }

  isDrawn(row: number): boolean {
    return this.times.isTimed(row) && this.commands.operation(row).has(CommandFlag.drawn);
  }

  /** Undefined for a launch that took no part in the draw, or is like none that was timed. */
  expectationOf(row: number): Expectation | undefined {
    const tookPart = this.isDrawn(row) || this.commands.untimed.at(row) === LossCode.unsampled;
    return tookPart ? this.expectations.get(this.kindOf(row)) : undefined;
  }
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
    return entryOf(this.strata, expected, () => new Stratum());
  }

  add(sampling: Sampling, row: number): void {
    const expected = sampling.expectationOf(row);
    if (!expected) return;
    const stratum = this.stratumFor(expected);
    if (sampling.isDrawn(row)) {
      const ns = sampling.times.workNs(row);
      stratum.drawn.add(ns);
      stratum.longestNs = Math.max(stratum.longestNs, ns);
    } else {
      stratum.unsampled++;
    }
  }

  merge(other: SampledSum): this {
    for (const [expected, { unsampled, drawn, longestNs }] of other.strata) {
      const stratum = this.stratumFor(expected);
      stratum.unsampled += unsampled;
      stratum.longestNs = Math.max(stratum.longestNs, longestNs);
      for (const field of ["count", "sum", "squares"] as const) stratum.drawn[field] += drawn[field];
    }
    return this;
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
