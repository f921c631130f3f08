// The report's rows for what a program said through queuescope.h.
import type { Estimate } from "./estimate-rows.js";

/** The ranges of one path, over all threads and processes. Every figure includes the ranges inside them. */
export interface RangeRow {
  /** Names, from the outermost range to this one. */
  path: string[];
  count: number;
  /** How many of them have no recorded pop, and so end with their process or with the timeline. */
  open: number;
  /** From push to pop, less the time in which recording was paused. */
  wallNs: number;
  /** The calls that the range's thread made in it, without folded polls. */
  calls: number;
  apiNs: number;
  /** The commands that those calls enqueued, whenever they ran, without markers and barriers. */
  commands: number;
  timed: number;
  /** The device's own durations, over `timed`. */
  deviceNs: number;
  /** The same with the launches that --sample passed over, where there are any. */
  estimate?: Estimate;
  /** At most five, largest total first. */
  topKernels: RangeKernel[];
}

export interface RangeKernel {
  name: string;
  count: number;
  timed: number;
  totalNs: number;
  estimate?: Estimate;
}

export interface MarkRow {
  name: string;
  count: number;
  /** From the trace's start. */
  firstNs: number;
  lastNs: number;
}
