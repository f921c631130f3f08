import type { Report } from "../analysis/report.js";
import { type SummarizeOptions, summarize as summarizeFolders } from "../analysis/summarize.js";
import { checkNumbers, folderList } from "./arguments.js";

/**
 * The report of a trace, or of several merged.
 * @throws TraceError if there is no trace that can be read, or the options match nothing in it.
 */
export function summarize(folders: string | readonly string[], options: SummarizeOptions = {}): Report {
  checkNumbers({ pid: options.pid, rank: options.rank });
  return summarizeFolders(folderList(folders), options);
}
