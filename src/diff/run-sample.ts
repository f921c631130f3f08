// The little that a comparison needs of one run.

import { sum } from "../math/arithmetic.js";
import { wholeNs } from "../model/commands/sampled-sum.js";
import { describeEnding, endedWell } from "../model/run/endings.js";
import type { CaptureSettings, Loss } from "../model/terms.js";
import { namedFunctionHas } from "../model/vocabulary.js";
import { kernelFilters } from "../read/coverage-notes.js";
import type { Report } from "../report/report.js";
import { counted } from "../text/units.js";
import type { DiffRow } from "./shape.js";

export interface Measured extends Pick<DiffRow, "kind" | "name" | "direction"> {
  count: number;
  timed: number;
  totalNs: number;
  isDoubtful: boolean;
  isEstimate: boolean;
  /** A function that waits for the device. */
  waits: boolean;
}

export interface RunSample extends Pick<Report, "breakdown" | "findings"> {
  measures: Map<string, Measured>;
  /** What must be alike in all runs for a difference to be the program's, in words. Null where the trace cannot tell. */
  setup: { devices: string | null; capture: string; steering: string; ranks: string };
  /** Of the process that was paused longest. */
  pausedNs: number;
  recordsCommands: boolean;
  /** Other programs kept it from the processors. */
  isStarved: boolean;
  /** How the run fell short of its end, in words. */
  badEnd: string | null;
  /** Processes that vanished, and may have left work undone. */
  abruptEnds: number;
  /** Children that vanished with nothing under way, as a pool's workers do, while the program ended well. */
  dismissedChildren: number;
  /** Commands that failed, and calls that failed to build or to submit work. */
  failedWork: number;
  losses: Loss[];
}

function describeCapture({ apiOnly, summary, unrollCommandBuffers }: CaptureSettings): string {
  const modes = [apiOnly && "--api-only", summary && "--summary", unrollCommandBuffers && "--unroll-command-buffers"];
  return modes.filter(Boolean).join(" ") || "full capture";
}

/** Devices, backends and APIs are left out of a row's identity, so that a kernel keeps its row when it moves. */
function measuresOf({ wallNs, commands, functions, processes, notes }: Report): Map<string, Measured> {
  const measures = new Map<string, Measured>();
  const add = (part: Pick<Measured, "kind" | "name" | "count" | "totalNs"> & Partial<Measured>) => {
    const measure = { direction: null, timed: part.count, isDoubtful: false, isEstimate: false, waits: false, ...part };
    const key = `${measure.kind} ${measure.direction} ${measure.name}`;
    const earlier = measures.get(key);
    if (earlier) {
      for (const field of ["count", "timed", "totalNs"] as const) measure[field] += earlier[field];
      for (const field of ["isDoubtful", "isEstimate", "waits"] as const) measure[field] ||= earlier[field];
    }
    measures.set(key, measure);
  };

  add({ kind: "wall", name: "wall time", count: 1, totalNs: wallNs });
  const clockIsWrong = notes.some(({ id }) => id === "wrong-clock-rate");
  for (const row of commands) {
    const { kind, name, direction, count, doubtful } = row;
    // An estimate's error shows as noise between runs, which the verdicts allow for.
    const [timed, totalNs] = [row.timed + (row.estimate?.unsampled ?? 0), wholeNs(row, row.totalNs)];
    if (kind === "sync") continue;
    const isDoubtful = doubtful > 0 || clockIsWrong;
    const isEstimate = row.estimate !== undefined;
    add({ kind, name, direction, count, timed, totalNs, isDoubtful, isEstimate });
    add({ kind: "device", name: "device time", count, timed, totalNs: 0, isDoubtful, isEstimate });
  }
  // The rows would count an unrolled replay twice.
  const deviceNs = sum(processes.map((process) => wholeNs(process, process.deviceNs)));
  if (deviceNs > 0) add({ kind: "device", name: "device time", count: 0, totalNs: deviceNs });
  for (const { name, calls, totalNs, blocking } of functions) {
    add({ kind: "function", name, count: calls, totalNs, waits: blocking !== null });
  }
  return measures;
}

/** Whether the process at this index ended in a call, or may have ended before one of its commands did. */
function wasAtWork({ processes, commands, queues }: Report, index: number): boolean {
  // A pool also kills workers that are still starting, and these have no work to lose.
  if (processes[index].commands === 0) return false;
  if (processes[index].openCalls.length > 0) return true;
  // Unfinished commands are not counted by process, but they are among a queue's untimed ones.
  const timed = sum(queues.map((queue) => (queue.process === index ? queue.timed : 0)));
  return commands.some(({ unfinished }) => unfinished > 0) && timed < processes[index].commands;
}

function describeSteering({ processes, capture }: Report): string {
  const pauses = processes.reduce((most, row) => Math.max(most, row.pauses), 0);
  const filter = kernelFilters(capture)
    .map(([option]) => option)
    .sort()
    .join(" ");
  return [pauses > 0 && counted(pauses, "pause"), filter].filter(Boolean).join(" and ") || "none";
}

export function sampleRun(report: Report): RunSample {
  const { launched, processes, commands, functions, devices, capture, losses } = report;
  // Without a launcher, wall time starts at the first call.
  const wasLaunched = launched.length > 0;
  const launchedEndedWell = wasLaunched && launched.every(({ end }) => endedWell(end));
  const deviceNames = [...new Set(devices.map(({ name, backend }) => `${name} (${backend})`))].sort();
  const ranks = new Set([...processes, ...launched].flatMap(({ rank }) => rank ?? []));
  const vanished = processes.flatMap(({ end }, index) => (end.how === "abrupt" ? index : []));
  const abruptEnds = vanished.filter((index) => !launchedEndedWell || wasAtWork(report, index)).length;
  const allVanished = launchedEndedWell ? "lost every child process in the middle of its work" : "ended abruptly";
  const badEnds = [
    ...processes.map(({ end }) => (endedWell(end) || end.how === "abrupt" ? null : describeEnding(end))),
    ...launched.map(({ end }) => (endedWell(end) ? null : describeEnding(end))),
    abruptEnds === processes.length ? allVanished : null,
    [...ranks].some((rank) => rank >= ranks.size) ? "lacks some of its ranks" : null,
  ];
  return {
    measures: measuresOf(report),
    breakdown: report.breakdown,
    findings: report.findings,
    setup: {
      devices: deviceNames.join(" and ") || null,
      capture: `${describeCapture(capture)}${wasLaunched ? "" : " without a launcher"}`,
      steering: describeSteering(report),
      ranks: String(Math.max(ranks.size, 1)),
    },
    pausedNs: processes.reduce((most, { pausedNs }) => Math.max(most, pausedNs), 0),
    isStarved: report.notes.some(({ id }) => id === "busy-host"),
    recordsCommands: !capture.apiOnly,
    badEnd: badEnds.find(Boolean) ?? null,
    abruptEnds,
    dismissedChildren: vanished.length - abruptEnds,
    failedWork:
      sum(commands.map(({ failed }) => failed)) +
      sum(functions.map(({ name, errors }) => (namedFunctionHas(name, "givesWork") ? errors : 0))),
    losses,
  };
}
