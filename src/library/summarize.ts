import type { Report } from "../report/report.js";
import { summarize as summarizeFolders } from "../report/summarize.js";
import { checkNumbers, checkPart, checkTexts, folderList } from "./arguments.js";
import type { OpenOptions, PartOptions } from "./types.js";

export interface SummarizeOptions extends OpenOptions, PartOptions {
  /** One row for each of a kernel's work sizes. */
  splitByWorkSize?: boolean;
  /** Only kernels whose name holds this text, as stored or demangled. */
  kernel?: string;
  /** Call sites lie above the frames whose function, file or module holds one of these. */
  skipFrames?: string[];
}

/**
 * The report of a trace, or of several merged.
 * @throws TraceError if there is no trace that can be read, or the options match nothing in it.
 */
export function summarize(folders: string | readonly string[], options: SummarizeOptions = {}): Report {
  checkNumbers({ pid: options.pid, rank: options.rank });
  checkTexts({ kernel: options.kernel });
  checkPart(options);
  return summarizeFolders(folderList(folders), options);
}
