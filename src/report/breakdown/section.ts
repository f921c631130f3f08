import { basename } from "node:path";
import { bareName } from "../../model/symbols/call-site.js";
import { cutMiddle, shortName } from "../../text/kernel-name.js";
import { names, table } from "../../text/table.js";
import { formatCount, formatDuration, formatShare } from "../../text/units.js";
import type { Breakdown, CallSite, Finding, IdleGap, PathStep, Report } from "../report.js";
import { type Detail, deviceColumn, largestFirst, processNamer, type Section, sum, top } from "../section.js";

const partNames: Record<keyof Breakdown, string> = {
  kernelsNs: "kernels",
  transfersNs: "transfers",
  buildNs: "building programs",
  startUpNs: "runtime start-up",
  launchLatencyNs: "launch latency",
  otherApiNs: "other API calls",
  hostNs: "host code, device idle",
  pausedNs: "not recorded (paused)",
};

const BAR_CELLS = 30;
/** Smaller rows are left out of the tables below, unless all are asked for. */
const NOTABLE_SHARE = 0.01;

/** Tenths of a percent that add up to 100%: what rounding down leaves goes to the largest remainders. */
function wholeShares(parts: number[]): number[] {
  const exact = parts.map((part) => (part / (sum(parts, (ns) => ns) || 1)) * 1000);
  const spare = Math.round(sum(exact, (share) => share % 1));
  const roundedUp = largestFirst([...exact.keys()], (index) => exact[index] % 1).slice(0, spare);
  return exact.map((share, index) => Math.floor(share) + (roundedUp.includes(index) ? 1 : 0));
}

export function breakdownSection({ breakdown, processes }: Report): Section {
  const parts = largestFirst(Object.entries(breakdown ?? {}), ([, ns]) => ns) as [keyof Breakdown, number][];
  const shares = wholeShares(parts.map(([, ns]) => ns));
  const rows = parts.map(([part, ns], index) => ({ name: partNames[part], ns, tenths: shares[index] }));
  return {
    title: `Where the time went${processes.length > 1 ? ", on average over the processes" : ""}`,
    table: table(rows, [
      { title: "Part", cell: (row) => row.name, left: true },
      { title: "Time", cell: (row) => formatDuration(row.ns) },
      { title: "Share", cell: (row) => `${(row.tenths / 10).toFixed(1)}%` },
      { title: "", cell: (row) => "█".repeat(Math.round((row.tenths / 1000) * BAR_CELLS)), left: true, dropOrder: 1 },
    ]),
  };
}

function describeSite({ function: name, file, line, module, offset }: CallSite): string {
  const place = file ? `${cutMiddle(file, 60)}:${line}` : `${basename(module)}+${offset}`;
  return name ? `${place} (${cutMiddle(bareName(name), 40)})` : place;
}

function describePlace({ id, callSite, calledFrom }: Finding): string {
  if (!callSite) return "";
  const caller = calledFrom ? `, called from ${describeSite(calledFrom)}` : "";
  return ` ${id === "device-idle" ? "The longest pause ends at" : "See"} ${describeSite(callSite)}${caller}.`;
}

export function findingSection({ findings }: Report, detail: Detail): Section {
  const { shown, more } = top(findings, 5, detail, (rest) => [...new Set(rest.map(({ id }) => id))].join(", "));
  const items = shown.map((finding) => {
    const { id, costNs, message, fix } = finding;
    const gain = id === "failed-calls" ? "" : `, about ${formatDuration(costNs)} to win`;
    return `${id}${gain}. ${message}${describePlace(finding)} ${fix}`;
  });
  return { title: "Findings", items: more ? [...items, more] : items };
}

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

const hostActivity = ({ hostFunction, hostNs }: IdleGap) =>
  `${hostFunction ?? "its own code"}, ${formatDuration(hostNs)}`;

export function usageSections(report: Report, detail: Detail): Section[] {
  const processName = processNamer(report);
  const { shown, more } = top(
    report.deviceUsage,
    8,
    detail,
    (rest) => `${formatDuration(sum(rest, (row) => row.busyNs))} busy`,
  );
  const allGaps = report.deviceUsage.flatMap(({ device, idleGaps }) => idleGaps.map((gap) => ({ ...gap, device })));
  const notable = allGaps.filter(({ durationNs }) => durationNs >= report.wallNs * NOTABLE_SHARE);
  const gaps = detail.all ? allGaps : largestFirst(notable, (gap) => gap.durationNs).slice(0, 3);
  return [
    {
      title: "Device use",
      table: table(shown, [
        deviceColumn(report),
        { title: "Busy", cell: (row) => formatDuration(row.busyNs) },
        { title: "Of the run", cell: (row) => formatShare(row.utilisation) },
        { title: "Kernels", cell: (row) => formatDuration(row.kernelsNs), dropOrder: 2 },
        { title: "Transfers", cell: (row) => formatDuration(row.transfersNs), dropOrder: 1 },
        { title: "Both at once", cell: (row) => formatDuration(row.overlapNs), dropOrder: 3 },
      ]),
      remarks: [more],
    },
    {
      title: "Longest idle gaps",
      table: table(gaps, [
        deviceColumn(report),
        {
          title: "Process",
          cell: (gap) => (report.processes.length > 1 ? processName(gap.process) : ""),
          ...names,
          dropOrder: 1,
        },
        { title: "At", cell: (gap) => formatDuration(gap.startNs), dropOrder: 3 },
        { title: "Idle", cell: (gap) => formatDuration(gap.durationNs) },
        { title: "Host mostly in", cell: hostActivity, left: true },
        { title: "Until", cell: (gap) => gap.before, shorten: shortName, dropOrder: 2 },
      ]),
    },
  ];
}

const unnamedSteps: Partial<Record<PathStep["kind"], string>> = {
  "launch-latency": "launch latency",
  api: "short API calls",
  host: "host code",
  paused: "not recorded (paused)",
};

export function criticalPathSection(report: Report, detail: Detail): Section {
  const { steps = [], totalNs = 0, process = 0 } = report.deviceUsage.length > 0 ? (report.criticalPath ?? {}) : {};
  const { shown, more } = top(steps, 5, detail, (rest) => formatDuration(sum(rest, (step) => step.totalNs)));
  const whose = report.processes.length > 1 ? ` of ${processNamer(report)(process)}` : "";
  return {
    title: `Critical path${whose}: only shortening these shortens the run`,
    table: table(shown, [
      { title: "Step", cell: (step) => step.name ?? unnamedSteps[step.kind] ?? step.kind, shorten: shortName },
      { title: "Time", cell: (step) => formatDuration(step.totalNs) },
      { title: "Share", cell: (step) => formatShare(step.totalNs / totalNs) },
    ]),
    remarks: [more],
  };
}
