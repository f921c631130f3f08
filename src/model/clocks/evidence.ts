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

/** It says that an interval of device time lies inside an interval of host time. */
export class Observation {
  deviceFrom = Number.NaN;
  deviceTo = Number.NaN;
  hostFrom = Number.NaN;
  hostTo = Number.NaN;

  set(deviceFrom: number, deviceTo: number, hostFrom: number, hostTo: number): void {
    this.deviceFrom = deviceFrom;
    this.deviceTo = deviceTo;
    this.hostFrom = hostFrom;
    this.hostTo = hostTo;
  }
}

export type ObservedNs = Parameters<Observation["set"]>;

const [one, other] = [new Observation(), new Observation()];

/** Observations of one kind, roughly in order of time. There can be millions, so they are read where they are. */
export class Evidence {
  readonly length: number;
  private readonly items: Uint32Array;
  private firstNs = Number.POSITIVE_INFINITY;
  private lastNs = Number.NEGATIVE_INFINITY;

  constructor(
    items: Uint32Array,
    private readonly observe: (item: number, into: Observation) => void,
  ) {
    this.items = rowsWhere(items, (item) => {
      observe(item, one);
      const hostNs = one.hostTo - one.hostFrom;
      if (!(hostNs >= 0 && Number.isFinite(one.deviceFrom + one.deviceTo + hostNs))) return false;
      if (one.hostFrom < this.firstNs) this.firstNs = one.hostFrom;
      if (one.hostTo > this.lastNs) this.lastNs = one.hostTo;
      return true;
    });
    this.length = this.items.length;
  }

  static of(list: ObservedNs[]): Evidence {
    return new Evidence(firstRows(list.length), (item, into) => into.set(...list[item]));
  }

  private read(index: number, into: Observation): Observation {
    this.observe(this.items[index], into);
    return into;
  }

  /** Host nanoseconds for each of the device's, if most distant pairs rule out 1 and agree on another rate. */
  wrongRate(): number | null {
    const half = this.length >> 1;
    const ranges: [least: number, most: number][] = [];
    for (let index = 0; index < half; index += Math.ceil(half / 128)) {
      const [early, late] = [this.read(index, one), this.read(index + this.length - half, other)];
      const inner = late.deviceFrom - early.deviceTo;
      const outer = late.deviceTo - early.deviceFrom;
      if (inner <= 0) continue;
      // Coarse timers and late stamps make short distances useless.
      const least = (late.hostFrom - early.hostTo) / (inner + 2000);
      ranges.push([Math.max(least, 0), (late.hostTo - early.hostFrom + 2000) / outer]);
    }
    const wrong = ranges.filter(([least, most]) => least > 1.02 || most < 0.98);
    if (wrong.length * 2 <= ranges.length) return null;
    const least = median(wrong.map(([value]) => value));
    const most = median(wrong.map(([, value]) => value));
    const rate = least > 0 ? Math.sqrt(least * most) : most;
    return rate > 1e-3 && rate < 1e3 ? rate : null;
  }

  /** False for a stamp from another epoch, which most of its neighbours contradict. */
  private isCredible(index: number, own: Observation, rate: number): boolean {
    const first = Math.max(0, Math.min(index - NEIGHBOURS, this.length - 1 - 2 * NEIGHBOURS));
    const last = Math.min(this.length - 1, first + 2 * NEIGHBOURS);
    let votesNeeded = (last - first + 1) >> 1;
    if (last - first < 2) return true;
    for (let neighbour = first; neighbour <= last && votesNeeded > 0; neighbour++) {
      if (neighbour !== index && agree(own, this.read(neighbour, other), rate)) votesNeeded--;
    }
    return votesNeeded === 0;
  }

  /** The tightest credible bounds in each stretch of time, so that the fit's work does not grow with the trace. */
  tightest(rate: number, screensOutliers: boolean): Bounds {
    const { firstNs, length } = this;
    const bucketsPerNs = (BUCKETS - 1) / (this.lastNs - firstNs + 1);
    const lower = new Array<Bound | undefined>(BUCKETS).fill(undefined);
    const upper = [...lower];
    const floors = new Float64Array(BUCKETS).fill(Number.NEGATIVE_INFINITY);
    const ceilings = new Float64Array(BUCKETS).fill(Number.POSITIVE_INFINITY);
    for (let index = 0; index < length; index++) {
      const { deviceFrom, deviceTo, hostFrom, hostTo } = this.read(index, one);
      const from = ((hostFrom - firstNs) * bucketsPerNs) | 0;
      const to = ((hostTo - firstNs) * bucketsPerNs) | 0;
      const floor = hostFrom - rate * deviceFrom;
      const ceiling = hostTo - rate * deviceTo;
      if (!(floor > floors[from] || ceiling < ceilings[to])) continue;
      if (screensOutliers && !this.isCredible(index, one, rate)) continue;
      if (floor > floors[from]) lower[from] = { deviceNs: deviceFrom, hostNs: hostFrom };
      if (ceiling < ceilings[to]) upper[to] = { deviceNs: deviceTo, hostNs: hostTo };
      floors[from] = Math.max(floors[from], floor);
      ceilings[to] = Math.min(ceilings[to], ceiling);
    }
    return { lower: lower.filter((bound) => bound !== undefined), upper: upper.filter((bound) => bound !== undefined) };
  }
}

function agree(a: Observation, b: Observation, rate: number): boolean {
  const tolerance = AGREEMENT_NS + AGREEMENT_RATIO * Math.abs(a.hostFrom - b.hostFrom);
  return (
    a.hostFrom - b.hostTo - rate * (a.deviceFrom - b.deviceTo) <= tolerance &&
    b.hostFrom - a.hostTo - rate * (b.deviceFrom - a.deviceTo) <= tolerance
  );
}
