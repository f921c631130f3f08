import { names, table } from "../../text/table.js";
import { formatCount, formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Section } from "../section.js";
export function blockingSection({ blockingCalls }: Report): Section {
  return {
    title: "Blocking calls: waiting for other commands, and their own work",
    table: table(blockingCalls, [
      { title: "Function", cell: (row) => row.name, ...names },
      { title: "Calls", cell: (row) => formatCount(row.calls), dropOrder: 1 },
      { title: "Total", cell: (row) => formatDuration(row.totalNs) },
      { title: "Waiting", cell: (row) => formatDuration(row.waitedNs) },
      { title: "Own work", cell: (row) => formatDuration(row.ownNs) },
    ]),
  };
}
