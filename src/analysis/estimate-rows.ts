// The parts of the report that are estimated, and not measured.

/** A total that takes in the launches that --sample passed over. */
export interface Estimate {
  totalNs: number;
  /** A 95% interval. */
  lowNs: number;
  highNs: number;
  /** The launches that were passed over. */
  unsampled: number;
}

/** For the process that lost most. Time lost while the device had other work does not lengthen a run. */
export interface Overhead {
  totalNs: number;
  /** Of the wall time, from 0 to 1. */
  share: number;
  /** Recording the calls of its busiest thread, and the part of that for --args and --stacks. */
  callsNs: number;
  detailNs: number;
  /** The events that time its commands, and the part of that which --sample can save. */
  eventsNs: number;
  avoidableNs: number;
}
