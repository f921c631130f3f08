// The device time of the commands that sampling passed over. docs/running.md#sampling gives the method.

import { entryOf, sum } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import { criticalT } from "../../math/student-t.js";
import type { Estimate } from "../terms.js";
import { CommandFlag, LossCode } from "../vocabulary.js";
import type { CommandTable } from "./table.js";
import type { CommandTimes } from "./times.js";

/** Fewer drawn launches than this tell too little about the spread. */
const ENOUGH_DRAWN = 30;
/** Where none was drawn, these many of the latest stand in. The first launches are often slow. */
const LATEST = 8;
const DRAWN_IN_A_BLOCK = 64;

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

/** Consecutive commands of one kind that took part in the draw. */
interface Block {
  drawn: Moments;
  /** Its place among the expectations. */
  index: number;
}

/** What the timed commands of one process say about those that were passed over. */
export class Sampling {
  private readonly expectations: (Expectation | undefined)[] = [];
  /** By row; -1 for a command that took no part in the draw. */
  private readonly blocks = new Column(-1);
  private readonly launchKinds: number[];

  /** Where the odds vary during the run, each kind is cut into blocks, within which they hardly do. */
  constructor(
    private readonly commands: CommandTable,
    readonly times: CommandTimes,
    oddsVary: boolean,
  ) {
    this.launchKinds = commands.operations.all.map(
      ({ shape, nameId }) => nameId * 256 + Math.floor(Math.log2(shape?.global.reduce((a, b) => a * b) || 1)),
    );
    const kinds = new Map<number, { all: Moments; latestNs: number[]; blocks: Block[] }>();
    const newKind = () => ({ all: new Moments(), latestNs: [], blocks: [] });
    for (const row of commands.rowsInOrder()) {
      const isDrawn = this.isDrawn(row);
      const takesPart = isDrawn || commands.untimed.at(row) === LossCode.unsampled;
      if (!takesPart && !times.isTimed(row)) continue;
      const { all, latestNs, blocks } = entryOf(kinds, this.kindOf(row), newKind);
      if (times.isTimed(row)) {
        latestNs[all.count % LATEST] = times.workNs(row);
        all.add(times.workNs(row));
      }
      if (!takesPart) continue;
      if (blocks.length === 0 || (oddsVary && blocks[blocks.length - 1].drawn.count === DRAWN_IN_A_BLOCK))
        blocks.push({ drawn: new Moments(), index: this.expectations.push(undefined) - 1 });
      this.blocks.set(row, blocks[blocks.length - 1].index);
      if (isDrawn) blocks[blocks.length - 1].drawn.add(times.workNs(row));
    }
    for (const { all, latestNs, blocks } of kinds.values()) {
      for (const { drawn, index } of all.count > 0 ? blocks : []) {
        const variance = drawn.count >= ENOUGH_DRAWN ? drawn.variance : Math.max(drawn.variance, all.variance);
        this.expectations[index] = { meanNs: drawn.count > 0 ? drawn.mean : sum(latestNs) / latestNs.length, variance };
      }
    }
  }

  /** Commands are alike if they have one kernel or function, and their work items or bytes the same highest bit. */
  private kindOf(row: number): number {
    const { kind, index, functionId } = this.commands.operation(row);
    if (kind === "kernel") return this.launchKinds[index];
    return -(functionId * 64 + Math.floor(Math.log2(this.commands.bytes.at(row) || 1)));
  }

  isDrawn(row: number): boolean {
    return this.times.isTimed(row) && this.commands.operation(row).has(CommandFlag.drawn);
  }

  /** Undefined for a command that took no part in the draw, or is like none that was timed. */
  expectationOf(row: number): Expectation | undefined {
    const block = this.blocks.at(row);
    return block < 0 ? undefined : this.expectations[block];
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
