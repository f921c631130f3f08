import { groupBy, sum } from "../../math/arithmetic.js";
import { table } from "../../text/table.js";
import { counted, formatBytes, formatCount } from "../../text/units.js";
import { siteColumn } from "../call-sites/site-column.js";
import type { Report } from "../report.js";
import { apiNames, columnIf, type Detail, type Section, top } from "../section.js";
import type { LeakRow } from "./rows.js";

function totalOf(rows: LeakRow[], noun = "object"): string {
  const bytes = sum(rows, (row) => row.bytes ?? 0);
  return `${counted(
    sum(rows, (row) => row.count),
    noun,
  )}${bytes > 0 ? ` (${formatBytes(bytes)})` : ""}`;
}

/** Without call sites, one sentence says as much as a table. */
export function leakSection({ leaks, kernels }: Report, detail: Detail): Section {
  const title = "Never released";
  // A note speaks for a trace that is too old to have either.
  if (!leaks) return { title, remarks: [detail.all && kernels ? "Not checked, which needs a normal exit." : ""] };
  if (!leaks.some(({ callSite }) => callSite)) {
    return {
      title,
      remarks: [
        groupBy(leaks, (row) => row.type)
          .map((rows) => totalOf(rows, rows[0].type))
          .join(", "),
      ],
    };
  }
  const { shown, more } = top(leaks, 5, detail, totalOf);
  return {
    title: `${title}: ${totalOf(leaks)}`,
    table: table<LeakRow>(shown, [
      { title: "Type", cell: (row) => row.type, left: true },
      ...columnIf<LeakRow>(
        leaks.some(({ api }) => api !== leaks[0].api),
        { title: "API", cell: (row) => apiNames[row.api], left: true },
      ),
      { title: "Count", cell: (row) => formatCount(row.count) },
      { title: "Bytes", cell: (row) => (row.bytes === null ? "" : formatBytes(row.bytes)) },
      siteColumn("Made at"),
    ]),
    remarks: [more],
  };
}
