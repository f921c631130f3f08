import { diffRuns } from "../diff/diff-runs.js";
import { readRuns } from "../diff/read-runs.js";
import type { Diff } from "../diff/shape.js";
import { checkNumbers, checkPart, folderList } from "./arguments.js";
import type { PartOptions } from "./types.js";

export interface DiffOptions extends PartOptions {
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
  { failOverPercent, ...part }: DiffOptions = {},
): Diff {
  checkNumbers({ failOverPercent });
  checkPart(part);
  return diffRuns(
    { before: readRuns(folderList(before), part), after: readRuns(folderList(after), part) },
    failOverPercent,
  );
}
