import { diffRuns } from "../diff/diff-runs.js";
import { readRuns } from "../diff/read-runs.js";
import type { Diff } from "../diff/shape.js";
import { checkNumbers, folderList } from "./arguments.js";

export interface DiffOptions {
  /** Sets `gate`, which fails on a larger slowdown. */
  failOverPercent?: number;
}

/**
 * Compares runs from before and after a change. Each folder is a trace, or a folder of traces.
 * @throws TraceError if a side has no run that can be compared.
 */
export function diff(
  before: string | readonly string[],
  after: string | readonly string[],
  { failOverPercent }: DiffOptions = {},
): Diff {
  checkNumbers({ failOverPercent });
  return diffRuns({ before: readRuns(folderList(before)), after: readRuns(folderList(after)) }, failOverPercent);
}
