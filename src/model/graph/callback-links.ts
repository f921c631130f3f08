import { CallbackCode } from "../../format/generated/layout.js";
import { entryOf } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import type { ProcessModel } from "../process.js";
import { Role } from "../vocabulary.js";
import type { CommandLinks } from "./command-links.js";
import type { HostLinks } from "./host-links.js";
import type { HostMoment, Orders } from "./orders.js";

/** A shorter callback on another thread is lost in the latency around it, so timing cannot tell what it held up. */
const SHORTEST_HOLD_NS = 20_000;

/** What each callback had to wait for, and what waited for it. In the columns, -1 is for none. */
export class CallbackLinks {
  /** By entry: the work whose end it tells of. */
  readonly command = new Column(-1);
  /** By entry: the last moment on the host that it needed, such as its setting or the start of the call around it. */
  readonly origin = new Column(-1);
  readonly originNs = new Column();
  /** By step: the exit of the last callback that had to return before the step could. */
  readonly heldBy = new Column(-1);
  /** By row: the exits of its long callbacks. */
  private readonly exits = new Map<number, number[]>();
  /** By program: its build calls. */
  private readonly builds = new Map<number, number[]>();

  constructor(
    private readonly process: ProcessModel,
    private readonly orders: Orders,
    private readonly commandLinks: CommandLinks,
    private readonly hostLinks: HostLinks,
  ) {
    const { host } = process;
    for (const step of host.withRole(Role.build)) entryOf(this.builds, host.object.at(step), () => []).push(step);
    for (let position = 0; position < orders.steps; position++) {
      const step = orders.stepAt(position);
      if (host.role(step) === Role.entry) this.linkEntry(step);
      if (!host.isWait(step) || this.exits.size === 0) continue;
      // Many drivers call back before they let a wait return.
      const exit = this.lastExit(hostLinks.awaited.at(step), host.startNs.at(step), host.endNs.at(step));
      const inside = this.heldBy.at(step);
      if (exit >= 0 && (inside < 0 || host.endNs.at(exit) > host.endNs.at(inside))) this.heldBy.set(step, exit);
    }
    if (this.exits.size > 0) this.linkHeldWork();
  }

  private linkEntry(entry: number): void {
    const { host, times } = this.process;
    const { callbacks } = host;
    const { startNs, endNs } = callbacks.spanOf(entry);
    const [exit, around, setBy] = [callbacks.exit.at(entry), callbacks.around.at(entry), callbacks.setBy.at(entry)];
    const cause = this.causeOf(entry);
    if (typeof cause === "number") {
      this.command.set(entry, cause);
      if (endNs - startNs >= SHORTEST_HOLD_NS) entryOf(this.exits, cause, () => []).push(exit);
    } else if (cause) this.follow(entry, cause);
    if (around >= 0) {
      this.heldBy.set(around, exit);
      this.follow(entry, { step: around, timeNs: host.startNs.at(around) });
      // Some drivers call back only once all that the wait covers has ended.
      const last = this.hostLinks.releaser(around);
      if (last >= 0 && times.endNs.at(last) <= startNs) this.command.set(entry, last);
    }
    // One that was set before its command ended did not wait for that.
    const isSetLate = typeof cause !== "number" || callbacks.setNs.at(entry) > times.endNs.at(cause);
    const set = setBy && isSetLate && this.orders.momentOf({ tid: setBy, timeNs: callbacks.setNs.at(entry) });
    if (set) this.follow(entry, set);
    if (cause !== undefined || around >= 0) return;
    // With no known cause, as for a destructor, it follows whatever happened last.
    const lastWork = this.orders.lastToEnd(startNs, () => true);
    const ended = this.orders.stepsEndedBy(startNs - 1);
    const step = ended > 0 ? this.orders.stepAt(ended - 1) : -1;
    if (step >= 0) this.follow(entry, { step, timeNs: host.endNs.at(step) });
    if (lastWork >= 0) this.command.set(entry, lastWork);
  }

  /** The row of its work, the setting of its user event, or the end of its build call. */
  private causeOf(entry: number): number | HostMoment | undefined {
    const { host, commands, times, userEvents } = this.process;
    const [object, startNs] = [host.callbacks.object.at(entry), host.endNs.at(entry)];
    if (!object) return undefined;
    if (host.callbacks.kind.at(entry) === CallbackCode.build) {
      const step = this.builds.get(object)?.findLast((build) => host.startNs.at(build) <= startNs);
      return step === undefined ? undefined : { step, timeNs: Math.min(host.endNs.at(step), startNs) };
    }
    const event = userEvents.get(object);
    if (event) return this.orders.momentOf(event);
    const own = commands.find(object);
    if (own < 0) return undefined;
    const row = commands.operation(own).isWork && times.isPlaced(own) ? own : this.commandLinks.gate.at(own);
    const release = row === own ? undefined : this.commandLinks.releases.get(own);
    if (release) this.follow(entry, release);
    return row >= 0 && times.endNs.at(row) <= startNs + 1 ? row : release;
  }

  private follow(entry: number, { step, timeNs }: HostMoment): void {
    if (timeNs < this.originNs.at(entry) || timeNs > this.process.host.endNs.at(entry) || step === entry) return;
    this.origin.set(entry, step);
    this.originNs.set(entry, timeNs);
  }

  /** Many drivers start no further command until the callbacks of the one before have returned. */
  private linkHeldWork(): void {
    const { commandLinks: links } = this;
    const { host, times } = this.process;
    for (const row of this.orders.work) {
      for (const before of [links.gate.at(row), links.rival.at(row)]) {
        const step = this.lastExit(before, links.hostReadyNs(row), times.startNs.at(row));
        if (step >= 0) links.releases.set(row, { step, timeNs: host.endNs.at(step) });
      }
    }
  }

  private lastExit(row: number, afterNs: number, untilNs: number): number {
    const { endNs } = this.process.host;
    return this.exits.get(row)?.findLast((exit) => endNs.at(exit) > afterNs && endNs.at(exit) <= untilNs) ?? -1;
  }
}
