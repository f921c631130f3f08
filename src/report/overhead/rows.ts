import type { Nanoseconds } from "../../model/quantities.js";
export interface OverheadFields {
  /** An estimate of what tracing added, for the process that lost most. */
  overhead: Overhead;
}

/** An estimate of what tracing added, for the process that lost most. */
export interface Overhead {
  /** The work that tracing added. Time lost while the device was busy does not lengthen a run. */
  totalNs: Nanoseconds;
  /**
   * `totalNs` as a part of the wall time, from 0 to 1.
   * @minimum 0
   */
  share: number;
  /** The time for recording the calls of the busiest thread. */
  callsNs: Nanoseconds;
  /** The part of `callsNs` for --args, --stacks, --hash-transfers and --save-programs. */
  detailNs: Nanoseconds;
  /** The time for the events that time commands. */
  eventsNs: Nanoseconds;
  /** The part of `eventsNs` that goes to short commands under --sample, and that the default would keep small. */
  avoidableNs: Nanoseconds;
}
