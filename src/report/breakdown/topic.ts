import { sum } from "../../math/arithmetic.js";
import { Intervals } from "../../math/intervals.js";
import { firstRows } from "../../math/rows.js";
import { Role } from "../../model/function-roles.js";
import type { Timeline } from "../../model/graph/graph.js";
import type { Breakdown } from "../report.js";
import { pausedTime } from "./between-processes.js";

export interface ProcessBreakdown {
  parts: Breakdown;
  /** When a command ran, a thread was making calls, or recording was paused. The rest is the program's own code, with the device idle. */
  accounted: Intervals;
  /** When a thread was enqueueing, waiting for a timed command, or making a run of short calls. */
  launching: Intervals;
}

/** A wait this long that no command's end released was for something else. */
const LONG_WAIT_NS = 1e6;

/** Which part of the breakdown a span belongs to, where nothing runs. */
function partOf(timeline: Timeline, span: number): "build" | "start-up" | "latency" | "other" | "host" {
  const { spans } = timeline.host;
  const role = spans.role[span];
  if (role === Role.build) return "build";
  if (role === Role.startUp) return "start-up";
  if (role === Role.launch) return "latency";
  if (role === Role.poll && !timeline.isSpinning(span)) return "host";
  if ((role !== Role.wait && role !== Role.poll) || timeline.liesIn(timeline.unknown, span)) return "other";
  const isForDevice = timeline.releaser[span] >= 0 || spans.durationNs(span) < LONG_WAIT_NS;
  if (isForDevice && !timeline.liesIn(timeline.held, span)) return "latency";
  // Only another thread's own code can end a wait for a user event. After a pause, it may be for unrecorded commands.
  const { header, ranges } = timeline.process;
  return header.threads > 1 && !(ranges.pauses[0]?.startNs < spans.startNs[span]) ? "host" : "other";
}

export function breakDown(timeline: Timeline): ProcessBreakdown {
  const { spans, runs } = timeline.host;
  const { lifetimeNs } = timeline;
  const partsOfSpans = Array.from(firstRows(spans.length), (span) => partOf(timeline, span));
  const timeIn = (part: ReturnType<typeof partOf>): Intervals =>
    timeline.timeIn(spans.where((_, span) => partsOfSpans[span] === part));
  const paused = pausedTime(timeline.process);
  const inLaunches = timeIn("latency");
  const inRuns = Intervals.of(
    firstRows(runs.length),
    (run) => runs.startNs[run],
    (run) => runs.endNs[run],
  );

  // Each layer gets the time that the layers before it have left.
  // There may be millions of commands, so their intervals are kept apart from the host's until the end.
  const device = timeline.kernels.union(timeline.transfers);
  let host = Intervals.none;
  const gain = (more: Intervals): number => {
    const before = host.total - host.overlap(device);
    host = host.union(more);
    return host.total - host.overlap(device) - before;
  };
  const parts: Breakdown = {
    kernelsNs: timeline.kernels.total,
    transfersNs: device.total - timeline.kernels.total,
    buildNs: gain(timeIn("build")),
    startUpNs: gain(timeIn("start-up")),
    launchLatencyNs: gain(inLaunches),
    otherApiNs: gain(timeIn("other")),
    hostNs: 0,
  };

  // Short calls are taken as evenly spread over their run. Runs of several threads may cover the same time.
  let [launchNs, otherNs] = [0, 0];
  for (let run = 0; run < runs.length; run++) {
    const free =
      1 - host.coveredWith(device, runs.startNs[run], runs.endNs[run]) / (runs.endNs[run] - runs.startNs[run] || 1);
    launchNs += runs.launchNs[run] * free;
    otherNs += runs.otherNs[run] * free;
  }
  const once = Math.min(1, gain(inRuns) / (launchNs + otherNs || 1));
  if (paused.starts.length > 0) parts.pausedNs = gain(paused);
  parts.launchLatencyNs += launchNs * once;
  parts.otherApiNs += otherNs * once;
  parts.hostNs = Math.max(0, lifetimeNs - sum(Object.values(parts)));
  return { parts, accounted: device.union(host), launching: inLaunches.union(inRuns) };
}

/**
 * Processes that ran side by side share the time that they took together: `scale` is that time over the sum of their
 * lives. What is left of the wall time had no traced process, and counts as host code, but for
 * `pausedBetweenNs` of it.
 */
export function mergeBreakdowns(all: Breakdown[], scale: number, wallNs: number, pausedBetweenNs = 0): Breakdown {
  const merged = (part: keyof Breakdown): number => Math.floor(sum(all, (parts) => parts[part] ?? 0) * scale + 1e-3);
  const parts = {
    kernelsNs: merged("kernelsNs"),
    transfersNs: merged("transfersNs"),
    buildNs: merged("buildNs"),
    startUpNs: merged("startUpNs"),
    launchLatencyNs: merged("launchLatencyNs"),
    otherApiNs: merged("otherApiNs"),
  };
  const restNs = Math.max(0, wallNs - sum(Object.values(parts)));
  if (pausedBetweenNs === 0 && all.every(({ pausedNs }) => pausedNs === undefined)) return { ...parts, hostNs: restNs };
  const hostNs = Math.max(0, Math.floor(restNs - merged("pausedNs") - pausedBetweenNs));
  return { ...parts, hostNs, pausedNs: restNs - hostNs };
}
