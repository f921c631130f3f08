export const stageNames = ["queued", "submitted", "running", "children", "untilStart"] as const;

// Scripts may address columns by position, so new ones go at the end.
// biome-ignore format: related columns share a line
export const csvColumns = [
  "section", "name", "displayName", "kind", "api", "backend", "device", "process", "queue", "workSize", "direction",
  "count", "errors", "timed", "failed", "unfinished", "doubtful",
  "totalNs", "share", "meanNs", "minNs", "maxNs", "p50Ns", "p99Ns", "bytes", "bytesPerSecond",
  ...stageNames.flatMap((stage) => [`${stage}Count`, `${stage}Ns`, `${stage}Derived`] as const),
  "pid", "tid", "host", "rank", "threads", "commands", "exitCode", "signal",
  "activeNs", "apiNs", "deviceNs", "sinceStartNs", "timelineStopsNs",
  "platform", "position", "revision", "waitsFor", "errorBoundNs", "offsetNs", "driftPpm", "message",
  "fix", "waitedNs", "ownNs", "kernelsNs", "transfersNs", "overlapNs", "after", "hostFunction", "hostNs",
  "function", "file", "line", "module", "offset",
  "range", "open", "calls", "lastNs", "pauses", "pausedNs",
  "estimateNs", "estimateLowNs", "estimateHighNs",
  "error", "code", "sourceHash", "options", "files", "peakBytes", "eachBytes",
  "localBytes", "privateBytes", "spillBytes", "maxWorkGroupSize", "preferredMultiple",
  "program", "variant", "kernels", "buffers",
  "processorNs", "waitingNs",
  "libraryFunction",
] as const;
