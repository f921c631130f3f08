import { pauseRecordLayout, RangeAction, RecordType, rangeRecordLayout } from "../format/generated/layout.js";
import type { Fields } from "../format/words.js";
import { countAtMost } from "../math/intervals.js";
import type { RecordContext } from "./record-context.js";

/** Times are nanoseconds from the process's origin, and names are keys of its `names`. */
export interface UserRange {
  name: number;
  tid: number;
  startNs: number;
  endNs: number;
  /** 0 for an outermost range. */
  depth: number;
  /** The index of the range around it; -1 for none. */
  parent: number;
  /** No pop was recorded, so it ends with its process or with the timeline. */
  isOpen: boolean;
}

export interface UserMark {
  name: number;
  tid: number;
  timeNs: number;
}

/** The text of a range's or a mark's name. */
export const rangeName = (names: ReadonlyMap<number, string>, name: number): string =>
  names.get(name) ?? (name === 0 ? "(unnamed)" : `(lost name ${name})`);

/** As in native/core/trace/ranges.c, which writes no pop for a range that lies deeper. */
export const DEEPEST_RANGE = 64;
/** The header's clock is kept closer than this to the latest record, so a later time is a damaged one. */
const CLOCK_LAG_NS = 1e9;

/** From each time on, the thread was in the range beside it. */
interface ThreadRanges {
  timesNs: number[];
  innermost: number[];
}

/** What one process said through queuescope.h, and when it was not being recorded. */
export class RangeTable {
  /** Each thread's are in the order of their starts. */
  readonly ranges: UserRange[] = [];
  readonly marks: UserMark[] = [];
  /** In order, and apart from each other. */
  readonly pauses: { startNs: number; endNs: number }[] = [];
  /** The last pause was never ended. */
  endsPaused = false;
  /** When the timeline stopped, if it did. */
  stopNs = Number.POSITIVE_INFINITY;
  unmatchedPops = 0;
  /** Ranges past the greatest depth, whose work counts towards the range around them. */
  tooDeep = 0;
  private readonly threads = new Map<number, ThreadRanges>();

  read(type: number, fields: Fields, context: RecordContext): void {
    if (type === RecordType.pause) {
      this.switchAt(context.timeAt(fields, pauseRecordLayout.ticks), fields.u32(pauseRecordLayout.isPaused) !== 0);
      return;
    }
    const { tid } = context;
    const action = fields.u32(rangeRecordLayout.action);
    const name = fields.u32(rangeRecordLayout.name);
    // A forked child carries on in ranges that began before its origin.
    const timeNs = Math.max(0, context.timeAt(fields, rangeRecordLayout.ticks));
    if (action === RangeAction.mark) this.marks.push({ name, tid, timeNs });
    else if (action === RangeAction.push) this.push(tid, name, timeNs);
    else if (action === RangeAction.pop) this.pop(tid, timeNs);
  }

  /** Ends what is still open. */
  finish(lifetimeNs: number): void {
    const limitNs = lifetimeNs + CLOCK_LAG_NS;
    let lastNs = lifetimeNs;
    for (const span of [this.ranges, this.pauses].flat()) {
      span.startNs = Math.min(span.startNs, limitNs);
      span.endNs = Math.min(span.endNs, limitNs);
      lastNs = Math.max(lastNs, span.endNs);
    }
    for (const mark of this.marks) {
      mark.timeNs = Math.min(mark.timeNs, limitNs);
      lastNs = Math.max(lastNs, mark.timeNs);
    }
    for (const range of this.ranges)
      if (range.isOpen) range.endNs = Math.max(range.startNs, Math.min(lastNs, this.stopNs));
    if (this.endsPaused) this.pauses[this.pauses.length - 1].endNs = lastNs;
  }

  /** The index of the innermost range that a thread was in; -1 for none. A command's is that of its enqueue. */
  rangeAt(tid: number, timeNs: number): number {
    const thread = this.threads.get(tid);
    if (!thread) return -1;
    let low = 0;
    for (let high = thread.timesNs.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if (thread.timesNs[middle] <= timeNs) low = middle;
      else high = middle;
    }
    return thread.innermost[low];
  }

  /** What the pauses leave of a stretch of time. */
  *recordedParts(fromNs: number, toNs: number): Generator<[startNs: number, endNs: number]> {
    const { pauses } = this;
    let startNs = fromNs;
    let index = countAtMost(pauses.length, (at) => pauses[at].endNs, fromNs);
    for (; index < pauses.length && pauses[index].startNs < toNs; startNs = pauses[index++].endNs) {
      if (pauses[index].startNs > startNs) yield [startNs, pauses[index].startNs];
    }
    if (toNs > startNs) yield [startNs, toNs];
  }

  private innermostOf(tid: number): number {
    return this.threads.get(tid)?.innermost.at(-1) ?? -1;
  }

  /** Returns the time as used: the counter can step back a little when a thread moves between cores. */
  private enter(tid: number, range: number, timeNs: number): number {
    const thread = this.threads.get(tid) ?? { timesNs: [0], innermost: [-1] };
    this.threads.set(tid, thread);
    const usedNs = Math.max(timeNs, thread.timesNs[thread.timesNs.length - 1]);
    thread.timesNs.push(usedNs);
    thread.innermost.push(range);
    return usedNs;
  }

  private push(tid: number, name: number, timeNs: number): void {
    const parent = this.innermostOf(tid);
    const depth = parent < 0 ? 0 : this.ranges[parent].depth + 1;
    if (depth === DEEPEST_RANGE) {
      this.tooDeep++;
      return;
    }
    const startNs = this.enter(tid, this.ranges.length, timeNs);
    this.ranges.push({ name, tid, startNs, endNs: startNs, depth, parent, isOpen: true });
  }

  private pop(tid: number, timeNs: number): void {
    const index = this.innermostOf(tid);
    if (index < 0) {
      this.unmatchedPops++;
      return;
    }
    const range = this.ranges[index];
    range.endNs = this.enter(tid, range.parent, timeNs);
    range.isOpen = false;
  }

  private switchAt(timeNs: number, isPaused: boolean): void {
    if (isPaused === this.endsPaused) return;
    this.endsPaused = isPaused;
    const latest = this.pauses.at(-1);
    const usedNs = Math.max(timeNs, latest?.endNs ?? 0);
    if (isPaused) this.pauses.push({ startNs: usedNs, endNs: usedNs });
    // A process that starts late goes through the run's earlier pauses, all at its origin.
    else if (latest && latest.startNs < usedNs) latest.endNs = usedNs;
    else this.pauses.pop();
  }
}
