// The settings that choose when, and which kernels, to record, as native/core/trace/trace-file.c reads them.
import { CaptureError } from "./capture-error.js";

export interface SteeringSettings {
  /** Record nothing until the program, or `queuescope resume`, says so. Not with `delayNs`. */
  startPaused?: boolean;
  /** Start recording this long after the start of the first process that makes a call. */
  delayNs?: number;
  /** Stop recording this long after it starts. The program runs on. */
  durationNs?: number;
  /** Globs. Time only the kernels that match one; the others are still counted. Not with `apiOnly`. */
  includeKernels?: string[];
  /** Globs. Do not time the kernels that match one. Not with `apiOnly`. */
  excludeKernels?: string[];
}

function timeVariable(what: string, ns: number | undefined, leastNs: number) {
  if (ns === undefined) return undefined;
  if (Number.isSafeInteger(ns) && ns >= leastNs) return String(ns);
  throw new CaptureError(`the ${what} must be a whole number of nanoseconds, at least ${leastNs}, and not ${ns}`);
}

function patternVariable(patterns: string[] = []) {
  if (!Array.isArray(patterns)) throw new CaptureError("kernel patterns must be an array of strings");
  const unfit = patterns.find((pattern) => !/^[^,\p{Cc}]+$/u.test(pattern));
  if (unfit === undefined) return patterns.join(",") || undefined;
  throw new CaptureError(`a kernel pattern cannot be empty, or hold a comma or a control character: '${unfit}'`);
}

export function steeringVariables(settings: SteeringSettings & { apiOnly?: boolean }) {
  const { startPaused, delayNs, durationNs, includeKernels, excludeKernels, apiOnly } = settings;
  if (startPaused && delayNs !== undefined) throw new CaptureError("a run can start paused or after a delay, not both");
  if (apiOnly && (includeKernels?.length || excludeKernels?.length)) {
    throw new CaptureError("kernel patterns need the device's commands");
  }
  return {
    QUEUESCOPE_START_PAUSED: startPaused ? "1" : undefined,
    QUEUESCOPE_DELAY_NS: timeVariable("delay", delayNs, 0),
    QUEUESCOPE_DURATION_NS: timeVariable("duration", durationNs, 1),
    QUEUESCOPE_INCLUDE_KERNELS: patternVariable(includeKernels),
    QUEUESCOPE_EXCLUDE_KERNELS: patternVariable(excludeKernels),
  };
}
