import { CommandFlag, StageCode } from "../../format/generated/layout.js";
import { entryOf } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import type { ProcessModel } from "../process.js";
import { hasTrait, Role } from "../vocabulary.js";
import type { HostMoment, Orders } from "./orders.js";

/** A driver may hold commands back until a flush or a wait. It has then sat on them for at least this long, */
const HELD_BACK_NS = 100_000;
/** and submits them within this time of that call. */
const FLUSH_NS = 1e6;

interface QueueState {
  /** The work that ends last, and the work that its latest barrier waits for; -1 for none. */
  latest: number;
  barrier: number;
  /** The user event that its latest marker or barrier waits for. */
  hold: HostMoment | undefined;
}

const laterMoment = (one: HostMoment | undefined, other: HostMoment | undefined) =>
  other && !(one && one.timeNs >= other.timeNs) ? other : one;

/** What each command had to wait for. The columns go by row, and -1 is for none. */
export class CommandLinks {
  /** The step that enqueued it. */
  readonly enqueuedIn = new Column(-1);
  /** The last to end of the work that its queue's order and its wait list made it follow. */
  readonly gate = new Column(-1);
  /** The work before it in its queue, where that is not the gate. */
  readonly queued = new Column(-1);
  /** The work that its device ended last before it began, where that is later than the gate. */
  readonly rival = new Column(-1);
  /** Where the host let it go later than its enqueue: by a user event, a flush, a wait or a callback's return. */
  readonly releases = new Map<number, HostMoment>();

  constructor(
    private readonly process: ProcessModel,
    private readonly orders: Orders,
  ) {
    this.linkEnqueues();
    this.linkGates();
    if (process.queues.size > 1 || [...process.queues.values()][0]?.outOfOrder) this.linkRivals();
  }

  /** When the host had done its part. */
  hostReadyNs(row: number): number {
    const release = this.releases.size > 0 ? this.releases.get(row) : undefined;
    return release ? release.timeNs : this.process.commands.callStartNs.at(row);
  }

  /** The work whose end let a command start; -1 if the host did. */
  blocker(row: number): number {
    const rival = this.rival.at(row);
    const last = rival >= 0 ? rival : this.gate.at(row);
    return last >= 0 && this.process.times.endNs.at(last) > this.hostReadyNs(row) ? last : -1;
  }

  /** How long it took to start once nothing held it up. */
  delayNs(row: number): number {
    const { times } = this.process;
    const blocker = this.blocker(row);
    const delayNs = times.startNs.at(row) - (blocker < 0 ? this.hostReadyNs(row) : times.endNs.at(blocker));
    return Math.max(0, delayNs) || 0;
  }

  private linkEnqueues(): void {
    const { commands, host, times } = this.process;
    const { work } = this.orders;
    const latestSteps = new Map(host.firstSteps);
    const callbacks = host.callbacks.isEmpty ? null : host.callbacks;
    let [latestLane, step] = [-1, -1];
    for (let position = 0; position < work.length; position++) {
      const row = work[position];
      const { tid } = commands.operation(row);
      const callEndNs = commands.callStartNs.at(row) + commands.callNs.at(row);
      const lane = callbacks ? callbacks.laneOf(tid, commands.callStartNs.at(row), callEndNs) : tid;
      if (lane !== latestLane) {
        latestSteps.set(latestLane, step);
        latestLane = lane;
        step = latestSteps.get(lane) ?? -1;
      }
      while (step >= 0 && host.endNs.at(step) < callEndNs) step = host.next.at(step);
      if (step < 0 || Number.isNaN(callEndNs)) continue;
      this.enqueuedIn.set(row, step);
      if (times.startNs.at(row) - callEndNs > HELD_BACK_NS) this.linkFlush(row, step, callEndNs);
    }
  }

  /** A command that was submitted just as its thread came back from its own code had been held back. */
  private linkFlush(row: number, enqueueStep: number, callEndNs: number): void {
    const { host, times } = this.process;
    const submitNs = times.startNs.at(row) - (times.stageNs(row, StageCode.submitted) || 0);
    if (submitNs - callEndNs < HELD_BACK_NS) return;
    const step = this.orders.stepAround(host.tid.at(enqueueStep), submitNs - HELD_BACK_NS);
    for (let next = step, left = 3; next >= 0 && left > 0; next = host.next.at(next), left--) {
      const timeNs = host.startNs.at(next);
      if (timeNs > submitNs || host.role(next) === Role.entry) return;
      const isAfterGap =
        timeNs > callEndNs && timeNs - host.endNs.at(host.previous.at(next)) > (submitNs - callEndNs) / 2;
      if (isAfterGap && submitNs - timeNs < FLUSH_NS) this.releases.set(row, { step: next, timeNs });
    }
  }

  /** Markers, barriers and untimed commands have no times to go by, so each passes on what it waited for. */
  private linkGates(): void {
    const { commands, times, userEvents } = this.process;
    const isWork = (row: number): boolean => commands.operation(row).isWork && times.isPlaced(row);
    const later = (one: number, other: number): number =>
      other >= 0 && other !== one && (one < 0 || times.endNs.at(other) >= times.endNs.at(one)) ? other : one;
    const queues = new Map<number, QueueState>();
    const newQueue = (): QueueState => ({ latest: -1, barrier: -1, hold: undefined });
    const rows = commands.rowsInOrder();
    for (let position = 0; position < rows.length; position++) {
      const row = rows[position];
      const operation = commands.operation(row);
      const queue = entryOf(queues, operation.queue, newQueue);
      const waits = commands.waitList(row);
      const isInOrder = !operation.has(CommandFlag.outOfOrder);
      const queued = isInOrder || (operation.kind === "sync" && waits.length === 0) ? queue.latest : queue.barrier;
      let gate = queued;
      let hold = queue.hold;
      for (let at = 0; at < waits.length; at++) {
        const other = commands.find(waits[at]);
        const event = userEvents.get(waits[at]);
        if (event) hold = laterMoment(hold, this.orders.momentOf(event));
        else if (other >= 0 && isWork(other)) gate = later(gate, other);
        else if (other >= 0)
          [gate, hold] = [later(gate, this.gate.at(other)), laterMoment(hold, this.releases.get(other))];
      }
      this.gate.set(row, gate);
      if (gate !== queued) this.queued.set(row, queued);
      const isHeld = hold && hold.timeNs > this.hostReadyNs(row) && !(hold.timeNs > times.endNs.at(row));
      if (hold && isHeld) this.releases.set(row, hold);
      if (isWork(row)) {
        queue.latest = isInOrder ? row : later(queue.latest, row);
        continue;
      }
      queue.latest = later(queue.latest, gate);
      if (isInOrder || hasTrait(operation.functionId, "barrier")) Object.assign(queue, { barrier: gate, hold });
    }
  }

  private linkRivals(): void {
    const { commands, times } = this.process;
    let [row, device] = [0, 0];
    const isRival = (other: number): boolean =>
      other !== row && commands.operation(other).device === device && !commands.operation(other).isTimedByCall;
    for (row of this.orders.work) {
      device = commands.operation(row).device;
      const rival = this.orders.lastToEnd(times.startNs.at(row), isRival);
      const gate = this.gate.at(row);
      if (rival >= 0 && (gate < 0 || times.endNs.at(rival) > times.endNs.at(gate))) this.rival.set(row, rival);
    }
  }
}
