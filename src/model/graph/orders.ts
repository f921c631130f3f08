import { countAtMost, firstRows, groupRows, rowsBy, rowsWhere } from "../../math/rows.js";
import { LANE_STEP } from "../callbacks.js";
import type { ProcessModel } from "../process.js";
import { Role } from "../vocabulary.js";

/** How many of the commands that ended last are searched for a cause. */
const SEARCHED_COMMANDS = 8;

/** A moment in a thread, within or at the end of one of its steps. */
export interface HostMoment {
  step: number;
  timeNs: number;
}

/** Without those that give no work and wait for none, such as a driver's that release objects. They hold nothing up. */
function leadingThreads({ host, commands, userEvents }: ProcessModel): Set<number> {
  const threads = new Set(
    [...commands.operations.all, ...userEvents.values()]
      .map(({ tid }) => tid)
      .filter((tid) => host.firstSteps.has(tid)),
  );
  for (let step = 0; step < host.length && threads.size < host.firstSteps.size; step++) {
    const role = host.role(step);
    if (host.isWait(step) || role === Role.build || role === Role.startUp) threads.add(host.tid.at(step));
  }
  const all = [...host.firstSteps.keys()].map((lane) => lane % LANE_STEP);
  // The records of callbacks say what a thread with nothing else waited for.
  return new Set(threads.size > 0 ? [...threads, ...all.filter((tid) => !host.firstSteps.has(tid))] : all);
}

/** Callbacks after the last call count only if the process ended soon after them, and so had been waiting for them. */
function stepsBeforeEnd({ host, lifetimeNs }: ProcessModel, stepsByEnd: Uint32Array): number {
  const own = stepsByEnd.findLastIndex((step) => host.depth.at(step) === 0) + 1;
  const tailNs = (count: number): number => lifetimeNs - host.endNs.at(stepsByEnd[count - 1]);
  return own > 0 && tailNs(stepsByEnd.length) * 2 > tailNs(own) ? own : stepsByEnd.length;
}

/** A process's steps and its work, each in the order of their ends. No cause ends later than its effect. */
export class Orders {
  /** The rows of the kernels, transfers and replays that have a place in time, in the order of their enqueues. */
  readonly work: Uint32Array;
  readonly workByEnd: Uint32Array;
  /** The threads that are in the graph, and how many steps they have. */
  readonly threads: Set<number>;
  readonly steps: number;
  /** Null for a single thread, whose steps are in that order already. */
  private readonly stepsByEnd: Uint32Array | null;
  private stepsByThread: Map<number, Uint32Array> | undefined;
  private readonly threadHints = new Map<number, number>();
  private stepHint = 0;
  private workHint = 0;
  private readonly endOfStepAt: (position: number) => number;
  private readonly endOfWorkAt: (position: number) => number;

  constructor(private readonly process: ProcessModel) {
    const { commands, times, host, rows } = process;
    this.work = rowsWhere(rows, (row) => commands.operation(row).isWork && times.isPlaced(row));
    this.workByEnd = rowsBy(this.work, times.endNs);
    this.threads = leadingThreads(process);
    const leads = (step: number): boolean => this.threads.has(host.tid.at(step));
    this.stepsByEnd = host.firstSteps.size > 1 ? rowsBy(rowsWhere(firstRows(host.length), leads), host.endNs) : null;
    this.steps = this.stepsByEnd ? stepsBeforeEnd(process, this.stepsByEnd) : host.length;
    this.endOfStepAt = (position) => host.endNs.at(this.stepAt(position));
    this.endOfWorkAt = (position) => times.endNs.at(this.workByEnd[position]);
  }

  stepAt(position: number): number {
    return this.stepsByEnd ? this.stepsByEnd[position] : position;
  }

  stepsEndedBy(timeNs: number): number {
    this.stepHint = countAtMost(this.steps, this.endOfStepAt, timeNs, Math.min(this.stepHint, this.steps - 1));
    return this.stepHint;
  }

  /** The step that a thread was in, or else its next one; -1 for none. */
  stepAround(tid: number, timeNs: number): number {
    const { host } = this.process;
    let step = -1;
    if (this.stepsByEnd) {
      this.stepsByThread ??= groupRows(this.stepsByEnd.subarray(0, this.steps), (one) => host.tid.at(one));
      const own = this.stepsByThread.get(tid) ?? [];
      const hint = Math.min(this.threadHints.get(tid) ?? 0, own.length - 1);
      const ended = countAtMost(own.length, (position) => host.endNs.at(own[position]), timeNs - 1, hint);
      this.threadHints.set(tid, ended);
      step = own[ended] ?? -1;
    } else if (this.threads.has(tid)) step = this.stepsEndedBy(timeNs - 1);
    if (step < 0 || step >= host.length) return -1;
    // A callback ends before the call around it.
    const around = host.startNs.at(step) > timeNs ? host.callbacks.around.at(step) : -1;
    return around >= 0 ? around : step;
  }

  /** When a user event got its last status, or a thread made some other call, unless that is not known. */
  momentOf({ tid, timeNs, status = 0 }: { tid: number; timeNs: number; status?: number }): HostMoment | undefined {
    const { host } = this.process;
    const step = status > 0 ? -1 : this.stepAround(tid, timeNs);
    if (step < 0) return undefined;
    // The record may be stamped just after its call has returned.
    const previous = host.previous.at(step);
    return previous >= 0 && timeNs < host.startNs.at(step)
      ? { step: previous, timeNs: host.endNs.at(previous) }
      : { step, timeNs };
  }

  /** The work that ended last by `timeNs` and matches, among the few that ended last; -1 for none. */
  lastToEnd(timeNs: number, matches: (row: number) => boolean): number {
    const { workByEnd } = this;
    const ended = countAtMost(
      workByEnd.length,
      this.endOfWorkAt,
      timeNs,
      Math.min(this.workHint, workByEnd.length - 1),
    );
    this.workHint = ended;
    for (let position = ended - 1; position >= Math.max(0, ended - SEARCHED_COMMANDS); position--) {
      if (matches(workByEnd[position])) return workByEnd[position];
    }
    return -1;
  }
}
