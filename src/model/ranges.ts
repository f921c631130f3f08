// What one process said through queuescope.h. Times are nanoseconds from its origin.

import { RangeAction } from "../format/generated/layout.js";
import type { Stored } from "../format/records.js";
import { entryOf } from "../math/arithmetic.js";
import type { TimeSpan } from "../math/intervals.js";
import { countAtMost } from "../math/rows.js";
export interface UserRange extends TimeSpan {
  /** Counts from 0, in the order in which the pushes are read. */
  index: number;
  nameId: number;
  tid: number;
  /** 0 for an outermost range. */
  depth: number;
  parent: UserRange | null;
  /** No pop was recorded, so it ends with its process or with the timeline. */
  isOpen: boolean;
}

export interface UserMark {
  nameId: number;
  tid: number;
  timeNs: number;
}

/** The text of a range's or a mark's name. */
export const rangeName = (names: ReadonlyMap<number, string>, { nameId }: { nameId: number }): string =>
  names.get(nameId) ?? (nameId === 0 ? "(unnamed)" : `(lost name ${nameId})`);

/** The capture library writes no pop for a range that lies deeper. */
export const DEEPEST_RANGE = 64;

/** The ranges that one thread is in. */
export class RangeStack {
  innermost: UserRange | null = null;
  /** Of its latest push or pop. The counter can step back a little when a thread moves between cores. */
  latestNs = 0;

  constructor(private readonly tid: number) {}

  /** Null if it lies too deep, and so counts towards the range around it. */
  push(nameId: number, timeNs: number, index = 0): UserRange | null {
    const { innermost: parent, tid } = this;
    const depth = parent ? parent.depth + 1 : 0;
    if (depth === DEEPEST_RANGE) return null;
    const startNs = this.advance(timeNs);
    this.innermost = { index, nameId, tid, startNs, endNs: startNs, depth, parent, isOpen: true };
    return this.innermost;
  }

  /** Null if there is no range to end. */
  pop(timeNs: number): UserRange | null {
    const range = this.innermost;
    if (!range) return null;
    range.endNs = this.advance(timeNs);
    range.isOpen = false;
    this.innermost = range.parent;
    return range;
  }

  /** Ends the ranges that were never popped, and returns them from the inside out. */
  abandon(timeNs: number): UserRange[] {
    const open: UserRange[] = [];
    for (let range = this.pop(timeNs); range; range = this.pop(timeNs))
      open.push(Object.assign(range, { isOpen: true }));
    return open;
  }

  private advance(timeNs: number): number {
    this.latestNs = Math.max(this.latestNs, timeNs);
    return this.latestNs;
  }
}

/** From each time on, the thread was in the range beside it. */
interface ThreadRanges {
  stack: RangeStack;
  timesNs: number[];
  innermost: (UserRange | null)[];
  /** Where the latest question was answered. */
  position: number;
}

export class RangeTable {
  /** Each thread's are in the order of their starts. */
  readonly all: UserRange[] = [];
  readonly marks: UserMark[] = [];
  unmatchedPops = 0;
  tooDeep = 0;
  private readonly threads = new Map<number, ThreadRanges>();

  add({ action, nameId, timeNs }: Stored<"range">, tid: number): void {
    if (action === RangeAction.mark) this.marks.push({ nameId, tid, timeNs });
    if (action !== RangeAction.push && action !== RangeAction.pop) return;
    const thread = entryOf(this.threads, tid, () => ({
      stack: new RangeStack(tid),
      timesNs: [0],
      innermost: [null],
      position: 0,
    }));
    const { stack } = thread;
    const range = action === RangeAction.push ? stack.push(nameId, timeNs, this.all.length) : stack.pop(timeNs);
    if (!range) {
      this[action === RangeAction.push ? "tooDeep" : "unmatchedPops"]++;
      return;
    }
    if (range.isOpen) this.all.push(range);
    thread.timesNs.push(stack.latestNs);
    thread.innermost.push(stack.innermost);
  }

  endOpenRanges(timeNs: number): void {
    for (const { stack } of this.threads.values()) stack.abandon(timeNs);
  }

  /** The innermost range that a thread was in. A command's is that of its enqueue. */
  rangeAt(tid: number, timeNs: number): UserRange | null {
    const thread = this.threads.get(tid);
    if (!thread) return null;
    const { timesNs, position } = thread;
    if (!(timesNs[position] <= timeNs && (position + 1 === timesNs.length || timesNs[position + 1] > timeNs)))
      thread.position = Math.max(0, countAtMost(timesNs.length, (at) => timesNs[at], timeNs, position) - 1);
    return thread.innermost[thread.position];
  }
}
