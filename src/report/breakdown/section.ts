import { largestFirst, sum } from "../../math/arithmetic.js";
import { shortName } from "../../text/kernel-name.js";
import { table } from "../../text/table.js";
import { formatDuration, formatShare } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Detail, Section } from "../section.js";
import { isFirstScreen, processNamer, top } from "../section.js";
import type { Breakdown, PathStep } from "./rows.js";

export const partNames: Record<keyof Breakdown, string> = {
  kernelsNs: "kernels",
  transfersNs: "transfers",
  buildNs: "building programs",
  startUpNs: "runtime start-up",
  launchLatencyNs: "launch latency",
  otherApiNs: "other API calls",
  profilerNs: "queuescope itself",
  hostNs: "host code, device idle",
  pausedNs: "not recorded (paused)",
};

const BAR_CELLS = 30;
/** On the first screen, parts below this many tenths of a percent share a row. */
const SMALL_TENTHS = 20;

/** Tenths of a percent that add up to 100%: what rounding down leaves goes to the largest remainders. */
function wholeShares(parts: number[]): number[] {
  const exact = parts.map((part) => (part / (sum(parts, (ns) => ns) || 1)) * 1000);
  const spare = Math.round(sum(exact, (share) => share % 1));
  const roundedUp = largestFirst([...exact.keys()], (index) => exact[index] % 1).slice(0, spare);
  return exact.map((share, index) => Math.floor(share) + (roundedUp.includes(index) ? 1 : 0));
}

export function breakdownSection({ breakdown, hostCode, processes, losses }: Report, detail: Detail): Section {
  const parts = largestFirst(Object.entries(breakdown ?? {}), ([, ns]) => ns) as [keyof Breakdown, number][];
  const shares = wholeShares(parts.map(([, ns]) => ns));
  const rows = parts.map(([part, ns], index) => ({ name: partNames[part], ns, tenths: shares[index] }));
  const small = isFirstScreen(detail) ? rows.filter(({ tenths }) => tenths < SMALL_TENTHS) : [];
  if (small.length > 1) {
    rows.splice(-small.length, small.length, {
      name: "the rest",
      ns: sum(small, ({ ns }) => ns),
      tenths: sum(small, ({ tenths }) => tenths),
    });
  }
  const isEstimate = losses.some(({ reason }) => reason === "unsampled");
  return {
    title: `Where the time went${isEstimate ? " (estimated)" : ""}${processes.length > 1 ? ", on average over the processes" : ""}`,
    table: table(isFirstScreen(detail) ? rows.filter(({ ns }) => ns > 0) : rows, [
      { title: "Part", cell: (row) => row.name, left: true },
      { title: "Time", cell: (row) => formatDuration(row.ns) },
      { title: "Share", cell: (row) => `${(row.tenths / 10).toFixed(1)}%` },
      { title: "", cell: (row) => "█".repeat(Math.round((row.tenths / 1000) * BAR_CELLS)), left: true, dropOrder: 1 },
    ]),
    remarks:
      hostCode && !isFirstScreen(detail)
        ? [
            `Host code ran for ${formatDuration(hostCode.runningNs)}, and was blocked for ${formatDuration(hostCode.blockedNs)}.`,
          ]
        : [],
  };
}

const unnamedSteps: Partial<Record<PathStep["kind"], string>> = {
  "launch-latency": "launch latency",
  api: "short API calls",
  host: "host code",
  profiler: "queuescope itself",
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
