import type { Count, Nanoseconds } from "../../model/quantities.js";
export interface BlockingCallsFields {
  /** Blocking calls by function, largest total first. Empty when `breakdown` is null. */
  blockingCalls: BlockingCallRow[];
}

/** The blocking calls of one function. */
export interface BlockingCallRow {
  /** The function. */
  name: string;
  /** Its blocking calls. */
  calls: Count;
  /** Their time. */
  totalNs: Nanoseconds;
  /** The part of `totalNs` until the awaited commands had ended. */
  waitedNs: Nanoseconds;
  /** The rest: their own transfers, and the time to return. */
  ownNs: Nanoseconds;
}
