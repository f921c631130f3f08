import { Column } from "../../math/column.js";
import { rowsWhere } from "../../math/rows.js";
import type { Operation } from "../../model/commands/operation.js";
import type { Graph } from "../../model/graph/graph.js";
import { WhatIf } from "../../model/graph/what-if.js";
import type { HostSteps } from "../../model/host-steps.js";
import type { ProcessModel } from "../../model/process.js";
import { DirectionCode, Role } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
/** A transfer below this size costs its launch rather than its bytes. */
export const SMALL_BYTES = 65536;
const MOST_KERNELS_IN_A_ROUND_TRIP = 8;

/** When it happened, from the process's origin, and the call stack, of one typical case. */
export interface Example {
  startNs: number;
  stack: number;
  /** Where the case is a gap: the stack of the call before it. `stack` is that of the call after it. */
  previousStack?: number;
}

/** One process as the detectors see it: its graph, and the work and the steps of the chosen part. */
export class Scene {
  readonly process: ProcessModel;
  readonly graph: Graph;
  readonly work: Uint32Array;
  /** A fix that cuts less cannot be worth reporting for the present detector, so it is not played. */
  leastNs = 0;
  /** Some of the moments that the latest fix changed. */
  changedNs: number[] = [];
  private knownLaunches: { nextWait: Column; kernels: Column } | undefined;

  constructor(readonly part: ProcessPart) {
    this.graph = part.graph();
    this.process = this.graph.process;
    this.work = part.rowsAmong(this.graph.orders.work);
  }

  steps(role: Parameters<HostSteps["withRole"]>[0]): number[] {
    return this.process.host.withRole(role).filter((step) => this.part.holdsStep(step));
  }

  /** What the run would win if `fix` were applied. */
  saving(fix: (whatIf: WhatIf) => void, leastNs = this.leastNs): number {
    const whatIf = new WhatIf(this.graph);
    fix(whatIf);
    this.changedNs = whatIf.changedMoments();
    return whatIf.cutNs < leastNs ? 0 : Math.min(whatIf.savingNs(), this.part.during.total);
  }

  savingWithout(steps: number[]): number {
    return this.saving((whatIf) => {
      for (const step of steps) whatIf.shortenCall(step, this.process.host.durationNs(step));
    });
  }

  runningNs(rows: Uint32Array): number {
    let ns = 0;
    for (let position = 0; position < rows.length; position++) ns += this.graph.runningNs(rows[position]);
    return ns;
  }

  stepExample(step: number): Example {
    return { startNs: this.process.host.startNs.at(step), stack: this.process.host.stack.at(step) };
  }

  /** A command that was not timed shows little, so the last timed one like it stands in. */
  commandExample(wanted: number): Example {
    const { commands, times } = this.process;
    const { nameId, stack } = commands.operation(wanted);
    const isLike = (other: number): boolean =>
      commands.operation(other).nameId === nameId && commands.operation(other).stack === stack;
    const row = times.isTimed(wanted)
      ? wanted
      : (this.work.findLast((other) => other < wanted && times.isTimed(other) && isLike(other)) ?? wanted);
    return { startNs: commands.callStartNs.at(row) || times.startNs.at(row), stack };
  }

  /** The kernels that its thread enqueued since the wait before this one. */
  kernelsBefore(wait: number): number {
    return this.launches().kernels.at(wait);
  }

  /** A wait for one kernel, or for a few. */
  isRoundTrip(wait: number): boolean {
    return wait >= 0 && this.kernelsBefore(wait) > 0 && this.kernelsBefore(wait) <= MOST_KERNELS_IN_A_ROUND_TRIP;
  }

  /** The findings about latency divide the small work by this, so that no two claim the same command. */
  smallWork(isInRoundTrip: boolean): Uint32Array {
    const { nextWait } = this.launches();
    const { bytes } = this.process.commands;
    return rowsWhere(
      this.work,
      (row) => bytes.at(row) < SMALL_BYTES && this.isRoundTrip(nextWait.at(row)) === isInRoundTrip,
    );
  }

  largeTransfers(): Uint32Array {
    const { commands } = this.process;
    const crossesBus = ({ direction }: Operation) =>
      direction === DirectionCode.hostToDevice || direction === DirectionCode.deviceToHost;
    return rowsWhere(this.work, (row) => commands.bytes.at(row) >= SMALL_BYTES && crossesBus(commands.operation(row)));
  }

  private launches(): { nextWait: Column; kernels: Column } {
    if (this.knownLaunches) return this.knownLaunches;
    const { graph, work } = this;
    const { host } = this.process;
    const [nextWait, kernels] = [new Column(-1), new Column()];
    // By thread: its next wait, or none if it has no more.
    const waits = new Map<number, number>();
    for (let position = 0; position < work.length; position++) {
      const row = work[position];
      const step = graph.commandLinks.enqueuedIn.at(row);
      if (step < 0) continue;
      let wait = waits.get(host.tid.at(step)) ?? step;
      if (wait >= 0 && wait < step) wait = step;
      while (wait >= 0 && host.role(wait) !== Role.wait && !(host.isWait(wait) && host.isSpinning(wait)))
        wait = host.next.at(wait);
      waits.set(host.tid.at(step), wait);
      nextWait.set(row, wait);
      if (wait < 0) continue;
      // A wait for a large transfer is no round trip: the host has come for the data.
      if (!graph.isTransfer(row)) kernels.set(wait, kernels.at(wait) + 1);
      else if (wait === step && this.process.commands.bytes.at(row) >= SMALL_BYTES) kernels.set(wait, 0);
    }
    this.knownLaunches = { nextWait, kernels };
    return this.knownLaunches;
  }
}
