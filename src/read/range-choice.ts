// --range: a report of only the calls that were made in some ranges, and of the commands that those enqueued.

import { Intervals } from "../math/intervals.js";
import { type CallSink, ignoreCalls } from "../model/call-sink.js";
import { Outcome } from "../model/commands/table.js";
import { loadProcess, type ProcessModel } from "../model/process.js";
import { rangeName } from "../model/ranges.js";
import type { TracedProcess } from "../model/run/trace.js";
import { TraceError } from "../model/vocabulary.js";
import type { Report } from "../report/report.js";
import { cutMiddle } from "../text/kernel-name.js";

const NAMES_OFFERED = 8;

/** `*` stands for any text. Taking each piece at its first place never needs a second try. */
function matchesPattern(pieces: string[], text: string): boolean {
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  if (pieces.length === 1) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of pieces.slice(1, -1)) {
    const found = at < 0 ? -1 : text.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && at <= text.length - last.length && text.endsWith(last);
}

export class RangeFilter {
  private readonly pieces: string[];
  /** The same text as a path, from the inside out. */
  private readonly levels: string[][];
  private readonly offered = new Set<string>();
  /** When an outermost chosen range was open and recorded, from the trace's start. */
  private readonly startsNs: number[] = [];
  private readonly endsNs: number[] = [];
  private matches = 0;

  constructor(private readonly text: string) {
    this.pieces = text.split("*");
    this.levels = text
      .split("/")
      .map((level) => level.split("*"))
      .reverse();
  }

  private isNamed({ ranges: { ranges }, names }: ProcessModel, index: number): boolean {
    const name = rangeName(names, ranges[index].name);
    if (this.offered.size <= NAMES_OFFERED) this.offered.add(name);
    if (matchesPattern(this.pieces, name)) return true;
    let at = index;
    for (const level of this.levels) {
      if (at < 0 || !matchesPattern(level, rangeName(names, ranges[at].name))) return false;
      at = ranges[at].parent;
    }
    return true;
  }

  /** By range: whether it, or one around it, has the name. */
  choose(process: ProcessModel): Uint8Array {
    const { ranges } = process.ranges;
    const isChosen = new Uint8Array(ranges.length);
    for (const [index, { parent }] of ranges.entries()) {
      isChosen[index] = Number((parent >= 0 && isChosen[parent] === 1) || this.isNamed(process, index));
    }
    return isChosen;
  }

  /** A name may come later in the file than its range, so the file is read twice. */
  private sinkFor(traced: TracedProcess, next: CallSink): CallSink {
    const first = loadProcess(traced, ignoreCalls);
    const [{ ranges }, isChosen] = [first, this.choose(first)];
    const isInside = (tid: number, timeNs: number) => isChosen[ranges.rangeAt(tid, timeNs)] === 1;
    return {
      call(detail, object, tid, startNs, ns, result, stack) {
        if (isInside(tid, startNs)) next.call(detail, object, tid, startNs, ns, result, stack);
      },
      polling(detail, tid, startNs, endNs, calls, stack) {
        if (isInside(tid, startNs)) next.polling?.(detail, tid, startNs, endNs, calls, stack);
      },
      record: next.record?.bind(next),
    };
  }

  /** As loadProcess, but with no call or command from outside the chosen ranges. */
  load(traced: TracedProcess, calls: CallSink): ProcessModel {
    const process = loadProcess(traced, this.sinkFor(traced, calls));
    const { commands, times, ranges, totals } = process;
    const isChosen = this.choose(process);
    for (let row = 0; row < commands.length; row++) {
      if (!isChosen[ranges.rangeAt(commands.tid[row], commands.callStartNs[row])]) times.outcome[row] = Outcome.absent;
    }
    for (const [index, { parent, startNs, endNs }] of ranges.ranges.entries()) {
      if (isChosen[index] && !isChosen[parent]) this.addRecordedTime(process, traced.originNs, startNs, endNs);
    }
    return { ...process, totals: { ...totals, calls: [], commands: [] } };
  }

  private addRecordedTime({ ranges }: ProcessModel, originNs: number, fromNs: number, toNs: number): void {
    this.matches++;
    for (const [startNs, endNs] of ranges.recordedParts(fromNs, toNs)) {
      this.startsNs.push(originNs + startNs);
      this.endsNs.push(originNs + endNs);
    }
  }

  /** Takes out of a report of processes from `load` whatever describes the whole run. */
  restrict(report: Report): Report {
    if (this.matches === 0) throw new TraceError(this.whyNothing());
    const { startsNs, endsNs } = this;
    const open = Intervals.of(
      [...startsNs.keys()],
      (part) => startsNs[part],
      (part) => endsNs[part],
    );
    const message =
      `The figures are those of the range "${this.text}": the time for which it was open, the calls made in it, and ` +
      "the commands that they enqueued. Left out are the breakdown, findings, device use, blocking calls, critical " +
      "path, queues, command buffers' contents, ranks, open calls, long polling loops, builds, kernels' limits, " +
      "memory, leaks and repeated uploads. Losses other than commands', and the notes, are the whole run's.";
    return {
      ...report,
      range: this.text,
      wallNs: Math.round(open.total),
      processes: report.processes.map((row) => ({ ...row, openCalls: [] })),
      ...{ breakdown: null, findings: [], deviceUsage: [], blockingCalls: [], criticalPath: null },
      overhead: { ...report.overhead, share: Math.min(1, report.overhead.totalNs / (open.total || 1)) },
      ...{ queues: [], commandBuffers: [], ranks: null },
      ...{ builds: null, kernels: null, memory: null, leaks: null, uploads: null },
      notes: [{ id: "range-filter", message }, ...report.notes],
    };
  }

  private whyNothing(): string {
    if (this.offered.size === 0) return "this trace has no ranges: they come from queuescope.h, and not with --summary";
    const names = [...this.offered].slice(0, NAMES_OFFERED).map((name) => JSON.stringify(cutMiddle(name, 40)));
    const more = this.offered.size > NAMES_OFFERED ? " and more" : "";
    return `no range of this trace is named "${this.text}"; it has ${names.join(", ")}${more}`;
  }
}
