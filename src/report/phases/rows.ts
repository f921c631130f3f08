import type { Index, Nanoseconds } from "../../model/quantities.js";

export interface PhasesFields {
  /** The three phases of the process whose steady state has most device time. Empty without one, and in a part of a run. */
  phases: Phase[];
}

/** A stretch of one process's life. */
export interface Phase {
  /** `steady` is its main loop. */
  name: "start-up" | "steady" | "shutdown";
  /** Index into `processes`. */
  process: Index;
  /** The time from the trace's start. */
  startNs: Nanoseconds;
  /** Its length. */
  durationNs: Nanoseconds;
  /** The time for which a command ran. */
  busyNs: Nanoseconds;
  /**
   * `busyNs` as a part of the recorded time, from 0 to 1.
   * @minimum 0
   */
  utilisation: number;
}
