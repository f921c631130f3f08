import { Role } from "../model/function-roles.js";
import { Intervals } from "../model/intervals.js";
import type { Breakdown } from "./report.js";
import type { Timeline } from "./timeline.js";

export interface ProcessBreakdown {
  parts: Breakdown;
  /** When a command ran or a thread was making calls. The rest is the program's own code, with the device idle. */
  accounted: Intervals;
}

export function breakDown(timeline: Timeline): ProcessBreakdown {
  const { spans, runs } = timeline.host;
  const { lifetimeNs } = timeline;
  const isLaunching = (role: number, span: number): boolean =>
    role === Role.launch ||
    ((role === Role.wait || timeline.isSpinning(span)) &&
      timeline.unexplained.covered(spans.startNs[span], spans.endNs[span]) * 2 <= spans.durationNs(span));

  // Each layer gets the time that the layers before it have left.
  let taken = timeline.kernels;
  const gain = (more: Intervals): number => {
    const before = taken.total;
    taken = taken.union(more);
    return taken.total - before;
  };
  const gainFrom = (matches: (role: number, span: number) => boolean): number =>
    gain(
      Intervals.of(
        spans.where(matches),
        (span) => spans.startNs[span],
        (span) => spans.endNs[span],
      ),
    );
  const parts = {
    kernelsNs: taken.total,
    transfersNs: gain(timeline.transfers),
    buildNs: gainFrom((role) => role === Role.build),
    startUpNs: gainFrom((role) => role === Role.startUp),
    launchLatencyNs: gainFrom(isLaunching),
    otherApiNs: gainFrom((role, span) => role !== Role.poll || timeline.isSpinning(span)),
    hostNs: 0,
  };

  // Short calls are taken as evenly spread over their run. Runs of several threads may cover the same time.
  let [launchNs, otherNs] = [0, 0];
  for (const run of runs) {
    const free = 1 - taken.covered(run.startNs, run.endNs) / (run.endNs - run.startNs || 1);
    launchNs += run.launchNs * free;
    otherNs += run.otherNs * free;
  }
  const inRunsNs = gain(
    Intervals.of(
      [...runs.keys()],
      (run) => runs[run].startNs,
      (run) => runs[run].endNs,
    ),
  );
  const once = Math.min(1, inRunsNs / (launchNs + otherNs || 1));
  parts.launchLatencyNs += launchNs * once;
  parts.otherApiNs += otherNs * once;
  parts.hostNs = Math.max(0, lifetimeNs - Object.values(parts).reduce((sum, ns) => sum + ns));
  return { parts, accounted: taken };
}

/**
 * Processes that ran side by side share the time that they took together: `scale` is that time over the sum of their
 * lives. What is left of the wall time had no traced process, and counts as host code.
 */
export function mergeBreakdowns(all: Breakdown[], scale: number, wallNs: number): Breakdown {
  const sum = (part: keyof Breakdown): number =>
    Math.floor(all.reduce((total, parts) => total + parts[part], 0) * scale + 1e-3);
  const parts = {
    kernelsNs: sum("kernelsNs"),
    transfersNs: sum("transfersNs"),
    buildNs: sum("buildNs"),
    startUpNs: sum("startUpNs"),
    launchLatencyNs: sum("launchLatencyNs"),
    otherApiNs: sum("otherApiNs"),
  };
  return { ...parts, hostNs: Math.max(0, wallNs - Object.values(parts).reduce((total, ns) => total + ns)) };
}
