import { Intervals } from "../math/intervals.js";
import { steadyStateOf } from "../model/phases.js";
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

/** A part of a run. Several conditions must all hold. */
export interface PartChoice extends TimeWindow {
  /** The ranges with this name, or this end of a path such as "solve/step". `*` is any text. */
  range?: string;
  /** Each process's main loop. */
  steady?: boolean;
}

export interface Selection extends ProcessChoice {
  part?: PartChoice;
  /** For one process's commands and steps. By default, the memory at hand. */
  mostBytes?: number;
}

/** A part, in one process. Times count from its origin. */
export interface Cut {
  during: Intervals;
  /** A range takes what was enqueued in it, and a stretch of time what began in it. */
  holds(tid: number, enqueueNs: number, beganNs?: number): boolean;
  takes(range: UserRange): boolean;
}

function within(cut: Cut | undefined, startNs: number, endNs: number): Cut {
  const during = new Intervals();
  for (const [from, to] of cut?.during.inside(startNs, endNs) ?? [[startNs, endNs]]) during.append(from, to);
  return {
    during,
    holds: (tid, enqueueNs, beganNs = enqueueNs) =>
      beganNs >= startNs && beganNs <= endNs && (cut?.holds(tid, enqueueNs) ?? true),
    takes: (range) => range.endNs >= startNs && range.startNs <= endNs && (cut?.takes(range) ?? true),
  };
}

export class PartChooser {
  private readonly ranges: RangeChoice | undefined;
  private hasSteadyState = false;

  constructor(readonly choice: PartChoice) {
    if (choice.range !== undefined) this.ranges = new RangeChoice(choice.range);
  }

  get isWholeRun(): boolean {
    return !this.ranges && !this.choice.steady && !isWindow(this.choice);
  }

  cut(process: ProcessModel): Cut {
    const { originNs, lifetimeNs } = process;
    const { fromNs = 0, toNs = Number.POSITIVE_INFINITY } = this.choice;
    const steady = this.choice.steady ? steadyStateOf(process) : { startNs: 0, endNs: lifetimeNs };
    this.hasSteadyState ||= steady !== null;
    const { startNs, endNs } = steady ?? { startNs: 0, endNs: -1 };
    return within(this.ranges?.cut(process), Math.max(startNs, fromNs - originNs), Math.min(endNs, toNs - originNs));
  }

  /** Call it once all processes have been cut. */
  requireMatch(traceEndNs: number): void {
    this.ranges?.requireMatch();
    if (this.choice.steady && !this.hasSteadyState)
      throw new TraceError("this trace has no steady state: no timed command runs four times or more");
    if ((this.choice.fromNs ?? -1) >= traceEndNs)
      throw new TraceError(
        `nothing happened ${describeWindow(this.choice)}: the trace ends at ${formatDuration(traceEndNs)}`,
      );
  }
}
