// The layout of Intel PTI's cl_hot_functions, for scripts that parse it.

import { sum } from "../math/arithmetic.js";
import { describeFailure } from "../model/run/launched.js";
import type { Backend } from "../model/terms.js";
import type { FunctionRow } from "../report/functions/rows.js";
import { describeLoss, nothingCaptured } from "../report/outline.js";
import { describeOverhead } from "../report/overhead/section.js";
import type { Report } from "../report/report.js";
import { plainText } from "../text/plain-text.js";

const backends: Backend[] = ["CPU", "GPU", "ACCELERATOR", "CUSTOM"];
const titles = ["Function", "Calls", "Time (ns)", "Time (%)", "Average (ns)", "Min (ns)", "Max (ns)"];
const figureWidths = [12, 20, 10, 20, 20, 20];

/** The others concern device commands, which this format does not show. */
const lossesOfCalls = new Set([
  "damaged-records",
  "unreadable-file",
  "capture-failed",
  "untraced-program",
  "missing-ranks",
  "early-calls",
  "untraced-extension",
  "totals-full",
  "unknown-revision",
]);

const timeOf = (row: FunctionRow) => Math.round(row.totalNs);

/** As C prints it: an exact tie goes to the even digit, where toFixed rounds x.125 and x.625 up. */
const twoDecimals = (value: number) => (value % 0.5 === 0.125 ? value - 0.001 : value).toFixed(2);

function tableOf(rows: FunctionRow[]): string[] {
  const totalNs = sum(rows, timeOf);
  const cells = rows
    .toSorted((a, b) => timeOf(b) - timeOf(a) || b.calls - a.calls || (a.name < b.name ? 1 : -1))
    .map((row) => [
      plainText(row.name),
      row.calls,
      timeOf(row),
      twoDecimals(totalNs > 0 ? (100 * timeOf(row)) / totalNs : 0),
      Math.trunc(timeOf(row) / row.calls),
      Math.round(row.minNs),
      Math.round(row.maxNs),
    ]);
  const widths = [Math.max(10, ...cells.map(([name]) => String(name).length)), ...figureWidths];
  return [titles, ...cells].map((line) => line.map((cell, column) => String(cell).padStart(widths[column])).join(","));
}

function afterTables(report: Report): string[] {
  if (report.processes.length === 0) return ["", plainText(nothingCaptured(report))];
  const losses = report.losses.filter(({ reason }) => lossesOfCalls.has(reason));
  const notes = report.notes.filter(({ id }) => ["paused", "range-filter", "steady-state", "time-window"].includes(id));
  const failure = describeFailure(report.launched);
  const lines = [...losses.map(describeLoss), ...notes.map(({ message }) => message)];
  if (failure) lines.push(`Any work that was still to come, as ${failure}.`);
  return lines.length === 0
    ? []
    : ["", "== Missing from these figures: ==", "", ...lines.map((line) => plainText(line))];
}

/** Only for a terminal, which alone has a width: scripts rely on the layout. */
function overheadLines(report: Report, { columns }: { columns?: number }): string[] {
  const isWanted = report.processes.length > 0 && columns !== undefined;
  return isWanted ? ["", "== Overhead: ==", "", describeOverhead(report)] : [];
}

export function formatPti(report: Report, options: { columns?: number }): string {
  const { wallNs, functions } = report;
  const tables = backends
    .map((backend) => ({ backend, rows: functions.filter((row) => row.backend === backend && row.calls > 0) }))
    .filter(({ rows }) => rows.length > 0);
  const lines = [
    "",
    "=== API Timing Results: ===",
    "",
    `Total Execution Time (ns): ${Math.round(wallNs)}`,
    ...tables.map(({ backend, rows }) => `Total API Time for ${backend} backend (ns): ${sum(rows, timeOf)}`),
    ...tables.flatMap(({ backend, rows }) => ["", `== ${backend} Backend: ==`, "", ...tableOf(rows)]),
    ...afterTables(report),
    ...overheadLines(report, options),
    "",
  ];
  return `${lines.join("\n")}\n`;
}
