// Lays out the untimed commands between two known moments of an in-order queue.

import type { Column } from "../../math/column.js";

/** A queue's usual times: from an enqueue to the start, between two commands, and from the end to a wait's return. */
export interface Delays {
  latencyNs: number;
  gapNs: number;
  wakeNs: number;
}

/** What shows that a stretch was over. */
export interface Bound {
  timeNs: number;
  /** The usual time from the stretch's end until then. */
  afterNs: number;
  /** It was held up, presumably by the stretch, which then cannot have ended much sooner. */
  isTight: boolean;
}

/** Factors on the expected durations and on the usual delays. */
type Scales = [running: number, delays: number];

const STANDARD_DEVIATIONS = 3;
const MOST_DELAY_SCALE = 4;
const REFINEMENTS = 3;

export class Stretch {
  /** When the queue's earlier work ended. */
  fromNs = 0;
  readonly rows: number[] = [];
  private readonly readyNs: number[] = [];
  private readonly meansNs: number[] = [];
  private totalNs = 0;
  private variance = 0;

  constructor(
    readonly delays: Delays,
    private readonly places: { startNs: Column; endNs: Column },
  ) {}

  /** The command gets a first place at once, for the sake of other queues that wait for it. */
  add(row: number, readyNs: number, { meanNs, variance }: { meanNs: number; variance: number }): void {
    const afterNs = this.rows.length > 0 ? this.places.endNs.at(this.rows[this.rows.length - 1]) : this.fromNs;
    const startNs = Math.max(readyNs + this.delays.latencyNs, afterNs + this.delays.gapNs);
    this.place(row, startNs, startNs + meanNs);
    this.rows.push(row);
    this.readyNs.push(readyNs);
    this.meansNs.push(meanNs);
    this.totalNs += meanNs;
    this.variance += variance;
  }

  /**
   * Fits the commands to the bound, and empties the stretch. Durations give way as far as their spread makes likely,
   * then the delays, and then the durations again. Returns the time before a tight bound that all this cannot explain.
   */
  close(bound: Bound): number {
    if (this.rows.length === 0) return 0;
    const spread = (STANDARD_DEVIATIONS * Math.sqrt(this.variance)) / (this.totalNs || 1);
    const [short, long] = [Math.max(0, 1 - spread), 1 + spread];
    const overshoot = (scales: Scales): number => this.lay(scales) + scales[1] * bound.afterNs - bound.timeNs;
    let [scales, overNs]: [Scales, number] = [[1, 1], overshoot([1, 1])];
    // biome-ignore format: one way on each line
    const way: Scales[] = overNs > 0 ? [[short, 1], [short, 0], [0, 0]]
      : bound.isTight ? [[long, 1], [long, MOST_DELAY_SCALE]] : [];
    for (const next of way) {
      const nextNs = overshoot(next);
      if (nextNs > 0 !== overNs > 0) {
        scales =
          overNs > 0 ? solve(next, nextNs, scales, overNs, overshoot) : solve(scales, overNs, next, nextNs, overshoot);
        overNs = 0;
        break;
      }
      [scales, overNs] = [next, nextNs];
    }
    this.fromNs = this.lay(scales, true);
    this.rows.length = this.readyNs.length = this.meansNs.length = this.totalNs = this.variance = 0;
    return bound.isTight ? Math.max(0, -overNs) : 0;
  }

  /** Returns when the last one ends. */
  private lay([running, delays]: Scales, isFinal = false): number {
    const [latencyNs, gapNs] = [this.delays.latencyNs * delays, this.delays.gapNs * delays];
    let endNs = this.fromNs;
    for (let at = 0; at < this.rows.length; at++) {
      const startNs = Math.max(this.readyNs[at] + latencyNs, endNs + gapNs);
      endNs = startNs + this.meansNs[at] * running;
      if (isFinal) this.place(this.rows[at], startNs, endNs);
    }
    return endNs;
  }

  private place(row: number, startNs: number, endNs: number): void {
    this.places.startNs.set(row, Math.floor(startNs));
    this.places.endNs.set(row, Math.floor(endNs));
  }
}

/** A stretch's end is convex in the scales, so interpolating never makes it overshoot. */
function solve(under: Scales, underNs: number, over: Scales, overNs: number, overshoot: (scales: Scales) => number) {
  let [scales, shortNs] = [under, underNs];
  for (let turn = 0; turn < REFINEMENTS && shortNs < -1; turn++) {
    const share = shortNs / (shortNs - overNs);
    scales = [scales[0] + (over[0] - scales[0]) * share, scales[1] + (over[1] - scales[1]) * share];
    shortNs = overshoot(scales);
  }
  return scales;
}
