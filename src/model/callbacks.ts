// The program's callbacks. Each is a pair of steps without length, its _entry_ and its _exit_, with its calls between
// them. They lie in a _lane_ of their own, as the call that a callback runs inside is a step too.

import type { Stored } from "../format/records.js";
import { entryOf } from "../math/arithmetic.js";
import { Column } from "../math/column.js";
import type { TimeSpan } from "../math/intervals.js";
import { countAtMost } from "../math/rows.js";

/** What callbacks need of the steps that they are among. */
interface Steps {
  readonly startNs: Column;
  readonly endNs: Column;
  readonly next: Column;
  readonly firstSteps: ReadonlyMap<number, number>;
}

/** A thread's own lane is its tid. Each callback that it is inside adds this. */
export const LANE_STEP = 2 ** 32;

/** The columns go by entry, and -1 is for none. */
export class Callbacks {
  /** By lane, in order. */
  readonly entries = new Map<number, number[]>();
  readonly exit = new Column(-1);
  /** A CallbackCode, and the id of its event or program. */
  readonly kind = new Column();
  readonly object = new Column();
  /** The thread that set it, or 0, and when. */
  readonly setBy = new Column();
  readonly setNs = new Column();
  /** The step that it ran inside. */
  readonly around = new Column(-1);
  /** The other way round: by step, the entries inside it. */
  readonly inside = new Map<number, number[]>();
  /** By thread: the entries of those that have not returned, outermost first. */
  readonly open = new Map<number, number[]>();

  constructor(private readonly host: Steps) {}

  get isEmpty(): boolean {
    return this.entries.size === 0;
  }

  /** Where the thread's next record belongs. */
  presentLane(tid: number): number {
    return this.isEmpty ? tid : tid + (this.open.get(tid)?.length ?? 0) * LANE_STEP;
  }

  enter(entry: number, tid: number, { kind, object, setBy, setNs }: Stored<"callback">): void {
    const open = entryOf(this.open, tid, () => []);
    entryOf(this.entries, tid + open.push(entry) * LANE_STEP, () => []).push(entry);
    this.kind.set(entry, kind);
    this.object.set(entry, object);
    this.setBy.set(entry, setBy);
    if (setBy) this.setNs.set(entry, setNs);
  }

  spanOf(entry: number): TimeSpan {
    return { startNs: this.host.endNs.at(entry), endNs: this.host.endNs.at(this.exit.at(entry)) };
  }

  /** The lane of a thread's call. Starts and lengths are rounded apart, so its end may be a nanosecond late. */
  laneOf(tid: number, startNs: number, endNs: number): number {
    for (let lane = tid; ; lane += LANE_STEP) {
      const entries = this.entries.get(lane + LANE_STEP) ?? [];
      const begun = countAtMost(entries.length, (at) => this.host.endNs.at(entries[at]), startNs);
      if (begun === 0 || this.spanOf(entries[begun - 1]).endNs + 1 < endNs) return lane;
    }
  }

  /** A step's time from `startNs`, without that of the callbacks inside it. */
  *ownSpans(step: number, startNs = this.host.startNs.at(step)): Iterable<TimeSpan> {
    let fromNs = startNs;
    for (const span of (this.inside.get(step) ?? []).map((entry) => this.spanOf(entry))) {
      if (span.startNs > fromNs) yield { startNs: fromNs, endNs: span.startNs };
      fromNs = Math.max(fromNs, span.endNs);
    }
    yield { startNs: fromNs, endNs: this.host.endNs.at(step) };
  }

  /** The time of the callbacks inside a step. */
  insideNs(step: number): number {
    let ns = 0;
    for (const entry of this.inside.get(step) ?? []) ns += this.spanOf(entry).endNs - this.spanOf(entry).startNs;
    return ns;
  }

  /** Call it once all steps are there. */
  findStepsAround(): void {
    const { host } = this;
    for (const [lane, entries] of this.entries) {
      let step = host.firstSteps.get(lane - LANE_STEP) ?? -1;
      for (const entry of entries) {
        const { startNs, endNs } = this.spanOf(entry);
        while (step >= 0 && (host.endNs.at(step) + 1 < endNs || host.endNs.at(step) <= startNs))
          step = host.next.at(step);
        if (step < 0 || host.startNs.at(step) > startNs) continue;
        this.around.set(entry, step);
        entryOf(this.inside, step, () => []).push(entry);
      }
    }
  }
}
