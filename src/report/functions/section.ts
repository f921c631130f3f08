import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import type { CallStatistics } from "../../model/terms.js";
import { namedFunctionHas } from "../../model/vocabulary.js";
import { names, table } from "../../text/table.js";
import { counted, formatCount, formatDuration, formatShare } from "../../text/units.js";
import type { Report } from "../report.js";
import { type Detail, distributionColumns, isFirstScreen, type Section, top } from "../section.js";
import type { FunctionRow } from "./rows.js";

interface Line extends CallStatistics {
  name: string;
  suffix: string;
}

function linesOf(row: FunctionRow): Line[] {
  const { name, blocking, nonBlocking } = row;
  const toldApart = (blocking && nonBlocking) || ((blocking || nonBlocking) && namedFunctionHas(name, "mayBlock"));
  if (!toldApart) return [{ ...row, suffix: "" }];
  return [
    ...(blocking ? [{ ...blocking, name, suffix: " (blocking)" }] : []),
    ...(nonBlocking ? [{ ...nonBlocking, name, suffix: " (non-blocking)" }] : []),
  ];
}

function totalOf(rows: CallStatistics[]) {
  const errors = sum(rows, (row) => row.errors);
  const calls = sum(rows, (row) => row.calls);
  const time = `${formatDuration(sum(rows, (row) => row.totalNs))} in ${counted(calls, "call")}`;
  return errors > 0 ? `${time}, ${counted(errors, "error")}` : time;
}

function backendSection(rows: FunctionRow[], detail: Detail): Section {
  const { backend } = rows[0];
  const totalNs = sum(rows, (row) => row.totalNs);
  const lines = largestFirst(rows.flatMap(linesOf), (line) => line.totalNs);
  const { shown, more } = top(lines, backend === "HOST" ? 3 : 8, detail, totalOf);
  const anyErrors = shown.some((line) => line.errors > 0);
  return {
    title: `API calls, ${backend === "HOST" ? "HOST (calls with no device)" : `${backend} backend`}: ${totalOf(rows)}`,
    table: table<Line>(shown, [
      { title: "Function", cell: (line) => line.name, suffix: (line) => line.suffix, ...names },
      { title: "Calls", cell: (line) => formatCount(line.calls) },
      { title: "Errors", cell: (line) => formatCount(line.errors), dropOrder: anyErrors ? 9 : 1 },
      { title: "Total", cell: (line) => formatDuration(line.totalNs) },
      { title: "Share", cell: (line) => formatShare(totalNs > 0 ? line.totalNs / totalNs : null), dropOrder: 6 },
      ...distributionColumns,
    ]),
    remarks: [more],
  };
}

/** Hot functions, one section a backend. HOST comes last, as it is mostly start-up. */
export function functionSections(report: Report, detail: Detail): Section[] {
  const backends = groupBy(report.functions, (row) => row.backend);
  const size = (rows: FunctionRow[]) => (rows[0].backend === "HOST" ? -1 : sum(rows, (row) => row.totalNs));
  const allNs = sum(report.functions, (row) => row.totalNs);
  return largestFirst(backends, size)
    .filter((rows, at) => at === 0 || !isFirstScreen(detail) || size(rows) > allNs / 10)
    .map((rows) => backendSection(rows, detail));
}
