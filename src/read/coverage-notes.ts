// What a reader must know of a run that was paused or filtered, or whose ranges do not balance.
import type { ProcessModel } from "../model/process.js";
import { DEEPEST_RANGE } from "../model/ranges.js";
import { NoticeCode } from "../model/vocabulary.js";
import { pausedTime } from "../report/breakdown/between-processes.js";
import type { Note } from "../report/report.js";
import { counted, formatDuration } from "../text/units.js";

const filterFlags: Record<number, string | undefined> = {
  [NoticeCode.includePattern]: "--include-kernels",
  [NoticeCode.excludePattern]: "--exclude-kernels",
};

export class SteeringNotes {
  private readonly pausedNs: number[] = [];
  private processes = 0;
  private hasCutRanges = false;
  /** From an option as it was given, to its pattern. */
  private readonly filters = new Map<string, string>();
  private readonly matchedPatterns = new Set<string>();
  private readonly ranges = { open: 0, unmatchedPops: 0, tooDeep: 0 };

  add(process: ProcessModel): void {
    const { ranges, notices, names } = process;
    this.processes++;
    if (ranges.pauses.length > 0) this.pausedNs.push(pausedTime(process).total);
    for (const { code, name } of notices) {
      const pattern = names.get(name) ?? "";
      if (filterFlags[code]) this.filters.set(`${filterFlags[code]} '${pattern}'`, pattern);
      if (code === NoticeCode.matchedPattern) this.matchedPatterns.add(pattern);
    }
    if (Number.isFinite(ranges.stopNs)) this.hasCutRanges ||= ranges.ranges.length + ranges.marks.length > 0;
    else for (const { isOpen } of ranges.ranges) this.ranges.open += Number(isOpen);
    this.ranges.unmatchedPops += ranges.unmatchedPops;
    this.ranges.tooDeep += ranges.tooDeep;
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
    const options = [...this.filters.keys()].sort();
    const unmatched = [...this.filters].filter(([, pattern]) => !this.matchedPatterns.has(pattern));
    const messages = {
      paused: this.pausedNs.length > 0 && this.describePauses(),
      "kernel-filter": options.length > 0 && `Kernels were chosen for timing by ${options.join(" ")}.`,
      "unmatched-pattern":
        unmatched.length > 0 && `Warning: no kernel matched ${unmatched.map(([option]) => option).join(" or ")}.`,
      "open-ranges": open > 0 && `Not popped, and so counted to the end of the process: ${counted(open, "range")}.`,
      "cut-ranges":
        this.hasCutRanges &&
        "Ranges that were open when the timeline stopped end there, and later ranges and marks are missing.",
      "unmatched-pops":
        unmatchedPops > 0 && `Ignored, as the thread had no open range: ${counted(unmatchedPops, "pop")}.`,
      "deep-ranges":
        tooDeep > 0 &&
        `Nested over ${DEEPEST_RANGE} deep, and counted in the range around: ${counted(tooDeep, "range")}.`,
    };
    return Object.entries(messages).flatMap(([id, message]) => (message ? { id, message } : []));
  }
}
