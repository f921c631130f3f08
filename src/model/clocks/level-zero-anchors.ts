// Points at which a wrapping device clock is known against the host's, joined into one clock that never wraps.
import { levelZeroTicksSinceSample } from "./level-zero-time.js";

export interface Timer {
  hz: bigint;
  validBits: number;
}

/** The clock read `ticks` within `errorNs` of `hostNs`. */
export interface Reading {
  ticks: bigint;
  hostNs: number;
  errorNs: number;
}

/** The arithmetic takes no negative host times, and a search may begin half a wrap before the origin. */
const HOST_EPOCH_NS = 2n ** 62n;
/** Only damage gives a time that needs the bounds. */
const wholeNs = (ns: number): bigint => HOST_EPOCH_NS + BigInt(Math.round(Math.max(-(2 ** 62), Math.min(ns, 2 ** 62))));
/** No trace is this long, so a wider clock may be treated as wrapping then. */
const LONGEST_PERIOD_NS = 2 ** 55;
const WORST_DRIFT = 1e-3;

export class Anchors {
  readonly periodNs: number;
  private readonly nsPerTick: number;
  private readonly samples: { hostNs: bigint; deviceTicks: bigint; validBits: number }[];
  /** Each reading's ticks since the first, with all wraps counted. */
  private readonly unwound: number[] = [0];

  /** There must be a reading, and they must be in order of host time. */
  constructor(
    private readonly timer: Timer,
    readonly readings: Reading[],
  ) {
    this.nsPerTick = 1e9 / Number(timer.hz);
    this.periodNs = Math.min(2 ** timer.validBits * this.nsPerTick, LONGEST_PERIOD_NS);
    const { validBits } = timer;
    this.samples = readings.map(({ ticks, hostNs }) => ({ hostNs: wholeNs(hostNs), deviceTicks: ticks, validBits }));
    for (const { ticks, hostNs } of readings.slice(1)) {
      const previous = this.unwound.length - 1;
      this.unwound.push(this.unwound[previous] + this.ticksSince(previous, ticks, hostNs));
    }
  }

  private ticksSince(anchor: number, ticks: bigint, nearNs: number): number {
    const { hz, validBits } = this.timer;
    const sample = this.samples[anchor];
    return Number(levelZeroTicksSinceSample({ ticks, hz, validBits, sample, nearHostNs: wholeNs(nearNs) }));
  }

  nearest(hostNs: number): number {
    const { readings } = this;
    let [low, high] = [0, readings.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (hostNs * 2 > readings[middle].hostNs + readings[middle + 1].hostNs) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** How far a time that is counted from the anchor can be from the truth. */
  errorNs(anchor: number, hostNs: number): number {
    return this.readings[anchor].errorNs + Math.abs(hostNs - this.readings[anchor].hostNs) * WORST_DRIFT;
  }

  deviceNs(anchor: number): number {
    return this.unwound[anchor] * this.nsPerTick;
  }

  /** From the anchor to the one time within half a wrap of `nearNs` at which the clock read `ticks`. */
  nsSince(anchor: number, ticks: bigint, nearNs: number): number {
    return this.ticksSince(anchor, ticks, nearNs) * this.nsPerTick;
  }
}
