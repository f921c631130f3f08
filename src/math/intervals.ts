import { Column } from "./column.js";
import { countAtMost, firstRows } from "./rows.js";
/** Times are nanoseconds. */
export interface TimeSpan {
  startNs: number;
  endNs: number;
}

/** A set of moments, as sorted intervals that do not touch. */
export class Intervals {
  length = 0;
  total = 0;
  readonly starts = new Column();
  readonly ends = new Column();
  /** The length of all intervals before each one. Only a question that spans many needs it. */
  private lengthBefore: Column | undefined;
  /** How many had ended at the time last asked about. Questions mostly come in order of time. */
  private ended = 0;

  /** The union of `start(item)` to `end(item)`, in any order. */
  static of(items: ArrayLike<number>, start: (item: number) => number, end: (item: number) => number): Intervals {
    const union = new Intervals();
    for (let index = 0, latest = Number.NEGATIVE_INFINITY; index < items.length; index++) {
      const from = start(items[index]);
      if (from < latest) return Intervals.ofUnsorted(items, start, end);
      union.append(from, end(items[index]));
      latest = from;
    }
    return union;
  }

  static ofSpans(spans: readonly TimeSpan[]): Intervals {
    return Intervals.of(
      firstRows(spans.length),
      (at) => spans[at].startNs,
      (at) => spans[at].endNs,
    );
  }

  /** A union does not depend on which end belongs to which start, so each list is sorted alone. */
  private static ofUnsorted(...[items, start, end]: Parameters<typeof Intervals.of>): Intervals {
    const [starts, ends] = [new Float64Array(items.length), new Float64Array(items.length)];
    for (let index = 0; index < items.length; index++) {
      starts[index] = start(items[index]);
      ends[index] = Math.max(end(items[index]), starts[index]);
    }
    starts.sort();
    ends.sort();
    const union = new Intervals();
    for (let index = 0; index < items.length; index++) union.append(starts[index], ends[index]);
    return union;
  }

  /** No earlier interval may start later. Call it before any question is asked. */
  append(from: number, to: number): void {
    const lastEnd = this.length > 0 ? this.ends.at(this.length - 1) : Number.NEGATIVE_INFINITY;
    if (!(to > from && to > lastEnd)) return;
    if (from > lastEnd) this.starts.set(this.length++, from);
    this.ends.set(this.length - 1, to);
    this.total += to - Math.max(from, lastEnd);
  }

  union(other: Intervals): Intervals {
    if (other.length === 0 || this.length === 0) return other.length === 0 ? this : other;
    const union = new Intervals();
    for (let own = 0, theirs = 0; own < this.length || theirs < other.length; ) {
      if (theirs === other.length || (own < this.length && this.starts.at(own) < other.starts.at(theirs)))
        union.append(this.starts.at(own), this.ends.at(own++));
      else union.append(other.starts.at(theirs), other.ends.at(theirs++));
    }
    return union;
  }

  /** How much of the time from `from` to `to` is in the set. */
  covered(from: number, to: number): number {
    if (!(to > from)) return 0;
    const first = this.endedBy(from);
    if (first === this.length || this.starts.at(first) >= to) return 0;
    const firstNs = Math.min(to, this.ends.at(first)) - Math.max(from, this.starts.at(first));
    if (first + 1 === this.length || this.starts.at(first + 1) >= to) return firstNs;
    this.lengthBefore ??= this.sumLengths();
    const last = this.endedBy(to);
    const lastNs = last < this.length ? Math.max(0, to - this.starts.at(last)) : 0;
    return firstNs + this.lengthBefore.at(last) - this.lengthBefore.at(first + 1) + lastNs;
  }

  /** The time that is in both sets. */
  overlap(other: Intervals): number {
    let ns = 0;
    for (let index = 0; index < other.length; index++) ns += this.covered(other.starts.at(index), other.ends.at(index));
    return ns;
  }

  /** The pieces of the time from `from` to `to` that are in the set, in order. */
  *inside(from: number, to: number): Generator<[from: number, to: number]> {
    for (let index = this.endedBy(from); index < this.length && this.starts.at(index) < to; index++)
      yield [Math.max(from, this.starts.at(index)), Math.min(to, this.ends.at(index))];
  }

  /** The pieces of it that are not. */
  *outside(from: number, to: number): Generator<[from: number, to: number]> {
    let start = from;
    for (const [end, next] of this.inside(from, to)) {
      if (end > start) yield [start, end];
      start = next;
    }
    if (to > start) yield [start, to];
  }

  private sumLengths(): Column {
    const before = new Column();
    for (let index = 0, total = 0; index < this.length; index++) {
      total += this.ends.at(index) - this.starts.at(index);
      before.set(index + 1, total);
    }
    return before;
  }

  private endedBy(time: number): number {
    const { ends, length } = this;
    let { ended } = this;
    if (ended > 0 && ends.at(ended - 1) > time) {
      if (--ended > 0 && ends.at(ended - 1) > time) ended = this.searchEnded(time);
    } else if (ended < length && ends.at(ended) <= time) {
      if (++ended < length && ends.at(ended) <= time) ended = this.searchEnded(time);
    }
    this.ended = ended;
    return ended;
  }

  private searchEnded(time: number): number {
    return countAtMost(this.length, (index) => this.ends.at(index), time, this.ended);
  }
}
