// What `queuescope doctor` finds, which is also its JSON. Fields may be added, but never renamed or removed.

export type Api = "opencl" | "level-zero";

export interface Diagnosis {
  version: 1;
  /** One for each API, found or not. */
  loaders: Loader[];
  devices: DeviceDiagnosis[];
}

export interface Loader {
  api: Api;
  /** Null when it is not installed or does not load. */
  path: string | null;
  kind: string | null;
  version: string | null;
  /** Whether it reads OPENCL_LAYERS or, for Level Zero, whether the tracing layer is installed. */
  layers: boolean | null;
  /** Why devices may be missing, and what to do about it. */
  notes: string[];
  /** Why the search for devices did not finish. */
  failure: string | null;
}

export interface Device {
  api: Api;
  /** "0.1" is platform or driver 0, device 1. */
  position: string;
  name: string;
  type: string;
  platform: string;
  /** The version of the API that the device offers. */
  version: string;
}

export interface DeviceDiagnosis extends Device {
  /** Whether the durations of kernels and transfers can be believed. */
  timestamps: "trusted" | "untrusted" | "unknown";
  /** Null when it was not tried. */
  capture: Capture | null;
  clock: Clock;
  checks: Check[];
}

export interface Capture {
  works: boolean;
  /** For a linked program, and for one that opens the loader itself; null where its commands were not captured. */
  wayIn: { linked: WayIn | null; dlopen: WayIn | null };
}

export type WayIn = "preloaded symbols" | "dlsym hook" | "layer" | "tracing layer";

export type HostClock = "CLOCK_MONOTONIC_RAW" | "CLOCK_MONOTONIC" | "CLOCK_REALTIME" | "CLOCK_BOOTTIME";

/** Null stands for not measured. */
export interface Clock {
  /** The host clocks that the stamps cannot be told from. Empty when the device has a clock of its own. */
  hostClocks: HostClock[] | null;
  /** For a clock of its own that lies within a minute of a host clock, as NVIDIA's does: device minus host. */
  near: { hostClock: HostClock; offsetNs: number } | null;
  claimedResolutionNs: number | null;
  /** The largest step that divides the distance between any two stamps. */
  measuredResolutionNs: number | null;
  /** Against CLOCK_MONOTONIC_RAW; positive when the device runs fast. The truth is within `driftErrorPpm`. */
  driftPpm: number | null;
  driftErrorPpm: number | null;
  /** The calls that read the device's clock and the host's together, against the stamps of events. */
  timerCalls: "agree" | "disagree" | "fail" | "unsupported" | null;
  /** Level Zero only. */
  ticks: { hz: number; kernelValidBits: number; deviceValidBits: number; wrapSeconds: number } | null;
}

export const unmeasuredClock: Clock = {
  hostClocks: null,
  near: null,
  claimedResolutionNs: null,
  measuredResolutionNs: null,
  driftPpm: null,
  driftErrorPpm: null,
  timerCalls: null,
  ticks: null,
};

export interface Outcome {
  /**
   * `warn`: a fault that leaves the durations of kernels and transfers intact. `fail`: one that does not.
   * `error`: a call failed, hung or crashed.
   */
  status: "pass" | "warn" | "fail" | "error" | "skip";
  /** What was seen or, for a skip, the reason. */
  detail: string;
}

export interface Check extends Outcome {
  id: string;
}

const outcome = (status: Outcome["status"]) => (detail: string) => ({ status, detail });
export const pass = outcome("pass");
export const warn = outcome("warn");
export const fail = outcome("fail");
export const broken = outcome("error");
export const skip = outcome("skip");

/** Of several outcomes of one check, the first that is as bad as any. */
export function worst(outcomes: Outcome[]): Outcome {
  const order = ["fail", "error", "warn", "pass", "skip"];
  return outcomes.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status))[0];
}
