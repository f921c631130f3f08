import { grown } from "./command-table.js";

/** A device time and a host time that bounds it, from below or from above. Both are in nanoseconds. */
export interface Bound {
  deviceNs: number;
  hostNs: number;
}

export interface Bounds {
  lower: Bound[];
  upper: Bound[];
}

const FIELDS = 4;
/** Two observations agree if their offsets differ by less than this, plus a fraction of the time between them. */
const AGREEMENT_NS = 1e6;
const AGREEMENT_RATIO = 1e-3;
const NEIGHBOURS = 4;
const BUCKETS = 2048;

/** Observations of one kind. Each says that an interval of device time lies inside an interval of host time. */
export class Evidence {
  length = 0;
  private values = new Float64Array(16 * FIELDS);

  /** Observations should come roughly in order of time. */
  add(deviceFromNs: number, deviceToNs: number, hostFromNs: number, hostToNs: number): void {
    if (!Number.isFinite(deviceFromNs + deviceToNs + hostFromNs + hostToNs) || hostToNs < hostFromNs) return;
    const at = this.length++ * FIELDS;
    if (at === this.values.length) this.values = grown(this.values, at * 2);
    this.values[at] = deviceFromNs;
    this.values[at + 1] = deviceToNs;
    this.values[at + 2] = hostFromNs;
    this.values[at + 3] = hostToNs;
  }

  private deviceFrom = (index: number): number => this.values[index * FIELDS];
  private deviceTo = (index: number): number => this.values[index * FIELDS + 1];
  private hostFrom = (index: number): number => this.values[index * FIELDS + 2];
  private hostTo = (index: number): number => this.values[index * FIELDS + 3];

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
    const floor = (index: number): number => this.hostFrom(index) - rate * this.deviceFrom(index);
    const ceiling = (index: number): number => this.hostTo(index) - rate * this.deviceTo(index);
    for (let index = 0; index < this.length; index++) {
      const from = bucketOf(this.hostFrom(index));
      const to = bucketOf(this.hostTo(index));
      const raisesFloor = lowest[from] < 0 || floor(index) > floor(lowest[from]);
      const lowersCeiling = highest[to] < 0 || ceiling(index) < ceiling(highest[to]);
      if (!(raisesFloor || lowersCeiling) || (screensOutliers && !this.isCredible(index, rate))) continue;
      if (raisesFloor) lowest[from] = index;
      if (lowersCeiling) highest[to] = index;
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

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
