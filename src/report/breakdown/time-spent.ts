// One walk along a process's critical path gives both answers. The path says what decided the run's length. The
// breakdown gives the device's busy time to the device, and the rest to what the path was in.

import { entryOf } from "../../math/arithmetic.js";
import type { Intervals } from "../../math/intervals.js";
import { firstRows, groupRows } from "../../math/rows.js";
import type { Operation } from "../../model/commands/operation.js";
import type { Graph } from "../../model/graph/graph.js";
import type { PathVisitor } from "../../model/graph/path.js";
import { walkCriticalPath } from "../../model/graph/path.js";
import { functionName, Role } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { Breakdown, PathStep } from "./rows.js";

type IdlePart = Exclude<keyof Breakdown, "kernelsNs" | "transfersNs">;

const partsByRole: Record<number, IdlePart | undefined> = {
  [Role.build]: "buildNs",
  [Role.startUp]: "startUpNs",
  [Role.launch]: "launchLatencyNs",
  [Role.profiler]: "profilerNs",
  [Role.entry]: "launchLatencyNs",
};

/** For a step other than a run, while nothing runs on a device. */
function partOf(graph: Graph, step: number): IdlePart {
  const { host } = graph.process;
  if (host.role(step) === Role.poll && !host.isSpinning(step)) return "hostNs";
  const isForWork = host.isWait(step) && graph.hostLinks.awaited.at(step) >= 0 && !graph.isBlindWait(step);
  return isForWork ? "launchLatencyNs" : (partsByRole[host.role(step)] ?? "otherApiNs");
}

/** While the path is in a thread's own code, other threads may be in calls. Each layer takes in those before it. */
function layersOf(graph: Graph): [IdlePart, Intervals][] {
  const { host, coverage } = graph.process;
  const layers: [IdlePart, Intervals][] = [];
  const add = (part: IdlePart, time: Intervals): void => {
    if (time.length > 0) layers.push([part, time.union(layers.at(-1)?.[1] ?? graph.busy)]);
  };
  const partInAnyThread = (step: number): IdlePart => {
    if (host.role(step) !== Role.run)
      return host.isWait(step) && graph.hostLinks.releaser(step) < 0 ? "hostNs" : partOf(graph, step);
    const [betweenNs, otherNs] = [host.betweenNs.at(step), host.otherNs.at(step)];
    return betweenNs * 2 > host.durationNs(step)
      ? "hostNs"
      : otherNs * 2 > host.durationNs(step) - betweenNs
        ? "otherApiNs"
        : "launchLatencyNs";
  };
  // A wait is latency only once its command was free to start, and the callback that held it has returned.
  const fromNs = (step: number): number => {
    const releaser = graph.hostLinks.releaser(step);
    const exit = host.isWait(step) ? (graph.callbackLinks?.heldBy.at(step) ?? -1) : -1;
    return Math.max(
      host.startNs.at(step),
      exit < 0 ? 0 : host.endNs.at(exit),
      releaser < 0 ? 0 : graph.commandLinks.hostReadyNs(releaser) || 0,
    );
  };
  if (graph.orders.threads.size > 1) {
    const parts = ["buildNs", "startUpNs", "launchLatencyNs", "otherApiNs", "profilerNs"] as const;
    const steps = groupRows(firstRows(host.length), (step) =>
      (parts as readonly string[]).indexOf(partInAnyThread(step)),
    );
    for (const [index, part] of parts.entries()) add(part, graph.timeInSteps(steps.get(index) ?? [], fromNs));
  }
  add("pausedNs", coverage.paused);
  return layers;
}

export class TimeSpent implements PathVisitor {
  readonly parts: Required<Breakdown>;
  /** Of `parts.hostNs`. */
  blockedNs = 0;
  readonly commandSteps = new Map<Operation, PathStep>();
  /** By function id. */
  private readonly callSteps = new Map<number, PathStep>();
  private readonly unnamed = {
    latency: stepOf("launch-latency"),
    calls: stepOf("api"),
    host: stepOf("host"),
    profiler: stepOf("profiler"),
    paused: stepOf("paused"),
  };
  private readonly graph: Graph;
  private readonly layers: [IdlePart, Intervals][];

  constructor(part: ProcessPart) {
    const graph = part.graph();
    const [kernelsNs, busyNs] = [graph.kernels, graph.busy].map((time) => time.overlap(part.during));
    const idle = { buildNs: 0, startUpNs: 0, launchLatencyNs: 0, otherApiNs: 0, profilerNs: 0, hostNs: 0 };
    this.parts = { kernelsNs, transfersNs: busyNs - kernelsNs, ...idle, pausedNs: 0 };
    this.graph = graph;
    this.layers = layersOf(graph);
    walkCriticalPath(graph, part.cut ? clippedTo(part.during, this) : this);
  }

  steps(): PathStep[] {
    return [...this.commandSteps.values(), ...this.callSteps.values(), ...Object.values(this.unnamed)];
  }

  command(row: number, startNs: number, endNs: number): void {
    const operation = this.graph.process.commands.operation(row);
    addTo(this.commandSteps.get(operation) ?? this.newCommandStep(operation), endNs - startNs);
  }

  latency(_: number, startNs: number, endNs: number): void {
    addTo(this.unnamed.latency, endNs - startNs);
    this.parts.launchLatencyNs += this.idleNs(startNs, endNs);
  }

  call(step: number, startNs: number, endNs: number): void {
    const { host } = this.graph.process;
    if (host.role(step) === Role.run) {
      this.run(step, startNs, endNs);
      return;
    }
    const part = partOf(this.graph, step);
    const functionId = host.functionId(step);
    if (part === "hostNs") {
      this.ownCode(host.tid.at(step), startNs, endNs);
      return;
    }
    addTo(
      part === "profilerNs"
        ? this.unnamed.profiler
        : host.role(step) === Role.entry
          ? this.unnamed.latency
          : entryOf(this.callSteps, functionId, () => stepOf("api", functionName(functionId))),
      endNs - startNs,
    );
    this.parts[part] += this.idleNs(startNs, endNs);
  }

  ownCode(tid: number, startNs: number, endNs: number): void {
    const pausedNs = this.graph.process.coverage.paused.covered(startNs, endNs);
    addTo(this.unnamed.paused, pausedNs);
    addTo(this.unnamed.host, endNs - startNs - pausedNs);
    let coveredNs = this.graph.busy.covered(startNs, endNs);
    for (let layer = 0; layer < this.layers.length; layer++) {
      const withLayerNs = this.layers[layer][1].covered(startNs, endNs);
      this.parts[this.layers[layer][0]] += withLayerNs - coveredNs;
      coveredNs = withLayerNs;
    }
    const idleNs = endNs - startNs - coveredNs;
    this.parts.hostNs += idleNs;
    if (idleNs > 0) this.blockedNs += idleNs * this.graph.process.blocked.shareOf(tid, startNs, endNs);
  }

  /** Short calls are taken as evenly spread over their run. */
  private run(step: number, startNs: number, endNs: number): void {
    const { host } = this.graph.process;
    const runNs = host.durationNs(step);
    const idleNs = this.idleNs(startNs, endNs);
    const betweenShare = host.betweenNs.at(step) / runNs;
    const otherShare = host.otherNs.at(step) / runNs;
    const profilerShare = host.profilerNs.at(step) / runNs;
    addTo(this.unnamed.profiler, (endNs - startNs) * profilerShare);
    this.parts.profilerNs += idleNs * profilerShare;
    addTo(this.unnamed.host, (endNs - startNs) * betweenShare);
    addTo(this.unnamed.calls, (endNs - startNs) * (1 - betweenShare - profilerShare));
    this.parts.hostNs += idleNs * betweenShare;
    this.parts.otherApiNs += idleNs * otherShare;
    this.parts.launchLatencyNs += idleNs * Math.max(0, 1 - betweenShare - otherShare - profilerShare);
  }

  private idleNs(startNs: number, endNs: number): number {
    return endNs - startNs - this.graph.busy.covered(startNs, endNs);
  }

  private newCommandStep(operation: Operation): PathStep {
    return entryOf(this.commandSteps, operation, () => stepOf(operation.kind, operation.name));
  }
}

export function stepOf(kind: PathStep["kind"], name: string | null = null): PathStep {
  return { kind, name, count: 0, totalNs: 0 };
}

function addTo(step: PathStep, ns: number): void {
  if (!(ns > 0)) return;
  step.count++;
  step.totalNs += ns;
}

function clippedTo(during: Intervals, visitor: PathVisitor): PathVisitor {
  const clipped = (kind: keyof PathVisitor) => (subject: number, startNs: number, endNs: number) => {
    if (during.covered(startNs, endNs) > 0)
      for (const piece of during.inside(startNs, endNs)) visitor[kind](subject, ...piece);
  };
  return {
    command: clipped("command"),
    latency: clipped("latency"),
    call: clipped("call"),
    ownCode: clipped("ownCode"),
  };
}

const known = new WeakMap<ProcessPart, TimeSpent>();

/** The findings ask too, and share the one walk. */
export function timeSpentIn(part: ProcessPart): TimeSpent {
  const spent = known.get(part) ?? new TimeSpent(part);
  known.set(part, spent);
  return spent;
}
