// What a process's trace covers: when it was recorded, paused or kept only as totals, and which commands were timed.

import { CaptureFlag, NoticeCode, StopCode } from "../format/generated/layout.js";
import type { Header } from "../format/header.js";
import type { Stored } from "../format/records.js";
import type { TimeSpan } from "../math/intervals.js";
import { Intervals } from "../math/intervals.js";
import { countAtMost } from "../math/rows.js";
import type { CaptureSettings } from "./terms.js";
/** Times are nanoseconds from the process's origin. */
export class Pauses {
  /** In order. One that has not ended lasts for ever. */
  readonly all: TimeSpan[] = [];
  /** The length of those before each one. */
  private readonly beforeNs: number[] = [];

  get isOn(): boolean {
    return this.all.at(-1)?.endNs === Number.POSITIVE_INFINITY;
  }

  add({ isPaused, timeNs }: Stored<"pause">): void {
    if (isPaused === this.isOn) return;
    const latest = this.all.at(-1);
    if (isPaused) {
      this.beforeNs[this.all.length] = this.untilNs(Number.POSITIVE_INFINITY);
      this.all.push({ startNs: Math.max(timeNs, latest?.endNs ?? 0), endNs: Number.POSITIVE_INFINITY });
    } else if (latest && latest.startNs < timeNs) {
      latest.endNs = timeNs;
    } else {
      // A process that starts late goes through the run's earlier pauses, all at its origin.
      this.all.pop();
    }
  }

  /** How much of a span was paused. */
  within({ startNs, endNs }: TimeSpan): number {
    return Math.max(0, this.untilNs(endNs) - this.untilNs(startNs));
  }

  private untilNs(timeNs: number): number {
    const last = countAtMost(this.all.length, (index) => this.all[index].startNs, timeNs) - 1;
    return last < 0 ? 0 : this.beforeNs[last] + Math.min(timeNs, this.all[last].endNs) - this.all[last].startNs;
  }
}

/** From when on only totals were kept; Infinity if the timeline is whole. */
export function timelineStopNs({ stop, stopNs }: Header): number {
  return stop === StopCode.none ? Number.POSITIVE_INFINITY : stop === StopCode.summary ? 0 : stopNs;
}

function settingsOf({ options, sampleOneIn }: Header, notices: Notice[]): CaptureSettings {
  const has = (flag: keyof typeof CaptureFlag): boolean => (options & CaptureFlag[flag]) !== 0;
  const patterns = (kind: number): string[] => notices.flatMap(({ code, text }) => (code === kind ? text : []));
  return {
    apiOnly: has("apiOnly"),
    summary: has("summary"),
    sample: has("sample") ? sampleOneIn || 1 : null,
    stacks: has("stacks"),
    args: has("args"),
    hashTransfers: has("hashTransfers"),
    savePrograms: has("savePrograms"),
    unrollCommandBuffers: has("unroll"),
    includeKernels: patterns(NoticeCode.includePattern),
    excludeKernels: patterns(NoticeCode.excludePattern),
  };
}

/** A NoticeCode, and what it is about. */
export interface Notice {
  code: number;
  text: string;
}

export interface Damage {
  /** Records that the writer counted and the reader did not find. */
  missingRecords: number;
  /** Places that could not be read. In a running process's file they may be only half written. */
  gaps: number;
  isCutOff: boolean;
}

export class Coverage {
  readonly settings: CaptureSettings;
  readonly stopNs: number;
  /** In order. The last may end with the process. */
  readonly pauses: TimeSpan[];
  readonly paused: Intervals;
  readonly endsPaused: boolean;
  /** It did not fit the memory, so it has no steps, and its commands are only in sums. */
  isSummedUp = false;
  /** By LossCode: how many finished commands have no times for that reason. */
  readonly untimed = new Map<number, number>();

  constructor(
    header: Header,
    private readonly lifetimeNs: number,
    pauses: Pauses,
    readonly notices: Notice[],
    readonly damage: Damage,
  ) {
    this.settings = settingsOf(header, notices);
    this.stopNs = timelineStopNs(header);
    this.pauses = pauses.all.map(({ startNs, endNs }) => ({ startNs, endNs: Math.min(endNs, lifetimeNs) }));
    this.paused = Intervals.ofSpans(this.pauses);
    this.endsPaused = pauses.isOn;
  }

  get hasWholeTimeline(): boolean {
    return this.stopNs === Number.POSITIVE_INFINITY;
  }

  /** Where the timeline ends: with the process, or where it stopped. */
  get timelineEndNs(): number {
    return Math.min(this.stopNs, this.lifetimeNs);
  }

  pausedNs({ startNs, endNs }: TimeSpan): number {
    return this.paused.covered(startNs, endNs);
  }

  /** The stretches of which the timeline knows nothing, in order. Totals are not kept during a pause. */
  blanks(): (TimeSpan & { kind: "paused" | "totals-only" })[] {
    const totalsOnly = [...this.paused.outside(this.timelineEndNs, this.lifetimeNs)];
    return [
      ...this.pauses.map((pause) => ({ ...pause, kind: "paused" as const })),
      ...totalsOnly.map(([startNs, endNs]) => ({ startNs, endNs, kind: "totals-only" as const })),
    ].sort((a, b) => a.startNs - b.startNs);
  }
}
