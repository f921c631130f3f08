// The headers of a trace's processes, each process once however often its file was copied.
import { statSync } from "node:fs";
import { withoutCopies } from "../../format/folder.js";
import type { Header } from "../../format/header.js";
import { EmptyTraceError, NewerTraceError, TraceError } from "../../format/trace-error.js";
import { withTraceFile } from "../../format/trace-file.js";

interface HeadedFile {
  path: string;
  header: Header;
}

export interface ProcessFiles {
  files: HeadedFile[];
  /** Files that were passed over because another holds the same process. */
  copies: number;
  /** Processes that could not write their file. */
  emptyFiles: number;
  /** Why each other file was passed over. */
  problems: string[];
}

const identityOf = ({ header }: HeadedFile): string =>
  `${header.host} ${header.pid} ${header.originRawNs} ${header.originWallNs}`;

/** A copy may have been cut off, or made while the process still ran. */
const isMoreComplete = (file: HeadedFile, than: HeadedFile): boolean =>
  (statSync(file.path).size - statSync(than.path).size ||
    file.header.records - than.header.records ||
    file.header.latestNs - than.header.latestNs) > 0;

export function readProcessFiles(paths: string[]): ProcessFiles {
  const all: HeadedFile[] = [];
  const problems: string[] = [];
  let emptyFiles = 0;
  for (const path of paths) {
    try {
      all.push({ path, header: withTraceFile(path, (_, header) => header) });
    } catch (error) {
      if (!(error instanceof TraceError) || error instanceof NewerTraceError) throw error;
      if (error instanceof EmptyTraceError) emptyFiles++;
      else problems.push(error.message);
    }
  }
  const files = withoutCopies(all, identityOf, isMoreComplete);
  return { files, copies: all.length - files.length, emptyFiles, problems };
}
