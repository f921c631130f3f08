// The report's rows for what a program said through queuescope.h.

import type { Count, Nanoseconds } from "../../model/quantities.js";
import type { Estimate } from "../../model/terms.js";

/** The ranges of one path, over all threads and processes. Every figure includes the ranges inside them. */
export interface RangeRow {
  /** Names, from the outermost range to this one. */
  path: string[];
  /** How many ranges had this path. */
  count: Count;
  /** How many have no recorded pop, and so end with their process or with the timeline. */
  open: Count;
  /** The time from push to pop, less paused time. */
  wallNs: Nanoseconds;
  /** The calls that the range's thread made in it, without folded polls. */
  calls: Count;
  /** The time inside those calls. */
  apiNs: Nanoseconds;
  /** The commands that those calls enqueued, whenever they ran, without markers and barriers. */
  commands: Count;
  /** How many of those commands have times. */
  timed: Count;
  /** The device's own durations, over `timed`. */
  deviceNs: Nanoseconds;
  /** The device time including the launches that --sample passed over, if any. */
  estimate?: Estimate;
  /** Its five largest kernels at most, largest total first. */
  topKernels: RangeKernel[];
}

/** One kernel's launches in a range. */
export interface RangeKernel {
  /** Its name. */
  name: string;
  /** Its launches. */
  count: Count;
  /** How many of them have times. */
  timed: Count;
  /** Their durations. */
  totalNs: Nanoseconds;
  /** The device time including the launches that --sample passed over, if any. */
  estimate?: Estimate;
}

/** The marks of one name. */
export interface MarkRow {
  /** The name. */
  name: string;
  /** How many marks had this name. */
  count: Count;
  /** When the first was set, from the trace's start. */
  firstNs: Nanoseconds;
  /** When the last was set. */
  lastNs: Nanoseconds;
}

export interface RangesFields {
  /** The ranges of queuescope.h by path. Each is followed by those inside it, longest first. */
  ranges: RangeRow[];
  /** The marks of queuescope.h by name, earliest first. */
  marks: MarkRow[];
}
