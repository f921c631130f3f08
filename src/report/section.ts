import { groupBy, sum } from "../math/arithmetic.js";
import { wholeNs } from "../model/commands/sampled-sum.js";
import { variantInText, withVariant } from "../model/objects/variants.js";
import type { Api, Estimate, WorkSize } from "../model/terms.js";
import { cutMiddle, shortName } from "../text/kernel-name.js";
import type { ColumnSpec, Table } from "../text/table.js";
import { dash, formatCount, formatDuration } from "../text/units.js";
import type { CallSiteRow } from "./call-sites/rows.js";
import type { CommandRow } from "./commands/rows.js";
import type { Report } from "./report.js";

/** One part of a report for people, which the text and Markdown formats each lay out in their own way. */
export interface Section {
  title: string;
  table?: Table;
  /** Lines whose spacing matters, such as a compiler's. */
  verbatim?: string[];
  /** Sentences below the table; empty ones are left out. */
  remarks?: string[];
  /** A list. */
  items?: string[];
}

export interface Detail {
  /** Every section, instead of the first screen. */
  details?: boolean;
  /** Every section and every row. */
  all?: boolean;
  /** Stage times in full. */
  stages?: boolean;
}

export const isFirstScreen = ({ details, all }: Detail): boolean => !details && !all;

/** The first rows, and an "and N more" remark that carries the total of the others. A first screen has fewer. */
export function top<Row>(rows: Row[], most: number, detail: Detail, total: (rest: Row[]) => string) {
  const limit = isFirstScreen(detail) ? Math.min(most, most < 10 ? 3 : 4) : most;
  // One more row takes no more room than the remark would.
  if (detail.all || rows.length <= limit + 1) return { shown: rows, more: "" };
  const rest = rows.slice(limit);
  return { shown: rows.slice(0, limit), more: `and ${formatCount(rest.length)} more: ${total(rest)}` };
}

/** The device time of some rows, marked where it is an estimate. */
export function formatDeviceTime<Row extends { estimate?: Estimate }>(rows: Row[], measuredNs: (row: Row) => number) {
  const mark = rows.some(({ estimate }) => estimate) ? "≈" : "";
  return mark + formatDuration(sum(rows, (row) => wholeNs(row, measuredNs(row))));
}

export const intervalColumn: ColumnSpec<{ estimate?: Estimate }> = {
  title: "95% interval",
  cell: ({ estimate }) => (estimate ? `${formatDuration(estimate.lowNs)} to ${formatDuration(estimate.highNs)}` : ""),
  dropOrder: 10,
};

/** For a row with commands, of which some may have no times. */
export const deviceTimeColumns: ColumnSpec<Pick<CallSiteRow, "commands" | "timed" | "deviceNs" | "estimate">>[] = [
  {
    title: "Device",
    cell: (row) =>
      row.timed > 0 || row.estimate ? formatDeviceTime([row], () => row.deviceNs) : row.commands > 0 ? dash : "",
  },
  intervalColumn,
];

/** The column, but only where some row makes it worth its room. */
export const columnIf = <Row>(wanted: boolean, column: ColumnSpec<Row>) => (wanted ? [column] : []);

type Distribution = Record<"meanNs" | "minNs" | "maxNs" | "p50Ns" | "p99Ns", number | null> & { estimate?: Estimate };

const marked = (row: Distribution, ns: number | null) => (row.estimate && ns !== null ? "≈" : "") + formatDuration(ns);

export const distributionColumns: ColumnSpec<Distribution>[] = [
  { title: "Mean", cell: (row) => marked(row, row.meanNs), dropOrder: 7 },
  { title: "Min", cell: (row) => formatDuration(row.minNs), dropOrder: 2 },
  { title: "p50", cell: (row) => marked(row, row.p50Ns), dropOrder: 4 },
  { title: "p99", cell: (row) => marked(row, row.p99Ns), dropOrder: 3 },
  { title: "Max", cell: (row) => formatDuration(row.maxNs), dropOrder: 5 },
];

export const apiNames: Record<Api, string> = { opencl: "OpenCL", "level-zero": "Level Zero" };

export const formatWorkSize = (size: WorkSize | null) =>
  size ? `${size.global.join("x")}/${size.local?.join("x") ?? "auto"}` : "";

export const directionNames = {
  "host-to-device": "H→D",
  "device-to-host": "D→H",
  "device-to-device": "D→D",
  "host-to-host": "H→H",
  fill: "fill",
  unknown: "unknown",
};

/** `indented` is shown in place of the name. */
export type CommandLine = CommandRow & { indented?: string };

/** A command's name, with whatever tells it from other rows of that name. */
export function commandColumn<Row>(title: string, command: (row: Row) => CommandLine): ColumnSpec<Row> {
  const suffix = ({ workSize, direction, timedByCall }: CommandRow) => {
    if (workSize) return ` ${formatWorkSize(workSize)}`;
    const arrow = direction && direction !== "fill" && direction !== "unknown" ? ` ${directionNames[direction]}` : "";
    return timedByCall ? `${arrow} at creation` : arrow;
  };
  const cell = ({ name, variant, indented }: CommandLine) =>
    indented === undefined ? withVariant(name, variant) : `  ${indented}`;
  return { title, cell: (row) => cell(command(row)), shorten: shortTitle, suffix: (row) => suffix(command(row)) };
}

/** A kernel's name with its variant, which keeps up to half of the room; or an indented variant alone. */
export function shortTitle(title: string, width: number): string {
  if (title.startsWith("  ")) return cutMiddle(title, width);
  const variant = title.match(variantInText)?.[0] ?? "";
  const name = title.slice(0, title.length - variant.length);
  const room = Math.max(width - shortName(name, width).length, Math.floor(width / 2));
  const kept = variant.length > room ? `${variant.slice(0, Math.max(2, room - 2))}…›` : variant;
  return shortName(name, width - kept.length) + kept;
}

/** Refers to a device by its number, where there is more than one. */
export const deviceColumn = <Row extends { device: number }>(report: Report): ColumnSpec<Row> => ({
  title: "Device",
  cell: (row) => (report.devices.length > 1 ? String(row.device) : ""),
});

/** "rank 3" or "pid 4711", with the host where that is needed. */
export function processNamer({ processes }: Report) {
  const severalHosts = processes.some(({ host }) => host !== processes[0].host);
  const sharedRanks = new Set(groupBy(processes, ({ rank }) => String(rank)).flatMap((same) => same[1]?.rank ?? []));
  return (index: number) => {
    const { rank, pid, host } = processes[index];
    if (rank === null) return severalHosts ? `pid ${pid} on ${host}` : `pid ${pid}`;
    return sharedRanks.has(rank) ? `rank ${rank}, pid ${pid}` : `rank ${rank}`;
  };
}
