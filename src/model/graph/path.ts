// The critical path: a walk back from a process's end, always to what the present moment was waiting for.

import { Role } from "../vocabulary.js";
import type { CallbackLinks } from "./callback-links.js";
import type { Graph } from "./graph.js";

/** Receives the path's segments, last first. They cover the process's life without a gap. */
export interface PathVisitor {
  command(row: number, startNs: number, endNs: number): void;
  /** Nothing on the path ran while it waited for this command to start, or to be seen to end. */
  latency(row: number, startNs: number, endNs: number): void;
  call(step: number, startNs: number, endNs: number): void;
  ownCode(tid: number, startNs: number, endNs: number): void;
}

class Walk {
  private nowNs: number;

  constructor(
    private readonly graph: Graph,
    private readonly visit: PathVisitor,
  ) {
    this.nowNs = graph.process.lifetimeNs;
  }

  run(): void {
    const { orders, process } = this.graph;
    const { host } = process;
    let step = orders.steps > 0 ? orders.stepAt(orders.steps - 1) : -1;
    let tid = process.header.pid;
    // The count bounds a walk among steps that all claim the same instant.
    for (let left = 2 * host.length; step >= 0 && left > 0; left--) {
      tid = host.tid.at(step);
      this.ownCodeFrom(tid, host.endNs.at(step));
      step = this.passStep(step, tid);
    }
    this.ownCodeFrom(tid, 0);
  }

  private ownCodeFrom(tid: number, fromNs: number): void {
    if (!(fromNs < this.nowNs)) return;
    this.visit.ownCode(tid, fromNs, this.nowNs);
    this.nowNs = fromNs;
  }

  private latencyFrom(row: number, fromNs: number): void {
    if (!(fromNs < this.nowNs)) return;
    this.visit.latency(row, fromNs, this.nowNs);
    this.nowNs = fromNs;
  }

  private callFrom(step: number, fromNs: number): void {
    if (!(fromNs < this.nowNs)) return;
    this.visit.call(step, fromNs, this.nowNs);
    this.nowNs = fromNs;
  }

  /** Until a callback begins, its thread is the driver's. */
  private passEntry(entry: number, links: CallbackLinks): number {
    const { host, times } = this.graph.process;
    const [row, origin, previous] = [links.command.at(entry), links.origin.at(entry), host.previous.at(entry)];
    const previousNs = previous < 0 ? -1 : host.endNs.at(previous);
    const originNs = origin < 0 ? -1 : links.originNs.at(entry);
    const freeNs = Math.max(previousNs, originNs, 0);
    if (row >= 0 && times.endNs.at(row) > freeNs) return this.passCommands(row);
    const around = host.callbacks.around.at(entry);
    // A build that calls back later has gone on until then.
    const isBuilding = originNs > previousNs && host.role(origin) === Role.build;
    this.callFrom(around >= 0 ? around : isBuilding ? origin : entry, freeNs);
    return originNs > previousNs ? origin : previous;
  }

  /** Returns the step in or after which the path goes on. */
  private passStep(step: number, tid: number): number {
    const { hostLinks, callbackLinks, process } = this.graph;
    const { host, times } = process;
    const releaser = hostLinks.releaser(step);
    if (callbackLinks) {
      if (host.role(step) === Role.entry) return this.passEntry(step, callbackLinks);
      const exit = callbackLinks.heldBy.at(step);
      const exitNs = exit < 0 ? Number.NaN : host.endNs.at(exit);
      if (exitNs <= this.nowNs + 1 && !(releaser >= 0 && times.endNs.at(releaser) > exitNs)) {
        this.callFrom(step, exitNs);
        return exit;
      }
    }
    if (releaser >= 0 && times.endNs.at(releaser) <= this.nowNs + 1 && this.nowNs > host.startNs.at(step)) {
      // A loop that polls slowly is late because of what it does in between.
      if (host.role(step) === Role.poll && !host.isSpinning(step)) this.ownCodeFrom(tid, times.endNs.at(releaser));
      return this.passCommands(releaser);
    }
    const isWoken = hostLinks.waker.at(step) >= 0 && hostLinks.wokenNs.at(step) <= this.nowNs;
    const wokenNs = isWoken ? hostLinks.wokenNs.at(step) : 0;
    this.callFrom(step, Math.max(host.startNs.at(step), wokenNs));
    if (!isWoken) return host.previous.at(step);
    this.ownCodeFrom(tid, wokenNs);
    return hostLinks.waker.at(step);
  }

  /** Follows commands back to one that only the host held up. */
  private passCommands(last: number): number {
    const { commandLinks, orders, process } = this.graph;
    const { times } = process;
    let row = last;
    for (let next = last, left = orders.work.length; next >= 0 && left > 0; next = commandLinks.blocker(row), left--) {
      this.latencyFrom(row, times.endNs.at(next));
      row = next;
      const startNs = times.startNs.at(row);
      if (startNs < this.nowNs) this.visit.command(row, startNs, this.nowNs);
      this.nowNs = Math.min(this.nowNs, startNs);
    }
    this.latencyFrom(row, commandLinks.hostReadyNs(row));
    return commandLinks.releases.get(row)?.step ?? commandLinks.enqueuedIn.at(row);
  }
}

export function walkCriticalPath(graph: Graph, visit: PathVisitor): void {
  new Walk(graph, visit).run();
}
