export { CaptureError, type Recording, type RecordOptions, record } from "./capture/record.js";
export type { Diff } from "./diff/shape.js";
export { TraceError } from "./format/trace-error.js";
export { type DiffOptions, diff } from "./library/diff.js";
export { openTrace } from "./library/open-trace.js";
export { ProfilingInfoError, profilingInfo } from "./library/profiling-info.js";
export { type SummarizeOptions, summarize } from "./library/summarize.js";
export type {
  Call,
  Command,
  OpenOptions,
  Process,
  Stage,
  Stamp,
  TimeWindow,
  Trace,
  UserEvent,
} from "./library/types.js";
export {
  type LevelZeroInterval,
  type LevelZeroRate,
  type LevelZeroStamp,
  levelZeroDurationNs,
  levelZeroDurationTicks,
  levelZeroHostNs,
  levelZeroTicksSinceSample,
} from "./model/clocks/level-zero-time.js";
export type { Report } from "./report/report.js";
