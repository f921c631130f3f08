// One process's steps and commands, linked by what waited for what. The breakdown, the critical path and every
// estimate of a saving come from it. Times count from the process's origin.

import { Intervals } from "../../math/intervals.js";
import { firstRows, rowsWhere } from "../../math/rows.js";
import { inferPlaces } from "../commands/inferred-places.js";
import { Outcome } from "../commands/times.js";
import type { ProcessModel } from "../process.js";
import { CallbackLinks } from "./callback-links.js";
import { CommandLinks } from "./command-links.js";
import { HostLinks } from "./host-links.js";
import { Orders } from "./orders.js";

/** With more than this of its work untimed, or of its life spent waiting for such work, too much would be a guess. */
const MOST_UNTIMED = 0.1;

export class Graph {
  /** Its `times` also place the commands that sampling passed over, so take places from here. */
  readonly process: ProcessModel;
  readonly orders: Orders;
  readonly commandLinks: CommandLinks;
  readonly hostLinks: HostLinks;
  /** Null without callbacks. */
  readonly callbackLinks: CallbackLinks | null;
  /** When a kernel ran, and when any work did. */
  readonly kernels: Intervals;
  readonly busy: Intervals;
  /** When work without times may have been running. */
  readonly unknown: Intervals;
  /** Why the graph lacks too much to explain the run; null if it can. */
  readonly obstacle: string | null;

  constructor(measured: ProcessModel) {
    const { process } = inferPlaces(measured);
    this.process = process;
    const { commands, times, rows, lifetimeNs } = process;
    this.orders = new Orders(process);
    this.commandLinks = new CommandLinks(process, this.orders);
    this.hostLinks = new HostLinks(process, this.orders, this.commandLinks);
    this.callbackLinks = process.host.callbacks.isEmpty
      ? null
      : new CallbackLinks(process, this.orders, this.commandLinks, this.hostLinks);
    const { work } = this.orders;
    const kernels = rowsWhere(work, (row) => !this.isTransfer(row));
    this.busy = this.timeRunning(work);
    this.kernels = kernels === work ? this.busy : this.timeRunning(kernels);
    const isUnknown = (row: number): boolean => commands.operation(row).isWork && !times.isPlaced(row);
    const unknown = work === rows ? new Uint32Array() : rowsWhere(rows, isUnknown);
    this.unknown = Intervals.of(
      rowsWhere(unknown, (row) => times.outcome.at(row) !== Outcome.failed),
      (row) => commands.callStartNs.at(row) || 0,
      (row) => commands.seenNs.at(row) || lifetimeNs,
    );
    this.obstacle = this.findObstacle(unknown);
  }

  isTransfer(row: number): boolean {
    return this.process.commands.operation(row).kind === "transfer";
  }

  /** On the host's clock. */
  runningNs(row: number): number {
    return this.process.times.endNs.at(row) - this.process.times.startNs.at(row);
  }

  timeRunning(rows: ArrayLike<number>): Intervals {
    const { startNs, endNs } = this.process.times;
    return Intervals.of(
      rows,
      (row) => startNs.at(row),
      (row) => endNs.at(row),
    );
  }

  /** Without the time of callbacks that ran inside them. */
  timeInSteps(steps: ArrayLike<number>, fromNs = (step: number) => this.process.host.startNs.at(step)): Intervals {
    const { endNs, callbacks } = this.process.host;
    const timeIn = (some: ArrayLike<number>) => Intervals.of(some, fromNs, (step) => endNs.at(step));
    if (callbacks.inside.size === 0) return timeIn(steps);
    const all = Uint32Array.from(steps);
    const pieces = [...all.filter((step) => callbacks.inside.has(step))].flatMap((step) => [
      ...callbacks.ownSpans(step, fromNs(step)),
    ]);
    return timeIn(all.filter((step) => !callbacks.inside.has(step))).union(Intervals.ofSpans(pieces));
  }

  /** A wait that no timed work released, while work without times may have been running. */
  isBlindWait(step: number): boolean {
    const { host } = this.process;
    if (!host.isWait(step) || this.hostLinks.releaser(step) >= 0) return false;
    return this.unknown.covered(host.startNs.at(step), host.endNs.at(step)) * 2 > host.durationNs(step);
  }

  private findObstacle(unknown: Uint32Array): string | null {
    const { coverage, times, host, lifetimeNs } = this.process;
    if (coverage.settings.apiOnly) return "no commands were recorded";
    if (coverage.isSummedUp) return "the trace is too large for the memory at hand";
    if (!coverage.hasWholeTimeline) return "only totals were kept of some or all of the run";
    if (inferPlaces(this.process).unexplainedNs > lifetimeNs * MOST_UNTIMED)
      return "commands that went untimed took far longer than the timed ones; run with --sample 1 to see them";
    if (coverage.damage.missingRecords > 0) return "records are lost";
    if (unknown.length === 0) return null;
    if (unknown.some((row) => times.isTimed(row))) return "a device's commands could not be placed in time";
    const blind = rowsWhere(firstRows(host.length), (step) => this.isBlindWait(step));
    if (this.timeInSteps(blind).total > lifetimeNs * MOST_UNTIMED)
      return "much of it went in waiting for commands that have no times";
    const untimed = rowsWhere(unknown, (row) => times.outcome.at(row) === Outcome.untimed).length;
    return untimed > (untimed + this.orders.work.length) * MOST_UNTIMED ? "too many commands have no times" : null;
  }
}
