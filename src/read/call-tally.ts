import type { CallTotals } from "../format/totals.js";
import type { CallStatistics } from "../model/terms.js";

/** Lengths below 256 ns have a bucket each; above, each doubling has 128, so a bucket's middle is within 0.4%. */
const SUB_BITS = 7;
const EXACT_BELOW = 2 << SUB_BITS;
const BUCKETS = (64 - SUB_BITS + 1) << SUB_BITS;

function bucketOf(ns: number): number {
  if (ns < EXACT_BELOW) return ns | 0;
  if (ns >= 2 ** 31) return Math.min(bucketOf(Math.floor(ns / 2 ** 16)) + (16 << SUB_BITS), BUCKETS - 1);
  const shift = 31 - SUB_BITS - Math.clz32(ns);
  return (shift << SUB_BITS) + (ns >>> shift);
}

function middleOf(bucket: number): number {
  if (bucket < EXACT_BELOW) return bucket;
  const shift = (bucket >>> SUB_BITS) - 1;
  return (bucket - (shift << SUB_BITS) + 0.5) * 2 ** shift;
}

/** The lengths of any number of calls, in constant memory. */
export class CallTally {
  calls = 0;
  errors = 0;
  totalNs = 0;
  minNs = Number.POSITIVE_INFINITY;
  maxNs = 0;
  /** Some calls came as totals, and are not in the histogram. */
  private isFolded = false;
  private readonly histogram = new Float64Array(BUCKETS);

  add(durationNs: number): void {
    this.calls++;
    this.totalNs += durationNs;
    if (durationNs < this.minNs) this.minNs = durationNs;
    if (durationNs > this.maxNs) this.maxNs = durationNs;
    this.histogram[bucketOf(durationNs)]++;
  }

  merge(other: CallTally | CallTotals): this {
    if (other.calls === 0) return this;
    this.calls += other.calls;
    this.errors += other.errors;
    this.totalNs += other.totalNs;
    this.minNs = Math.min(this.minNs, other.minNs);
    this.maxNs = Math.max(this.maxNs, other.maxNs);
    if (!(other instanceof CallTally) || other.isFolded) this.isFolded = true;
    else
      for (let bucket = bucketOf(other.minNs), last = bucketOf(other.maxNs); bucket <= last; bucket++)
        this.histogram[bucket] += other.histogram[bucket];
    return this;
  }

  statistics(): CallStatistics {
    const { calls, errors, totalNs, minNs, maxNs } = this;
    const meanNs = Math.round(totalNs / calls);
    return { calls, errors, totalNs, meanNs, minNs, maxNs, p50Ns: this.percentile(0.5), p99Ns: this.percentile(0.99) };
  }

  private percentile(fraction: number): number | null {
    if (this.isFolded) return null;
    const rank = Math.ceil(this.calls * fraction);
    if (rank === this.calls) return this.maxNs;
    if (rank === 1) return this.minNs;
    let bucket = bucketOf(this.minNs) - 1;
    for (let seen = 0; seen < rank; ) seen += this.histogram[++bucket];
    return Math.min(Math.max(middleOf(bucket), this.minNs), this.maxNs);
  }
}
