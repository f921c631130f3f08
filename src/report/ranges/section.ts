import { largestFirst, sum } from "../../math/arithmetic.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { shortName } from "../../text/kernel-name.js";
import { names, table } from "../../text/table.js";
import { formatCount, formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import { type Detail, deviceTimeColumns, type Section, top } from "../section.js";
import type { RangeRow } from "./rows.js";

/** As --range takes it. */
export const formatRangePath = ({ path }: RangeRow) => path.join("/");

export function rangeSection({ ranges }: Report, detail: Detail): Section {
  // A range is at least as large as any inside it, so a row that is shown has its parent above it.
  const largest = largestFirst(ranges, (row) => Math.max(row.wallNs, wholeNs(row, row.deviceNs)));
  const { shown, more } = top(largest, 12, detail, () => "see --all");
  const isShown = new Set(shown);
  const untimed = ({ commands, timed }: RangeRow) => (timed < commands ? formatCount(commands - timed) : "");
  return {
    title: "Ranges, each with those inside it",
    table: table<RangeRow>(
      ranges.filter((row) => isShown.has(row)),
      [
        { title: "Range", cell: formatRangePath, ...names, comfortableWidth: 32 },
        { title: "Count", cell: (row) => formatCount(row.count) },
        { title: "Wall", cell: (row) => formatDuration(row.wallNs) },
        { title: "API", cell: (row) => formatDuration(row.apiNs), dropOrder: 3 },
        ...deviceTimeColumns,
        { title: "Untimed", cell: untimed, dropOrder: 4 },
        { title: "Top kernel", cell: (row) => row.topKernels[0]?.name ?? "", shorten: shortName, dropOrder: 2 },
      ],
    ),
    remarks: [more],
  };
}

export function markSection({ marks }: Report, detail: Detail): Section {
  const { shown, more } = top(marks, 5, detail, (rest) => `marked ${formatCount(sum(rest, (row) => row.count))} times`);
  return {
    title: "Marks",
    table: table(shown, [
      { title: "Mark", cell: (row) => row.name, ...names },
      { title: "Count", cell: (row) => formatCount(row.count) },
      { title: "First at", cell: (row) => formatDuration(row.firstNs) },
      { title: "Last at", cell: (row) => (row.count > 1 ? formatDuration(row.lastNs) : ""), dropOrder: 1 },
    ]),
    remarks: [more],
  };
}
