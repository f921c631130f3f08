import type { Count, Index, Nanoseconds } from "../../model/quantities.js";
import type { CommandKind } from "../../model/terms.js";
export interface BreakdownFields {
  /** Where `wallNs` went. Null without a timeline of every process's commands; a note then says why. */
  breakdown: Breakdown | null;
  /** The two parts of `breakdown.hostNs`. Null without it, on Windows, and in traces before format 3. */
  hostCode: HostCode | null;
  /** The chain of work that decided when the longest-lived process ended. Null when `breakdown` is. */
  criticalPath: CriticalPath | null;
}

/** Where the wall time went. The parts add up to it: a moment counts once, for the first part that was going on. */
export interface Breakdown {
  /** A kernel or a replay ran. */
  kernelsNs: Nanoseconds;
  /** A transfer ran. */
  transfersNs: Nanoseconds;
  /** A program was being built. */
  buildNs: Nanoseconds;
  /** Platforms, devices, contexts or queues were being set up. */
  startUpNs: Nanoseconds;
  /** No command ran, and the host was enqueueing or waiting for one. */
  launchLatencyNs: Nanoseconds;
  /** The host was in another call. */
  otherApiNs: Nanoseconds;
  /** No command ran, and queuescope itself worked between two calls. */
  profilerNs: Nanoseconds;
  /** No command ran, and no thread was in a call. */
  hostNs: Nanoseconds;
  /** Recording was paused, so nothing else is known. Present only in a run that had a pause. */
  pausedNs?: Nanoseconds;
}

/** What the thread that the run waited for did in its own code. */
export interface HostCode {
  /** It ran, or the gap between its calls was under about 0.1 ms. */
  runningNs: Nanoseconds;
  /** It slept, or waited for I/O, a lock, another thread or a processor; or no traced process was alive. */
  blockedNs: Nanoseconds;
}

/** The chain of work that decided when the longest-lived process ended. */
export interface CriticalPath {
  /** Index into `processes`. */
  process: Index;
  /** That process's lifetime. */
  totalNs: Nanoseconds;
  /** The path's steps, summed by name, largest first. */
  steps: PathStep[];
}

export type PathStepKind = CommandKind | "launch-latency" | "api" | "host" | "profiler" | "paused";

/** The critical path's steps of one kind and name. */
export interface PathStep {
  /**
   * A kind of command, or launch-latency, api, host, profiler or paused.
   * @asType string
   */
  kind: PathStepKind;
  /** A command or a function; null for latency, host code and short calls. */
  name: string | null;
  /** How many steps. */
  count: Count;
  /** Their time on the path. */
  totalNs: Nanoseconds;
}
