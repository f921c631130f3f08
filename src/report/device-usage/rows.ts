import type { Index, Nanoseconds } from "../../model/quantities.js";
export interface DeviceUsageFields {
  /** How busy each device was. Empty when `breakdown` is null. */
  deviceUsage: DeviceUsageRow[];
}

/** How busy one device was, summed over the processes that used it. */
export interface DeviceUsageRow {
  /** Index into `devices`. */
  device: Index;
  /** Time with a kernel or a transfer running. */
  busyNs: Nanoseconds;
  /**
   * `busyNs` over the processes' recorded lives, from 0 to 1.
   * @minimum 0
   */
  utilisation: number;
  /** Time with a kernel running. */
  kernelsNs: Nanoseconds;
  /** Time with a transfer running. */
  transfersNs: Nanoseconds;
  /** Time with both a kernel and a transfer running. */
  overlapNs: Nanoseconds;
  /** The longest idle gaps, longest first. */
  idleGaps: IdleGap[];
}

/** A time in which the device ran nothing. */
export interface IdleGap {
  /** Index into `processes`. */
  process: Index;
  /** When the gap began, from the trace's start. */
  startNs: Nanoseconds;
  /** Its length. */
  durationNs: Nanoseconds;
  /** The command before it; null before the first. */
  after: string | null;
  /** The command that ended it. */
  before: string;
  /** The function that the host was in for most of it; null for the program's own code. */
  hostFunction: string | null;
  /** How long the host was there. */
  hostNs: Nanoseconds;
}
