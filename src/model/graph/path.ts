// Walks back from a process's end, always to what the present step was waiting for.

import { countAtMost, Intervals } from "../../math/intervals.js";
import { pausedTime } from "../../report/breakdown/between-processes.js";
import type { PathStep } from "../../report/report.js";
import { Role } from "../function-roles.js";
import { commandKindOf, functionName } from "../vocabulary.js";
import type { Timeline } from "./graph.js";

class Steps {
  private readonly byKind = new Map<PathStep["kind"], Map<string | null, PathStep>>();

  add(kind: PathStep["kind"], name: string | null, ns: number): void {
    if (!(ns > 0)) return;
    const named = this.byKind.get(kind) ?? new Map<string | null, PathStep>();
    const step = named.get(name) ?? { kind, name, count: 0, totalNs: 0 };
    if (step.count++ === 0) this.byKind.set(kind, named.set(name, step));
    step.totalNs += ns;
  }

  largestFirst(): PathStep[] {
    return [...this.byKind.values()]
      .flatMap((named) => [...named.values()])
      .map((step) => ({ ...step, totalNs: Math.round(step.totalNs) }))
      .sort((a, b) => b.totalNs - a.totalNs);
  }
}

/** The stretches in which the path ran on one thread, as pairs of start and end. */
type HostStretches = Map<number, number[]>;

/** Receives the path's segments, last first. Times count from the process's origin. */
export interface PathVisitor {
  /** The command ran or, if `isLatency`, nothing did while the path waited for it to start or to be seen to end. */
  device(row: number, isLatency: boolean, startNs: number, endNs: number): void;
  host(tid: number, startNs: number, endNs: number): void;
}

/** Follows commands back from `row` at `fromNs` to the enqueue that nothing held up; returns that command. */
function followDevice(
  timeline: Timeline,
  visit: PathVisitor,
  last: number,
  fromNs: number,
): [row: number, nowNs: number] {
  const { commands, times } = timeline.process;
  let nowNs = fromNs;
  let row = last;
  const stepBackTo = (timeNs: number, isLatency: boolean): void => {
    if (!(timeNs < nowNs)) return;
    visit.device(row, isLatency, timeNs, nowNs);
    nowNs = timeNs;
  };
  // The count bounds a walk among commands that all claim the same instant.
  for (let left = timeline.work.length; left > 0; left--) {
    stepBackTo(times.endNs[row], true);
    stepBackTo(times.startNs[row], false);
    const blocker = timeline.blocker(row);
    if (blocker < 0) break;
    row = blocker;
  }
  stepBackTo(commands.callStartNs[row], true);
  return [row, nowNs];
}

function lastThread({ host: { spans, runs } }: Timeline): number {
  let last = { tid: 0, endNs: Number.NEGATIVE_INFINITY };
  for (const { length, tid, endNs } of [runs, spans]) {
    for (let index = 0; index < length; index++)
      if (endNs[index] > last.endNs) last = { tid: tid[index], endNs: endNs[index] };
  }
  return last.tid;
}

export function walkCriticalPath(timeline: Timeline, visit: PathVisitor): void {
  const { spans } = timeline.host;
  let tid = lastThread(timeline);
  for (let nowNs = timeline.lifetimeNs; ; ) {
    const waits = timeline.waitsByThread.get(tid) ?? [];
    let position = countAtMost(waits.length, (index) => spans.endNs[waits[index]], nowNs) - 1;
    while (position >= 0 && timeline.releaser[waits[position]] < 0) position--;
    const fromNs = position < 0 ? 0 : spans.endNs[waits[position]];
    visit.host(tid, fromNs, nowNs);
    if (position < 0) return;
    const [row, enqueuedNs] = followDevice(timeline, visit, timeline.releaser[waits[position]], fromNs);
    tid = timeline.process.commands.tid[row];
    nowNs = Math.min(enqueuedNs, fromNs - 1e-3);
  }
}

/** Splits the host's part of the path into calls and the program's own code. */
function nameHostSteps(timeline: Timeline, steps: Steps, stretches: HostStretches): void {
  const { spans, runs } = timeline.host;
  const onPath = new Map<number, Intervals>();
  const paused = pausedTime(timeline.process);
  let [hostNs, pausedNs] = [0, 0];
  for (const [tid, times] of stretches) {
    const pairs = Array.from({ length: times.length / 2 }, (_, index) => times.length - 2 - index * 2);
    const intervals = Intervals.of(
      pairs,
      (at) => times[at],
      (at) => times[at + 1],
    );
    onPath.set(tid, intervals);
    hostNs += intervals.total;
    pausedNs += intervals.total + paused.total - intervals.union(paused).total;
  }
  const addCall = (name: string | null, ns: number): void => {
    steps.add("api", name, ns);
    hostNs -= ns;
  };
  for (const span of spans.where((role) => role !== Role.poll)) {
    const ns = onPath.get(spans.tid[span])?.covered(spans.startNs[span], spans.endNs[span]) ?? 0;
    if (ns >= 1) addCall(functionName(spans.functionId[span]), ns);
    if (ns >= 1) pausedNs -= Math.min(ns, paused.covered(spans.startNs[span], spans.endNs[span]));
  }
  for (let run = 0; run < runs.length; run++) {
    const [tid, startNs, endNs] = [runs.tid[run], runs.startNs[run], runs.endNs[run]];
    addCall(
      null,
      ((onPath.get(tid)?.covered(startNs, endNs) ?? 0) / (endNs - startNs || 1)) *
        (runs.launchNs[run] + runs.otherNs[run]),
    );
  }
  steps.add("paused", null, pausedNs);
  steps.add("host", null, hostNs - Math.max(0, pausedNs));
}

export function criticalPath(timeline: Timeline): PathStep[] {
  const steps = new Steps();
  const stretches: HostStretches = new Map();
  walkCriticalPath(timeline, {
    device(row, isLatency, startNs, endNs) {
      if (isLatency) steps.add("launch-latency", null, endNs - startNs);
      else steps.add(commandKindOf(timeline.process.commands.functionId[row]), timeline.nameOf(row), endNs - startNs);
    },
    host(tid, startNs, endNs) {
      if (!stretches.get(tid)?.push(startNs, endNs)) stretches.set(tid, [startNs, endNs]);
    },
  });
  nameHostSteps(timeline, steps, stretches);
  return steps.largestFirst();
}
