// The viewer with its data in one file. The page runs the server's queries itself.
import { gzipSync } from "node:zlib";
import type { Omissions, TimeWindow } from "../analysis/trace-walk.js";
import { openTrace, type ProcessChoice } from "../model/trace.js";
import { describeWindow } from "../output/timeline/write-timeline.js";
import { pageDocument } from "./document.js";
import { requireFewEvents } from "./html-limit.js";
import { buildIndex } from "./indexing/build-index.js";

/** As base64, nothing in a trace can end the element that holds it. */
const embedded = (id: string, data: string | Uint8Array) =>
  `<script type="application/octet-stream" id="${id}">${gzipSync(data).toString("base64")}</script>\n`;

export function htmlPage(
  folders: string[],
  options: TimeWindow & ProcessChoice = {},
): Omissions & { pieces: string[] } {
  const { fromNs, toNs, pid, rank } = options;
  const trace = openTrace(folders);
  requireFewEvents(trace, options);
  const parts: Uint8Array[] = [];
  const { index, report } = buildIndex(trace, (bytes) => parts.push(bytes.slice()), { fromNs, toNs, pid, rank });
  const notes = [...report.notes];
  if (index.contents.isPart) {
    const pageNotes = index.contents.overview.notes;
    pageNotes.unshift(
      "The timeline and its tables hold only a part of the run. The overview and the report are of all of it.",
    );
    if (index.lanes.every(({ count }) => count === 0)) {
      const message = describeWindow(options, 0, report.wallNs);
      notes.push({ id: "time-window", message });
      pageNotes.unshift(message);
    }
  }
  const { head, tail } = pageDocument("file");
  const pieces = [head, embedded("index", JSON.stringify(index)), embedded("store", Buffer.concat(parts)), tail];
  return { pieces, losses: report.losses, notes };
}
