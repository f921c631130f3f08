import type { Index, Nanoseconds } from "../../model/quantities.js";
import type { CallSite } from "../../model/terms.js";
export interface FindingsFields {
  /** What cost time, largest cost first. */
  findings: Finding[];
}

/** Something that cost time. */
export interface Finding {
  /** A stable id, such as "device-idle". */
  id: string;
  /** The evidence, for people. */
  message: string;
  /** An estimate of the time to be won. */
  costNs: Nanoseconds;
  /** What `costNs` is. Where the gain is unknown, it is the time of the evidence, and only orders the findings. */
  gain: "wall-time" | "processor-time" | "unknown";
  /** What to do about it. */
  fix: string;
  /** The place in the program. Known only under --stacks. */
  callSite: CallSite | null;
  /** The line that led to the function of `callSite`, which is often a small helper. */
  calledFrom: CallSite | null;
  /** In device-idle, under --stacks: the call before its typical gap. `callSite` is the call after it. */
  previousCallSite?: CallSite;
  /** A typical place in the trace that shows it. */
  example: TracePlace | null;
  /** Up to 24 other such places, spread over the run. */
  otherExamples: TracePlace[];
}

/** A moment in one process. */
export interface TracePlace {
  /** Index into `processes`. */
  process: Index;
  /** The time from the trace's start. */
  startNs: Nanoseconds;
}
