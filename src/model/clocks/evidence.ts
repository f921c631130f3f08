import { median } from "../../math/arithmetic.js";
import { firstRows, rowsWhere } from "../../math/rows.js";

/** A device time and a host time that bounds it, from below or from above. Both are in nanoseconds. */
export interface Bound {
  deviceNs: number;
  hostNs: number;
}

export interface Bounds {
  lower: Bound[];
  upper: Bound[];
}

/** Two observations agree if their offsets differ by less than this, plus a fraction of the time between them. */
const AGREEMENT_NS = 1e6;
const AGREEMENT_RATIO = 1e-3;
const NEIGHBOURS = 4;
const BUCKETS = 2048;

type TimeOf = (item: number) => number;

/** An observation says that an interval of device time lies inside an interval of host time. */
export interface Observations {
  deviceFrom: TimeOf;
  deviceTo: TimeOf;
  hostFrom: TimeOf;
  hostTo: TimeOf;
}

export type ObservedNs = [deviceFromNs: number, deviceToNs: number, hostFromNs: number, hostToNs: number];

/** Observations of one kind, roughly in order of time. There can be millions, so they are read where they are. */
export class Evidence {
  readonly length: number;
  private readonly items: Uint32Array;

  constructor(
    items: Uint32Array,
    private readonly observed: Observations,
  ) {
    const { deviceFrom, deviceTo, hostFrom, hostTo } = observed;
    this.items = rowsWhere(items, (item) => {
      const hostNs = hostTo(item) - hostFrom(item);
      return hostNs >= 0 && Number.isFinite(deviceFrom(item) + deviceTo(item) + hostNs);
    });
    this.length = this.items.length;
  }

  static of(list: ObservedNs[]): Evidence {
    const [deviceFrom, deviceTo, hostFrom, hostTo] = [0, 1, 2, 3].map((field) => (item: number) => list[item][field]);
    return new Evidence(firstRows(list.length), { deviceFrom, deviceTo, hostFrom, hostTo });
  }

  private deviceFrom(index: number): number {
    return this.observed.deviceFrom(this.items[index]);
  }

  private deviceTo(index: number): number {
    return this.observed.deviceTo(this.items[index]);
  }

  private hostFrom(index: number): number {
    return this.observed.hostFrom(this.items[index]);
  }

  private hostTo(index: number): number {
    return this.observed.hostTo(this.items[index]);
  }

  /** Host nanoseconds for each of the device's, if most distant pairs rule out 1 and agree on another rate. */
  wrongRate(): number | null {
    const half = this.length >> 1;
    const ranges: [least: number, most: number][] = [];
    for (let early = 0; early < half; early += Math.ceil(half / 128)) {
      const late = early + this.length - half;
      const inner = this.deviceFrom(late) - this.deviceTo(early);
      const outer = this.deviceTo(late) - this.deviceFrom(early);
      if (inner <= 0) continue;
      // Coarse timers and late stamps make short distances useless.
      const least = (this.hostFrom(late) - this.hostTo(early)) / (inner + 2000);
      ranges.push([Math.max(least, 0), (this.hostTo(late) - this.hostFrom(early) + 2000) / outer]);
    }
    const wrong = ranges.filter(([least, most]) => least > 1.02 || most < 0.98);
    if (wrong.length * 2 <= ranges.length) return null;
    const least = median(wrong.map(([value]) => value));
    const most = median(wrong.map(([, value]) => value));
    const rate = least > 0 ? Math.sqrt(least * most) : most;
    return rate > 1e-3 && rate < 1e3 ? rate : null;
  }

  private agree(one: number, other: number, rate: number): boolean {
    const tolerance = AGREEMENT_NS + AGREEMENT_RATIO * Math.abs(this.hostFrom(one) - this.hostFrom(other));
    const fits = (a: number, b: number): boolean =>
      this.hostFrom(a) - this.hostTo(b) - rate * (this.deviceFrom(a) - this.deviceTo(b)) <= tolerance;
    return fits(one, other) && fits(other, one);
  }

  /** False for a stamp from another epoch, which most of its neighbours contradict. */
  private isCredible(index: number, rate: number): boolean {
    const first = Math.max(0, Math.min(index - NEIGHBOURS, this.length - 1 - 2 * NEIGHBOURS));
    const last = Math.min(this.length - 1, first + 2 * NEIGHBOURS);
    let votesNeeded = (last - first + 1) >> 1;
    if (last - first < 2) return true;
    for (let other = first; other <= last && votesNeeded > 0; other++) {
      if (other !== index && this.agree(index, other, rate)) votesNeeded--;
    }
    return votesNeeded === 0;
  }

  /** The tightest credible bounds in each stretch of time, so that the fit's work does not grow with the trace. */
  tightest(rate: number, screensOutliers: boolean): Bounds {
    const bounds: Bounds = { lower: [], upper: [] };
    let first = Number.POSITIVE_INFINITY;
    let last = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < this.length; index++) {
      first = Math.min(first, this.hostFrom(index));
      last = Math.max(last, this.hostTo(index));
    }
    const bucketOf = (hostNs: number): number => Math.floor(((hostNs - first) / (last - first + 1)) * (BUCKETS - 1));
    const lowest = new Int32Array(BUCKETS).fill(-1);
    const highest = new Int32Array(BUCKETS).fill(-1);
    const floors = new Float64Array(BUCKETS).fill(Number.NEGATIVE_INFINITY);
    const ceilings = new Float64Array(BUCKETS).fill(Number.POSITIVE_INFINITY);
    for (let index = 0; index < this.length; index++) {
      const fromNs = this.hostFrom(index);
      const toNs = this.hostTo(index);
      const from = bucketOf(fromNs);
      const to = bucketOf(toNs);
      const floor = fromNs - rate * this.deviceFrom(index);
      const ceiling = toNs - rate * this.deviceTo(index);
      if (!(floor > floors[from] || ceiling < ceilings[to])) continue;
      if (screensOutliers && !this.isCredible(index, rate)) continue;
      if (floor > floors[from]) [lowest[from], floors[from]] = [index, floor];
      if (ceiling < ceilings[to]) [highest[to], ceilings[to]] = [index, ceiling];
    }
    for (const index of lowest) {
      if (index >= 0) bounds.lower.push({ deviceNs: this.deviceFrom(index), hostNs: this.hostFrom(index) });
    }
    for (const index of highest) {
      if (index >= 0) bounds.upper.push({ deviceNs: this.deviceTo(index), hostNs: this.hostTo(index) });
    }
    return bounds;
  }
}
