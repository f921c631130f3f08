// The critical path: a walk back from a process's end, always to what the present moment was waiting for.

import { Role } from "../vocabulary.js";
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

  /** Returns the step in or after which the path goes on. */
  private passStep(step: number, tid: number): number {
    const { hostLinks, process } = this.graph;
    const { host, times } = process;
    const releaser = hostLinks.releaser(step);
    if (releaser >= 0 && times.endNs.at(releaser) <= this.nowNs + 1 && this.nowNs > host.startNs.at(step)) {
      // A loop that polls slowly is late because of what it does in between.
      if (host.role(step) === Role.poll && !host.isSpinning(step)) this.ownCodeFrom(tid, times.endNs.at(releaser));
      return this.passCommands(releaser);
    }
    const isWoken = hostLinks.waker.at(step) >= 0 && hostLinks.wokenNs.at(step) <= this.nowNs;
    const wokenNs = isWoken ? hostLinks.wokenNs.at(step) : 0;
    const fromNs = Math.max(host.startNs.at(step), wokenNs);
    if (fromNs < this.nowNs) {
      this.visit.call(step, fromNs, this.nowNs);
      this.nowNs = fromNs;
    }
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
