// The viewer with its data in one file. The page runs the server's queries itself.

import { gzipSync } from "node:zlib";
import { openTrace, type ProcessChoice } from "../model/run/trace.js";
import { dataWithoutFolders, shareableReport, withoutFolders } from "../output/private-text.js";
import { describeExportedWindow } from "../output/timeline/write-timeline.js";
import type { Omissions } from "../read/caveats.js";
import { noteOf } from "../read/caveats.js";
import type { TimeWindow } from "../read/selection.js";
import type { Report } from "../report/report.js";
import { cutMiddle } from "../text/kernel-name.js";
import { pageDocument } from "./document.js";
import type { Index } from "./engine/contents.js";
import { requireFewEvents } from "./html-limit.js";
import { buildIndex } from "./indexing/build-index.js";
import { LABEL_WIDTH } from "./indexing/index-writer.js";
import { overviewOf } from "./indexing/overview.js";

/** As base64, nothing in a trace can end the element that holds it. */
const embedded = (id: string, data: string | Uint8Array) =>
  `<script type="application/octet-stream" id="${id}">${gzipSync(data).toString("base64")}</script>\n`;

/** The store holds only numbers, so all of a page's text is in the index. */
function leaveOutPrivateText(index: Index, report: Report): void {
  const { contents } = index;
  contents.overview = overviewOf(shareableReport(report));
  contents.names = contents.names.map((name) => {
    const full = withoutFolders(name.full);
    // A label is cut in the middle, where part of a folder's name could stay.
    return full === name.full ? name : { label: cutMiddle(full, LABEL_WIDTH), full, stored: full };
  });
  Object.assign(index, dataWithoutFolders(index));
}

const describeContents = (includePrivate?: boolean) =>
  "This file holds times, sizes, and the names of programs, hosts, devices, kernels, ranges, functions and source files. " +
  (includePrivate
    ? "It also holds build options, build logs and folder names."
    : "It holds no build options, build logs or folder names; --include-private puts them in.");

export function htmlPage(
  folders: string[],
  options: TimeWindow & ProcessChoice & { includePrivate?: boolean } = {},
): Omissions & { pieces: string[] } {
  const { fromNs, toNs, pid, rank, skipFrames, includePrivate } = options;
  const trace = openTrace(folders);
  requireFewEvents(trace, options);
  const parts: Uint8Array[] = [];
  const { index, report } = buildIndex(trace, (bytes) => parts.push(bytes.slice()), {
    fromNs,
    toNs,
    pid,
    rank,
    skipFrames,
  });
  const notes = [...report.notes];
  if (!includePrivate) leaveOutPrivateText(index, report);
  if (index.contents.isPart) {
    const pageNotes = index.contents.overview.notes;
    pageNotes.unshift(
      "The timeline and its tables hold only a part of the run. The overview and the report are of all of it.",
    );
    if (index.lanes.every(({ count }) => count === 0)) {
      const message = describeExportedWindow(options, 0, report.wallNs);
      notes.push(noteOf("time-window", message));
      pageNotes.unshift(message);
    }
  }
  const message = describeContents(includePrivate);
  notes.push(noteOf("page-contents", message));
  index.contents.overview.notes.push(message);
  const { head, tail } = pageDocument("file");
  const pieces = [head, embedded("index", JSON.stringify(index)), embedded("store", Buffer.concat(parts)), tail];
  return { pieces, losses: report.losses, notes };
}
