import { sum } from "../../math/arithmetic.js";
import { table } from "../../text/table.js";
import { counted, formatBandwidth, formatBytes, formatCount, formatDuration } from "../../text/units.js";
import { siteColumn } from "../call-sites/site-column.js";
import type { Report } from "../report.js";
import { type Detail, directionNames, type Section, top } from "../section.js";
import type { BufferRow } from "./rows.js";

export const hostSideOf = ({ pinned, timedByCall }: Pick<BufferRow, "pinned" | "timedByCall">): string =>
  timedByCall ? "at creation" : pinned === null ? "" : pinned ? "pinned" : "pageable";

export function bufferSection({ buffers, transfers }: Report, detail: Detail): Section {
  const rows = buffers ?? [];
  const { shown, more } = top(rows, 5, detail, (rest) => formatDuration(sum(rest, (row) => row.totalNs)));
  const unnamed = sum(transfers, (row) => row.count) - sum(rows, (row) => row.count);
  return {
    title: "Transfers by buffer",
    table: table<BufferRow>(shown, [
      { title: "Buffer", cell: (row) => row.name, left: true },
      {
        title: "Size",
        cell: (row) => (row.buffers > 1 ? `${formatCount(row.buffers)} × ` : "") + formatBytes(row.eachBytes),
      },
      { ...siteColumn("Made at"), dropOrder: 5 },
      { title: "Way", cell: (row) => `${directionNames[row.direction]} ${hostSideOf(row)}`.trim(), left: true },
      { title: "Count", cell: (row) => formatCount(row.count), dropOrder: 6 },
      { title: "Total", cell: (row) => formatDuration(row.timed > 0 ? row.totalNs : null) },
      { title: "Bytes", cell: (row) => formatBytes(row.bytes), dropOrder: 3 },
      { title: "Bandwidth", cell: (row) => formatBandwidth(row.bytesPerSecond), dropOrder: 4 },
    ]),
    remarks: [more, buffers && unnamed > 0 ? `The buffer is unknown for ${counted(unnamed, "other transfer")}.` : ""],
  };
}
