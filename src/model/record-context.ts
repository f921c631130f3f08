import type { Fields } from "../format/words.js";

/** Where a record stands in its file. Times are nanoseconds from the process's origin. */
export interface RecordContext {
  /** 0 for a record of no thread. */
  readonly tid: number;
  /** The thread's latest call, which is the one that the record tells more about. NaN where damage has taken it. */
  readonly callStartNs: number;
  readonly callEndNs: number;
  readonly callStack: number;
  /** A name may come later in the file than a record that uses it. */
  readonly names: ReadonlyMap<number, string>;
  timeAt(fields: Fields, offset: number): number;
}
