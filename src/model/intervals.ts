import { isSorted } from "./rows.js";

/** A set of moments, as sorted intervals that do not touch. */
export class Intervals {
  /** The length of all intervals before each one, and lastly of all. */
  private readonly lengthBefore: Float64Array;

  private constructor(
    readonly starts: Float64Array,
    readonly ends: Float64Array,
  ) {
    this.lengthBefore = new Float64Array(starts.length + 1);
    for (let index = 0; index < starts.length; index++) {
      this.lengthBefore[index + 1] = this.lengthBefore[index] + ends[index] - starts[index];
    }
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

  get total(): number {
    return this.lengthBefore[this.starts.length];
  }

  union(other: Intervals): Intervals {
    if (other.starts.length === 0) return this;
    return Intervals.merged(interleave(this.starts, other.starts), interleave(this.ends, other.ends));
  }

  /** How much of the time from `from` to `to` is in the set. */
  covered(from: number, to: number): number {
    return to > from ? this.lengthUntil(to) - this.lengthUntil(from) : 0;
  }

  private lengthUntil(time: number): number {
    const begun = countAtMost(this.starts.length, (index) => this.starts[index], time);
    return begun === 0 ? 0 : this.lengthBefore[begun] - Math.max(0, this.ends[begun - 1] - time);
  }
}

function interleave(left: Float64Array, right: Float64Array): Float64Array {
  const all = new Float64Array(left.length + right.length);
  for (let l = 0, r = 0; l + r < all.length; ) {
    all[l + r] = r === right.length || (l < left.length && left[l] < right[r]) ? left[l++] : right[r++];
  }
  return all;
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
