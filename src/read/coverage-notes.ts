// The notes that sum something up over all processes: pauses, filters, ranges that do not balance, and user events.

import { sum } from "../math/arithmetic.js";
import type { ProcessModel } from "../model/process.js";
import { DEEPEST_RANGE } from "../model/ranges.js";
import type { CaptureSettings, Note } from "../model/terms.js";
import { NoticeCode } from "../model/vocabulary.js";
import { counted, formatDuration } from "../text/units.js";
import { noteOf, warningOf } from "./caveats.js";
/** The options that chose kernels, each with its pattern. */
export const kernelFilters = ({
  includeKernels,
  excludeKernels,
}: CaptureSettings): [option: string, pattern: string][] => [
  ...excludeKernels.map((pattern): [string, string] => [`--exclude-kernels '${pattern}'`, pattern]),
  ...includeKernels.map((pattern): [string, string] => [`--include-kernels '${pattern}'`, pattern]),
];

export class CoverageNotes {
  private readonly pausedNs: number[] = [];
  private processes = 0;
  private hasCutRanges = false;
  private readonly filters = new Map<string, string>();
  private readonly matchedPatterns = new Set<string>();
  private readonly ranges = { open: 0, unmatchedPops: 0, tooDeep: 0 };
  private readonly userEvents = { all: 0, failed: 0, unset: 0 };

  add({ ranges, coverage, userEvents }: ProcessModel): void {
    this.processes++;
    if (coverage.pauses.length > 0) this.pausedNs.push(coverage.paused.total);
    for (const [option, pattern] of kernelFilters(coverage.settings)) this.filters.set(option, pattern);
    for (const { code, text } of coverage.notices)
      if (code === NoticeCode.matchedPattern) this.matchedPatterns.add(text);
    if (coverage.hasWholeTimeline) this.ranges.open += sum(ranges.all, ({ isOpen }) => Number(isOpen));
    else this.hasCutRanges ||= ranges.all.length + ranges.marks.length > 0;
    this.ranges.unmatchedPops += ranges.unmatchedPops;
    this.ranges.tooDeep += ranges.tooDeep;
    for (const { status } of userEvents.values()) {
      this.userEvents.all++;
      if (status !== 0) this.userEvents[status < 0 ? "failed" : "unset"]++;
    }
  }

  private describePauses(): string {
    const { pausedNs, processes } = this;
    const longest = formatDuration(pausedNs.reduce((a, b) => Math.max(a, b)));
    const time =
      processes === 1
        ? `${longest} of the process's life`
        : `up to ${longest} in ${pausedNs.length} of ${processes} processes`;
    return `Recording was paused for ${time}. The calls and commands of that time are in no table.`;
  }

  notes(): Note[] {
    const { open, unmatchedPops, tooDeep } = this.ranges;
    const { all, failed, unset } = this.userEvents;
    const options = [...this.filters.keys()].sort();
    const unmatched = [...this.filters].flatMap(([option, pattern]) =>
      this.matchedPatterns.has(pattern) ? [] : option,
    );
    return [
      this.pausedNs.length > 0 && noteOf("paused", this.describePauses()),
      options.length > 0 && noteOf("kernel-filter", `Kernels were chosen for timing by ${options.join(" ")}.`),
      unmatched.length > 0 && warningOf("unmatched-pattern", `no kernel matched ${unmatched.join(" or ")}.`),
      open > 0 &&
        noteOf("open-ranges", `Not popped, and so counted to the end of the process: ${counted(open, "range")}.`),
      this.hasCutRanges &&
        noteOf(
          "cut-ranges",
          "Ranges that were open when the timeline stopped end there, and later ranges and marks are missing.",
        ),
      unmatchedPops > 0 &&
        noteOf("unmatched-pops", `Ignored, as the thread had no open range: ${counted(unmatchedPops, "pop")}.`),
      tooDeep > 0 &&
        noteOf(
          "deep-ranges",
          `Nested over ${DEEPEST_RANGE} deep, and counted in the range around: ${counted(tooDeep, "range")}.`,
        ),
      all > 0 &&
        noteOf(
          "user-events",
          `User events are not commands and are in no table: ${all} made, ${failed} set to an error, ${unset} never set.`,
        ),
    ].filter((note) => note !== false);
  }
}
