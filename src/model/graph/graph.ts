// One process's calls and commands, linked by what waited for what. Times count from the process's origin.

import { countAtMost, Intervals } from "../../math/intervals.js";
import { rowsBy, rowsWhere } from "../../math/rows.js";
import { commandName, occupiesDevice } from "../../report/commands/topic.js";
import { Outcome } from "../commands/table.js";
import { Role } from "../function-roles.js";
import type { HostActivity } from "../host-steps.js";
import type { ProcessModel } from "../process.js";
import { CommandFlag, commandKindOf, functionName } from "../vocabulary.js";

/** A loop that polls this often is spinning; a slower one leaves the thread to other work. */
const SPINNING_POLL_NS = 5000;
/** How many of the commands that ended last are searched for the one that a wait was for. */
const RELEASE_SEARCH = 8;

export class Timeline {
  /** The timed kernels, transfers and replays: in order of their enqueues, and of their ends. */
  readonly work: Uint32Array;
  readonly workByEnd: Uint32Array;
  /** By row: the last to end of the commands that it had to follow; -1 for none. */
  readonly gate: Int32Array;
  /** Blocking calls and spinning loops, as spans: all, and each thread's in order. */
  readonly waits: number[];
  readonly waitsByThread = new Map<number, number[]>();
  /** By span: the command whose end let it return; -1 if none ended while it waited. */
  readonly releaser: Int32Array;
  /** By span: the command that a blocking enqueue itself made; -1 for none. */
  readonly ownCommand: Int32Array;
  /** By row: the first wait of its thread that ends after its enqueue; -1 for none. */
  readonly nextWait: Int32Array;
  readonly kernels: Intervals;
  readonly transfers: Intervals;
  /** When a command without times may have been running. */
  readonly unknown: Intervals;
  /** When a command waited for a user event. */
  readonly held: Intervals;
  readonly untimedWork: number;
  readonly lifetimeNs: number;

  constructor(
    readonly process: ProcessModel,
    readonly host: HostActivity,
  ) {
    const { commands, times, lifetimeNs } = process;
    this.lifetimeNs = lifetimeNs;
    const rows = rowsWhere(commands.rowsInOrder(), (row) => times.outcome[row] !== Outcome.absent);
    const isWork = (row: number): boolean =>
      occupiesDevice(commands.functionId[row], (commands.flags[row] & CommandFlag.unrolled) !== 0);
    this.work = rowsWhere(rows, (row) => times.outcome[row] === Outcome.timed && isWork(row));
    this.workByEnd = rowsBy(this.work, times.endNs);
    [this.kernels, this.transfers] = this.occupancy(this.work);

    const untimed = rowsWhere(rows, (row) => times.outcome[row] === Outcome.untimed && isWork(row));
    this.untimedWork = untimed.length;
    const unfinished = rowsWhere(rows, (row) => times.outcome[row] === Outcome.unfinished && isWork(row));
    const from = (row: number): number => commands.callStartNs[row] || 0;
    const until = (row: number): number => commands.seenNs[row] || lifetimeNs;
    this.unknown = Intervals.of(untimed, from, until).union(Intervals.of(unfinished, from, until));
    this.held = Intervals.of(
      rowsWhere(rows, (row) => this.heldUntil(row) > 0),
      from,
      (row) => this.heldUntil(row),
    );

    this.gate = this.findGates(rows);
    this.waits = host.spans.where((role, span) => role === Role.wait || this.isSpinning(span));
    for (const span of this.waits) {
      const tid = host.spans.tid[span];
      if (!this.waitsByThread.get(tid)?.push(span)) this.waitsByThread.set(tid, [span]);
    }
    this.releaser = new Int32Array(host.spans.length).fill(-1);
    this.ownCommand = new Int32Array(host.spans.length).fill(-1);
    this.nextWait = new Int32Array(commands.length).fill(-1);
    this.linkWaits();
  }

  nameOf(row: number): string {
    return commandName(this.process, this.process.commands.functionId[row], this.process.commands.name[row]);
  }

  isTransfer(row: number): boolean {
    return commandKindOf(this.process.commands.functionId[row]) === "transfer";
  }

  runningNs(row: number): number {
    return this.process.times.endNs[row] - this.process.times.startNs[row];
  }

  enqueueNs(row: number): number {
    return this.process.commands.callEndNs[row] - this.process.commands.callStartNs[row] || 0;
  }

  /** Whether most of a span lies in these intervals. */
  liesIn(intervals: Intervals, span: number): boolean {
    const { spans } = this.host;
    return intervals.covered(spans.startNs[span], spans.endNs[span]) * 2 > spans.durationNs(span);
  }

  timeIn(some: number[]): Intervals {
    const { startNs, endNs } = this.host.spans;
    return Intervals.of(
      some,
      (span) => startNs[span],
      (span) => endNs[span],
    );
  }

  isSpinning(span: number): boolean {
    return this.host.spans.durationNs(span) < (this.host.pollCounts.get(span) ?? 0) * SPINNING_POLL_NS;
  }

  /** When these rows had a kernel running, and when a transfer. */
  occupancy(rows: Uint32Array): [kernels: Intervals, transfers: Intervals] {
    const { startNs, endNs } = this.process.times;
    const running = (transfers: boolean): Intervals =>
      Intervals.of(
        rowsWhere(rows, (row) => this.isTransfer(row) === transfers),
        (row) => startNs[row],
        (row) => endNs[row],
      );
    return [running(false), running(true)];
  }

  /** The work that ended last by `timeNs` and matches, among the few that ended last; -1 for none. */
  lastToEnd(timeNs: number, matches: (row: number) => boolean): number {
    const { endNs } = this.process.times;
    const ended = countAtMost(this.workByEnd.length, (index) => endNs[this.workByEnd[index]], timeNs);
    for (let index = ended - 1; index >= Math.max(0, ended - RELEASE_SEARCH); index--) {
      if (matches(this.workByEnd[index])) return this.workByEnd[index];
    }
    return -1;
  }

  /** What kept a command from starting sooner: its gate, or other work on its device. -1 if only its enqueue did. */
  blocker(row: number): number {
    const { commands, times } = this.process;
    const rival = this.lastToEnd(
      times.startNs[row],
      (other) => other !== row && commands.device[other] === commands.device[row],
    );
    const gate = this.gate[row];
    const last = rival >= 0 && !(times.endNs[gate] >= times.endNs[rival]) ? rival : gate;
    return last >= 0 && times.endNs[last] > commands.callStartNs[row] ? last : -1;
  }

  /** When the last user event of its wait list was set; 0 if it has none. */
  heldUntil(row: number): number {
    const { commands, userEvents } = this.process;
    if (commands.waitCount[row] === 0 || userEvents.size === 0) return 0;
    return commands.waitList(row).reduce((latest, id) => Math.max(latest, userEvents.get(id)?.ns ?? 0), 0);
  }

  /** Markers and barriers take no time of their own, so each passes on the gate that it had. */
  private findGates(rows: Uint32Array): Int32Array {
    const { commands, times } = this.process;
    const gates = new Int32Array(commands.length).fill(-1);
    const isWork = new Uint8Array(commands.length);
    for (const row of this.work) isWork[row] = 1;
    const later = (gate: number, other: number): number => {
      const candidate = other < 0 || isWork[other] ? other : gates[other];
      return candidate >= 0 && !(times.endNs[gate] >= times.endNs[candidate]) ? candidate : gate;
    };
    const queues = new Map<number, { latest: number; barrier: number }>();
    for (const row of rows) {
      const queue = queues.get(commands.queue[row]) ?? { latest: -1, barrier: -1 };
      queues.set(commands.queue[row], queue);
      const isSync = commandKindOf(commands.functionId[row]) === "sync";
      const followsAll = !(commands.flags[row] & CommandFlag.outOfOrder) || (isSync && commands.waitCount[row] === 0);
      let gate = followsAll ? queue.latest : queue.barrier;
      if (commands.waitCount[row] > 0) for (const id of commands.waitList(row)) gate = later(gate, commands.find(id));
      gates[row] = gate;
      queue.latest = later(later(queue.latest, gate), row);
      if (isSync && functionName(commands.functionId[row]).includes("Barrier")) queue.barrier = gate;
    }
    return gates;
  }

  private linkWaits(): void {
    const { commands, times } = this.process;
    const { spans } = this.host;
    const positions = new Map<number, number>();
    for (const row of this.work) {
      const waits = this.waitsByThread.get(commands.tid[row]) ?? [];
      let position = positions.get(commands.tid[row]) ?? 0;
      while (position < waits.length && spans.endNs[waits[position]] <= commands.callStartNs[row]) position++;
      positions.set(commands.tid[row], position);
      const span = waits[position] ?? -1;
      this.nextWait[row] = span;
      if (span >= 0 && spans.startNs[span] === commands.callStartNs[row]) this.ownCommand[span] = row;
    }
    for (const span of this.waits) {
      // Durations are rounded, so the same instant can differ by a fraction.
      const endNs = spans.endNs[span] + 1;
      const own = this.ownCommand[span];
      let row = own >= 0 && times.endNs[own] <= endNs ? own : -1;
      if (row < 0) row = this.lastToEnd(endNs, (other) => Math.abs(commands.seenNs[other] - endNs) < 2);
      if (row < 0) row = this.lastToEnd(endNs, (other) => commands.seenNs[other] > endNs - 2);
      if (row >= 0 && times.endNs[row] > spans.startNs[span]) this.releaser[span] = row;
    }
  }
}
