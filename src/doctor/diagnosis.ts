// What `queuescope doctor` finds, which is also its JSON. Fields may be added, but never renamed or removed.

export type Api = "opencl" | "level-zero";

/** What `queuescope doctor` found. A figure that was not measured is null. */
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

/**
 * Whether `queuescope run` would see the device's commands. The calls arrive through preloaded symbols, through the
 * dlsym hook, from the loader as a layer, or through Level Zero's tracing layer.
 */
export interface Capture {
  works: boolean;
  /** For a linked program, and for one that opens the loader itself; null where its commands were not captured. */
  wayIn: { linked: WayIn | null; dlopen: WayIn | null };
}

export type WayIn = "preloaded symbols" | "dlsym hook" | "layer" | "tracing layer";

export type HostClock = "CLOCK_MONOTONIC_RAW" | "CLOCK_MONOTONIC" | "CLOCK_REALTIME" | "CLOCK_BOOTTIME";

/** The device's clock. Null stands for not measured. */
export interface Clock {
  /** The host clocks that the stamps cannot be told from. Empty when the device has a clock of its own. */
  hostClocks: HostClock[] | null;
  /** For a clock of its own that lies within a minute of a host clock, as NVIDIA's does: device minus host. */
  near: { hostClock: HostClock; offsetNs: number } | null;
  claimedResolutionNs: number | null;
  /** The largest step that divides the distance between any two stamps. */
  measuredResolutionNs: number | null;
  /** The drift against CLOCK_MONOTONIC_RAW, positive when the device runs fast. */
  driftPpm: number | null;
  /** The bound on that figure, from the host times around each stamp. A busy machine widens it. */
  driftErrorPpm: number | null;
  /** The calls that read the device's clock and the host's together, against the stamps of events. */
  timerCalls: "agree" | "disagree" | "fail" | "unsupported" | null;
  /** Level Zero's frequency and widths, and how often event stamps wrap. */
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

/**
 * One check of a device. These are the ids in OpenCL, where no call newer than the device is made:
 *
 * - `setup`: a context, a profiling queue and two buffers can be created.
 * - `order-KIND`: a kernel, write, read, copy, fill, map, unmap, migrate, marker or barrier runs twice in order, and
 *   once out of order where possible. Its stamps are ordered, not zero or all ones, and differ between runs. COMPLETE
 *   is required from OpenCL 2.0. Only constant stamps, or no usable START to END, of the first five kinds fail; other
 *   faults are warnings.
 * - `durations`: a kernel is grown to 20 ms and run up to eight times. In its best run, START to END is 50% to 102% of
 *   the host's time from enqueue to wait.
 * - `clock-rate`: over 0.8 s of tiny kernels, the clock advances and is not proven over 0.1% off. Over 1% fails.
 * - `timer-calls`: a kernel's stamps lie between the `clGetDeviceAndHostTimer` readings around it.
 * - `marker-after-work`: a marker does not end before the long kernel ahead of it.
 * - `error-plain-queue`, `error-pending-event`, `error-user-event`: a profiling query on such an event gives
 *   `CL_PROFILING_INFO_NOT_AVAILABLE`.
 * - `error-unknown-name`, `error-small-buffer`: a query with an unknown name or 7 bytes gives `CL_INVALID_VALUE`.
 * - `command-buffer`, `command-buffer-simultaneous`: the events of one replay, or of two behind a user event, are
 *   complete, ordered and not zero, and cover half of the host's time. Unknown revisions are skipped.
 *
 * Level Zero's checks time host-to-device copies. They have run on the test driver and on Intel's driver without a
 * GPU, and not on Intel hardware.
 *
 * - `setup`: the frequency and both valid-bit counts are usable, and the two forms of `timerResolution` agree.
 * - `order-copy`: stamps are not zero or constant, and neither the global nor the context time exceeds the host's.
 * - `durations`: as in OpenCL, with a copy of up to 128 MiB. One under 2 ms is too brief to fail.
 * - `clock-rate`: the counter runs at its stated frequency, within OpenCL's limits.
 * - `timer-calls`: events lie between the `zeDeviceGetGlobalTimestamps` readings around them. The detail names the
 *   host clock that the call reads.
 *
 * Both APIs have these:
 *
 * - `capture-linked`, `capture-dlopen`: the trace holds all five commands of a probe that finds the API's functions in
 *   that way. Untimed commands give a warning.
 * - `probe`: the probe's process hung or crashed. The detail names the call, and earlier results are kept.
 */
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
