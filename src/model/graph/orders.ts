import { countAtMost, firstRows, rowsBy, rowsWhere } from "../../math/rows.js";
import type { ProcessModel } from "../process.js";
import type { UserEventState } from "../process-records.js";

/** How many of the commands that ended last are searched for a cause. */
const SEARCHED_COMMANDS = 8;

/** A moment in a thread, within or at the end of one of its steps. */
export interface HostMoment {
  step: number;
  timeNs: number;
}

/** A process's steps and its work, each in the order of their ends. No cause ends later than its effect. */
export class Orders {
  /** The rows of the kernels, transfers and replays that have a place in time, in the order of their enqueues. */
  readonly work: Uint32Array;
  readonly workByEnd: Uint32Array;
  /** Null for a single thread, whose steps are in that order already. */
  private readonly stepsByEnd: Uint32Array | null;
  private stepHint = 0;
  private workHint = 0;
  private readonly endOfStepAt: (position: number) => number;
  private readonly endOfWorkAt: (position: number) => number;

  constructor(private readonly process: ProcessModel) {
    const { commands, times, host, rows } = process;
    this.work = rowsWhere(rows, (row) => commands.operation(row).isWork && times.isPlaced(row));
    this.workByEnd = rowsBy(this.work, times.endNs);
    this.stepsByEnd = host.firstSteps.size > 1 ? rowsBy(firstRows(host.length), host.endNs) : null;
    this.endOfStepAt = (position) => host.endNs.at(this.stepAt(position));
    this.endOfWorkAt = (position) => times.endNs.at(this.workByEnd[position]);
  }

  stepAt(position: number): number {
    return this.stepsByEnd ? this.stepsByEnd[position] : position;
  }

  stepsEndedBy(timeNs: number): number {
    const { length } = this.process.host;
    this.stepHint = countAtMost(length, this.endOfStepAt, timeNs, Math.min(this.stepHint, length - 1));
    return this.stepHint;
  }

  /** The step that a thread was in, or else its next one; -1 for none. */
  stepAround(tid: number, timeNs: number): number {
    const { host } = this.process;
    for (let position = this.stepsEndedBy(timeNs - 1); position < host.length; position++) {
      if (host.tid.at(this.stepAt(position)) === tid) return this.stepAt(position);
    }
    return -1;
  }

  /** When a user event got its last status, unless that is not known. */
  momentOf({ tid, timeNs, status }: UserEventState): HostMoment | undefined {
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
