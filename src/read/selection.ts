import { Intervals } from "../math/intervals.js";
import type { ProcessModel } from "../model/process.js";
import type { UserRange } from "../model/ranges.js";
import type { ProcessChoice } from "../model/run/trace.js";
import { TraceError } from "../model/vocabulary.js";
import { formatDuration } from "../text/units.js";
import { RangeChoice } from "./range-choice.js";
/** Nanoseconds from the trace's start. */
export interface TimeWindow {
  fromNs?: number;
  toNs?: number;
}

export const overlaps = ({ fromNs = 0, toNs = Number.POSITIVE_INFINITY }: TimeWindow, startNs: number, endNs: number) =>
  endNs >= fromNs && startNs <= toNs;

export const isWindow = ({ fromNs, toNs }: TimeWindow): boolean => (fromNs ?? toNs) !== undefined;

export const describeWindow = ({ fromNs, toNs }: TimeWindow): string =>
  `from ${fromNs ? formatDuration(fromNs) : "the start"} to ${toNs === undefined ? "the end" : formatDuration(toNs)}`;

/** A part of a run: the calls made in it, and the commands that they enqueued. Several conditions must all hold. */
export interface PartChoice extends TimeWindow {
  /** The ranges with this name, or this end of a path such as "solve/step". `*` is any text. */
  range?: string;
}

export interface Selection extends ProcessChoice {
  part?: PartChoice;
}

/** A part, in one process. Times count from its origin. */
export interface Cut {
  during: Intervals;
  holds(tid: number, timeNs: number): boolean;
  takes(range: UserRange): boolean;
}

function within(cut: Cut | undefined, startNs: number, endNs: number): Cut {
  const during = new Intervals();
  for (const [from, to] of cut?.during.inside(startNs, endNs) ?? [[startNs, endNs]]) during.append(from, to);
  return {
    during,
    holds: (tid, timeNs) => timeNs >= startNs && timeNs <= endNs && (cut?.holds(tid, timeNs) ?? true),
    takes: (range) => range.endNs >= startNs && range.startNs <= endNs && (cut?.takes(range) ?? true),
  };
}

export class PartChooser {
  private readonly ranges: RangeChoice | undefined;

  constructor(readonly choice: PartChoice) {
    if (choice.range !== undefined) this.ranges = new RangeChoice(choice.range);
  }

  get isWholeRun(): boolean {
    return !this.ranges && !isWindow(this.choice);
  }

  cut(process: ProcessModel): Cut {
    const { originNs, lifetimeNs } = process;
    const { fromNs = 0, toNs = Number.POSITIVE_INFINITY } = this.choice;
    return within(this.ranges?.cut(process), Math.max(0, fromNs - originNs), Math.min(lifetimeNs, toNs - originNs));
  }

  /** Call it once all processes have been cut. */
  requireMatch(traceEndNs: number): void {
    this.ranges?.requireMatch();
    if ((this.choice.fromNs ?? -1) >= traceEndNs)
      throw new TraceError(
        `nothing happened ${describeWindow(this.choice)}: the trace ends at ${formatDuration(traceEndNs)}`,
      );
  }
}
