import type { Fields } from "../format/words.js";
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
  /** It was never popped, and so ends with its process. */
  isOpen: boolean;
}

export interface UserMark {
  name: number;
  tid: number;
  timeNs: number;
}

/** What one process said through queuescope.h, and when it was not being recorded. */
export class RangeTable {
  /** Each thread's are in the order of their starts. */
  readonly ranges: UserRange[] = [];
  readonly marks: UserMark[] = [];
  readonly pauses: { startNs: number; endNs: number }[] = [];

  read(_type: number, _fields: Fields, _context: RecordContext): void {}

  /** Ends what is still open. */
  finish(_lifetimeNs: number): void {}

  /** The index of the innermost range that a thread was in; -1 for none. A command's is that of its enqueue. */
  rangeAt(_tid: number, _timeNs: number): number {
    return -1;
  }
}
