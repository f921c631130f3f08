import { groupBy, largestFirst } from "../../math/arithmetic.js";
import { table } from "../../text/table.js";
import { counted, dash, formatCount, formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import { type Detail, deviceColumn, type Section, top } from "../section.js";
import type { ClockRow } from "./rows.js";

const methodNames: Record<ClockRow["method"], string> = {
  "host-clock": "the host's own clock",
  timer: "timer calls",
  events: "enqueues and waits",
  none: "not placed",
};

function worstBound(clocks: ClockRow[]) {
  if (clocks.every(({ method }) => method === "none")) return dash;
  const bounds = clocks.flatMap(({ errorBoundNs }) => errorBoundNs ?? []);
  if (bounds.length === 0) return "one-sided";
  const worst = `±${formatDuration(bounds.reduce((a, b) => Math.max(a, b)))}`;
  return bounds.length < clocks.length ? `${worst}, ${formatCount(clocks.length - bounds.length)} unbounded` : worst;
}

function largestDrift(clocks: ClockRow[]) {
  const [ppm] = largestFirst(
    clocks.flatMap(({ driftPpm }) => driftPpm ?? []),
    Math.abs,
  );
  return ppm === undefined ? dash : `${ppm > 0 ? "+" : ""}${ppm.toFixed(1)} ppm`;
}

/** How device stamps were placed on the host clock: one row for each device and method, however many processes. */
export function clockSection(report: Report, detail: Detail): Section {
  const groups = groupBy(report.clocks, ({ device, method }) => `${device} ${method}`).map((clocks) => ({
    ...clocks[0],
    clocks,
  }));
  const { shown, more } = top(groups, 6, detail, (rest) => {
    const clocks = rest.flatMap((group) => group.clocks);
    return `${counted(clocks.length, "clock")}, error bound ${worstBound(clocks)}`;
  });
  const several = report.processes.length > 1;
  return {
    title: several ? "Device clocks, worst over processes" : "Device clocks",
    table: table<(typeof groups)[number]>(shown, [
      deviceColumn(report),
      { title: "Aligned by", cell: ({ method }) => methodNames[method], left: true },
      { title: "Processes", cell: ({ clocks }) => (several ? formatCount(clocks.length) : ""), dropOrder: 2 },
      { title: "Error bound", cell: ({ clocks }) => worstBound(clocks) },
      { title: "Drift", cell: ({ clocks }) => largestDrift(clocks), dropOrder: 1 },
    ]),
    remarks: [more],
  };
}
