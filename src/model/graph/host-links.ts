import { Column } from "../../math/column.js";
import type { ProcessModel } from "../process.js";
import { Role } from "../vocabulary.js";
import type { CommandLinks } from "./command-links.js";
import type { HostMoment, Orders } from "./orders.js";

/** A shorter stretch without calls is the thread's own code. A longer one may be a wait for another thread. */
const SHORTEST_HANDOVER_NS = 200_000;
/** The other thread must have gone quiet in this last share of the stretch. */
const HANDOVER_SHARE = 0.1;
/** Where only timing tells what a wait was for, work that ended longer before its return is not taken for it. */
const LONGEST_WAKING_NS = 5e6;
/** A thread that a callback has woken may go on for this many steps before the callback returns. */
const STEPS_BEFORE_RETURN = 8;

/** What each thread had to wait for. The columns go by step, and -1 is for none. */
export class HostLinks {
  /** The last to end of the work that a wait covers. It may have ended before the wait began. */
  readonly awaited = new Column(-1);
  /** By row: the wait that also covers this work, where no link between commands says so. */
  readonly alsoAwaitedBy = new Column(-1);
  /** The step of another thread that let this one go on, before it or inside it, and when. */
  readonly waker = new Column(-1);
  readonly wokenNs = new Column();
  private readonly enqueuers: Set<number>;

  constructor(
    private readonly process: ProcessModel,
    private readonly orders: Orders,
    private readonly links: CommandLinks,
  ) {
    this.enqueuers = new Set(process.commands.operations.all.map(({ tid }) => tid));
    this.linkSeenWork();
    const { host } = process;
    for (let position = 0; position < orders.steps; position++) {
      const step = orders.stepAt(position);
      if (host.isWait(step) && this.awaited.at(step) < 0) this.awaited.set(step, this.workBehind(step));
      if (orders.threads.size > 1 && host.role(step) !== Role.entry) this.linkThreads(step);
    }
  }

  /** The work whose end let a wait return; -1 if none ended while it waited. */
  releaser(step: number): number {
    const row = this.awaited.at(step);
    return row >= 0 && this.process.times.endNs.at(row) > this.process.host.startNs.at(step) ? row : -1;
  }

  /** When the thread's own code before a step began: after its previous step, or when another thread woke it. */
  ownCodeFromNs(step: number): number {
    const { host } = this.process;
    if (host.role(step) === Role.entry) return host.startNs.at(step);
    if (this.waker.at(step) >= 0 && this.wokenNs.at(step) <= host.startNs.at(step)) return this.wokenNs.at(step);
    return host.previous.at(step) < 0 ? 0 : host.endNs.at(host.previous.at(step));
  }

  /** The capture notes a command as seen at the very end of the wait that showed it to be over. */
  private linkSeenWork(): void {
    const { commands, host, queues } = this.process;
    const { orders } = this;
    const { workByEnd } = orders;
    let [latestSeenNs, step] = [Number.NaN, -1];
    for (let position = 0; position < workByEnd.length; position++) {
      const row = workByEnd[position];
      const seenNs = commands.seenNs.at(row);
      if (seenNs !== latestSeenNs) step = this.waitEndingAt(seenNs);
      latestSeenNs = seenNs;
      if (step < 0) continue;
      // It also reads what happens to have finished in other queues.
      const object = host.object.at(step);
      if (object !== commands.operation(row).queue && queues.has(object)) continue;
      const earlier = this.awaited.at(step);
      if (earlier >= 0 && earlier !== this.links.gate.at(row)) this.alsoAwaitedBy.set(earlier, step);
      this.awaited.set(step, row);
    }
  }

  /** Starts and lengths are rounded apart, so the same instant can differ by a nanosecond. */
  private waitEndingAt(timeNs: number): number {
    const { host } = this.process;
    for (let position = this.orders.stepsEndedBy(timeNs + 1) - 1; position >= 0; position--) {
      const step = this.orders.stepAt(position);
      if (host.endNs.at(step) < timeNs - 1) break;
      if (host.isWait(step)) return step;
    }
    return -1;
  }

  /** For a wait whose commands were read elsewhere, as in a callback or an earlier call. */
  private workBehind(step: number): number {
    const { commands, times, host, queues, userEvents } = this.process;
    const object = host.object.at(step);
    const startNs = host.startNs.at(step);
    const endNs = host.endNs.at(step) + 1;
    if (userEvents.has(object)) return -1;
    const own = object ? commands.find(object) : -1;
    if (own >= 0) {
      const row = commands.operation(own).isWork ? own : this.links.gate.at(own);
      return row >= 0 && times.endNs.at(row) <= endNs ? row : -1;
    }
    return this.orders.lastToEnd(
      endNs,
      queues.has(object)
        ? (row) => commands.operation(row).queue === object && commands.callStartNs.at(row) <= startNs
        : (row) =>
            times.endNs.at(row) > Math.max(startNs, endNs - LONGEST_WAKING_NS) && commands.seenNs.at(row) > startNs,
    );
  }

  /** Locks and joins leave no record, so a handover is told by its timing. */
  private linkThreads(step: number): void {
    const { host, userEvents } = this.process;
    const previous = host.previous.at(step);
    const startNs = host.startNs.at(step);
    const endNs = host.endNs.at(step);
    const event = host.isWait(step) && this.releaser(step) < 0 ? userEvents.get(host.object.at(step)) : undefined;
    const set = event && this.orders.momentOf(event);
    if (set && set.timeNs > startNs && set.timeNs <= endNs && set.step !== step) {
      this.wake(step, set);
      return;
    }
    if (host.isWait(step) && this.awaited.at(step) < 0 && this.linkOnlooker(step)) return;
    const gapNs = previous < 0 ? startNs : startNs - host.endNs.at(previous);
    const ended = previous < 0 || gapNs >= SHORTEST_HANDOVER_NS ? this.orders.stepsEndedBy(startNs - 1) : 0;
    if (ended === 0) return;
    const other = this.orders.stepAt(ended - 1);
    if (previous >= 0 && !host.callbacks.isEmpty && (this.linkCallback(step, ended) || host.depth.at(other) > 0))
      return;
    const [timeNs, next] = [host.endNs.at(other), host.next.at(other)];
    const hasGoneQuiet = startNs - timeNs <= gapNs * HANDOVER_SHARE && (next < 0 || host.startNs.at(next) > endNs);
    if (previous < 0 || (other !== previous && hasGoneQuiet)) this.wake(step, { step: other, timeNs });
  }

  /** A thread that enqueues nothing can only be waiting for what another did, such as the last call during the wait. */
  private linkOnlooker(wait: number): boolean {
    const { host } = this.process;
    const tid = host.tid.at(wait);
    const ended = this.enqueuers.has(tid) ? 0 : this.orders.stepsEndedBy(host.endNs.at(wait) - 1);
    if (ended === 0) return false;
    const other = this.orders.stepAt(ended - 1);
    if (host.tid.at(other) === tid || host.endNs.at(other) <= host.startNs.at(wait)) return false;
    this.wake(wait, { step: other, timeNs: host.endNs.at(other) });
    return true;
  }

  /** A callback wakes a thread with its last words, so that thread goes on about when the callback returns. */
  private linkCallback(step: number, ended: number): boolean {
    const { orders } = this;
    const { host } = this.process;
    const [fromNs, startNs] = [host.endNs.at(host.previous.at(step)), host.startNs.at(step)];
    // Among many callbacks, some always end just then by chance.
    const rivals = Math.max(1, (ended - orders.stepsEndedBy(fromNs)) / 2);
    const lastNs = (startNs - fromNs) * HANDOVER_SHARE;
    // A thread that ran meanwhile can only have been spinning, and then goes on at once.
    const wasBlocked = this.process.blocked.shareOf(host.tid.at(step), fromNs, startNs) > 0.5;
    const nearNs = wasBlocked ? Math.min(LONGEST_WAKING_NS, lastNs) : Math.min(SHORTEST_HANDOVER_NS, lastNs / rivals);
    for (let position = ended - 1; position < Math.min(orders.steps, ended + STEPS_BEFORE_RETURN); position++) {
      const other = orders.stepAt(position);
      const timeNs = host.endNs.at(other);
      if (host.depth.at(other) === 0 || host.tid.at(other) === host.tid.at(step)) continue;
      const isLeaving = host.role(other) === Role.exit && host.endNs.at(host.previous.at(other)) < startNs;
      if (Math.abs(timeNs - startNs) > nearNs || (timeNs >= startNs && !isLeaving)) continue;
      this.wake(step, { step: other, timeNs: Math.min(timeNs, startNs) });
      return true;
    }
    return false;
  }

  private wake(step: number, by: HostMoment): void {
    this.waker.set(step, by.step);
    this.wokenNs.set(step, by.timeNs);
  }
}
