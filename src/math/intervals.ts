import { isSorted } from "./rows.js";

/** A set of moments, as sorted intervals that do not touch. */
export class Intervals {
  static readonly none = new Intervals(new Float64Array(), new Float64Array());
  readonly total: number = 0;
  /** The length of all intervals before each one, once it is needed. */
  private lengthBefore: Float64Array | undefined;
  /** How many had begun at the time last asked about. Questions mostly come in order of time. */
  private begun = 0;

  private constructor(
    readonly starts: Float64Array,
    readonly ends: Float64Array,
  ) {
    for (let index = 0; index < starts.length; index++) this.total += ends[index] - starts[index];
  }

  /** The union of `start(item)` to `end(item)`, in any order. */
  static of(items: ArrayLike<number>, start: (item: number) => number, end: (item: number) => number): Intervals {
    const starts = new Float64Array(items.length);
    const ends = new Float64Array(items.length);
    for (let index = 0; index < items.length; index++) {
      starts[index] = start(items[index]);
      ends[index] = Math.max(end(items[index]), starts[index]);
    }
    return Intervals.merged(starts, ends);
  }

  /** A union does not depend on which end belongs to which start, so each list is sorted alone. */
  private static merged(starts: Float64Array, ends: Float64Array): Intervals {
    for (const values of [starts, ends]) if (!isSorted(values.length, (index) => values[index])) values.sort();
    let count = 0;
    for (let index = 0; index < starts.length; index++) {
      if (count === 0 || starts[index] > ends[count - 1]) starts[count++] = starts[index];
      ends[count - 1] = ends[index];
    }
    return new Intervals(starts.subarray(0, count), ends.subarray(0, count));
  }

  union(other: Intervals): Intervals {
    if (other.starts.length === 0) return this;
    const starts = new Float64Array(this.starts.length + other.starts.length);
    const ends = new Float64Array(starts.length);
    let count = 0;
    for (let own = 0, theirs = 0; own + theirs < starts.length; ) {
      const isOwn =
        theirs === other.starts.length || (own < this.starts.length && this.starts[own] < other.starts[theirs]);
      const start = isOwn ? this.starts[own] : other.starts[theirs];
      const end = isOwn ? this.ends[own++] : other.ends[theirs++];
      if (count > 0 && start <= ends[count - 1]) {
        ends[count - 1] = Math.max(ends[count - 1], end);
      } else {
        starts[count] = start;
        ends[count++] = end;
      }
    }
    return new Intervals(starts.subarray(0, count), ends.subarray(0, count));
  }

  /** How much of the time from `from` to `to` is in the set. */
  covered(from: number, to: number): number {
    return to > from ? this.lengthUntil(to) - this.lengthUntil(from) : 0;
  }

  /** The same for the union with a set that is too large to copy. */
  coveredWith(other: Intervals, from: number, to: number): number {
    let ns = other.covered(from, to);
    for (let index = Math.max(0, this.begunBy(from) - 1); this.starts[index] < to; index++) {
      const [start, end] = [Math.max(from, this.starts[index]), Math.min(to, this.ends[index])];
      ns += Math.max(0, end - start) - other.covered(start, end);
    }
    return ns;
  }

  /** The time that is in both sets. */
  overlap(other: Intervals): number {
    let ns = 0;
    for (let own = 0, theirs = 0; own < this.starts.length && theirs < other.starts.length; ) {
      ns += Math.max(
        0,
        Math.min(this.ends[own], other.ends[theirs]) - Math.max(this.starts[own], other.starts[theirs]),
      );
      if (this.ends[own] < other.ends[theirs]) own++;
      else theirs++;
    }
    return ns;
  }

  private sumLengths(): Float64Array {
    const before = new Float64Array(this.starts.length + 1);
    for (let index = 0; index < this.starts.length; index++)
      before[index + 1] = before[index] + this.ends[index] - this.starts[index];
    return before;
  }

  private begunBy(time: number): number {
    const { starts } = this;
    for (let begun = this.begun; begun <= Math.min(this.begun + 1, starts.length); begun++) {
      if ((begun === 0 || starts[begun - 1] <= time) && (begun === starts.length || starts[begun] > time)) return begun;
    }
    return countAtMost(starts.length, (index) => starts[index], time);
  }

  private lengthUntil(time: number): number {
    this.lengthBefore ??= this.sumLengths();
    const begun = this.begunBy(time);
    this.begun = begun;
    return begun === 0 ? 0 : this.lengthBefore[begun] - Math.max(0, this.ends[begun - 1] - time);
  }
}

/** How many of `count` rising values are at most `limit`. */
export function countAtMost(count: number, valueAt: (index: number) => number, limit: number): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
