// The parts of the report that are estimated, and not measured.
import type { Nanoseconds } from "../model/quantities.js";

/** A total that takes in the launches that --sample passed over. */
export interface Estimate {
  /** The estimate. */
  totalNs: Nanoseconds;
  /** The low end of its 95% interval. */
  lowNs: Nanoseconds;
  /** The high end of that interval. */
  highNs: Nanoseconds;
  /**
   * The launches that were passed over.
   * @minimum 0
   */
  unsampled: number;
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
  /** The part of `callsNs` for --args and --stacks. */
  detailNs: Nanoseconds;
  /** The time for the events that time commands. */
  eventsNs: Nanoseconds;
  /** The part of `eventsNs` that --sample can save. */
  avoidableNs: Nanoseconds;
}
