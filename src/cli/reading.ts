// The library's reports, with a progress line. Commands load this only once they have a trace to read.

import { setFlagsFromString } from "node:v8";
import { type DiffOptions, diff } from "../library/diff.js";
import { type SummarizeOptions, summarize } from "../library/summarize.js";
import { sum } from "../math/arithmetic.js";
import { findRuns } from "../model/run/run-folders.js";
import { chooseProcesses, openTrace } from "../model/run/trace.js";
import { PartChooser } from "../read/selection.js";
import { ProgressLine } from "./progress.js";
import { traceBytes } from "./reader-process.js";
import { whileReading } from "./reading-progress.js";

const SHORT_TRACE_BYTES = 16e6;

/** A short trace is read before inlining pays for its compilation. A long one must not let the heap double. */
const tuneV8 = (bytes: number): void =>
  setFlagsFromString(bytes < SHORT_TRACE_BYTES ? "--no-turbo-inlining" : "--heap-growing-percent=10");

export function reportOn(folders: string[], options: SummarizeOptions, followsProgram: boolean) {
  tuneV8(sum(folders, (folder) => traceBytes(folder)));
  const files = () => {
    const once = chooseProcesses(openTrace(folders), options);
    return new PartChooser(options).isWholeRun ? once : [...once, ...once];
  };
  return whileReading(new ProgressLine("reading the trace", followsProgram), files, () => summarize(folders, options));
}

export function diffOf(before: string[], after: string[], options: DiffOptions) {
  const files = () => [before, after].flatMap(findRuns).flatMap(({ folders }) => openTrace(folders).processes);
  return whileReading(new ProgressLine("reading the runs"), files, () => diff(before, after, options));
}
