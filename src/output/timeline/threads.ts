// A row for each thread: its calls, polling loops, ranges and marks.

import type { TimeSpan } from "../../math/intervals.js";
import { errorName } from "../../model/error-names.js";
import type { CallWatcher } from "../../model/process-records.js";
import { rangeName } from "../../model/ranges.js";
import type { CallBatch, PollingLoop } from "../../model/vocabulary.js";
import { CallFlag, functionName, functionOfCall } from "../../model/vocabulary.js";
import type { CommandSlices } from "./commands.js";
import type { Slice } from "./events.js";
import { type ExportedProcess, SliceRow } from "./tracks.js";

/** Past this many calls from callbacks in one call, that call gets a lane of its own instead of enclosing them. */
const MOST_HELD_CALLS = 50_000;

const outerFirst = (a: Slice, b: Slice): number => a.startNs - b.startNs || Number(b.endNs) - Number(a.endNs);

class Thread {
  /** In the order of their starts. */
  readonly ranges: Slice[] = [];
  private rangesWritten = 0;
  /** Calls from callbacks are stored before the call around them, and must be written after it. */
  private held: Slice[] = [];

  constructor(readonly row: SliceRow) {}

  add(slice: Slice, isNested: boolean): void {
    if (!isNested && this.held.length === 0) this.write(slice);
    else if (this.held.push(slice) > MOST_HELD_CALLS || !isNested) this.release();
  }

  finish(): void {
    this.release();
    while (this.rangesWritten < this.ranges.length) this.row.add(this.ranges[this.rangesWritten++]);
  }

  private release(): void {
    for (const slice of this.held.reverse().sort(outerFirst)) this.write(slice);
    this.held = [];
  }

  private write(slice: Slice): void {
    while (this.rangesWritten < this.ranges.length && outerFirst(this.ranges[this.rangesWritten], slice) <= 0)
      this.row.add(this.ranges[this.rangesWritten++]);
    this.row.add(slice);
  }
}

export class ThreadSlices implements CallWatcher {
  private readonly threads = new Map<number, Thread>();
  /** By tid. One of a running process may have returned since the header was read. */
  private readonly openCalls = new Map<number, Slice>();

  constructor(
    private readonly tracks: ExportedProcess,
    private readonly commands: CommandSlices,
  ) {
    const { ranges, names, coverage, openCalls } = tracks.process;
    const timesOf = ({ startNs, endNs }: TimeSpan) => ({ startNs: tracks.at(startNs), endNs: tracks.at(endNs) });
    for (const range of ranges.all) {
      const pausedNs = coverage.pausedNs(range);
      const args = { ...(range.isOpen && { unfinished: true }), ...(pausedNs > 0 && { pausedNs }) };
      this.thread(range.tid).ranges.push({ name: rangeName(names, range), category: "range", ...timesOf(range), args });
    }
    for (const mark of ranges.marks)
      this.thread(mark.tid).row.add({
        name: rangeName(names, mark),
        category: "mark",
        startNs: tracks.at(mark.timeNs),
        endNs: null,
      });
    for (const { tid, functionId, ...span } of openCalls) {
      const times = timesOf(span);
      const name = `${functionName(functionId)} (unfinished)`;
      this.openCalls.set(tid, { name, category: "open-call", ...times, args: { unfinished: true } });
    }
  }

  private thread(tid: number): Thread {
    return this.threads.get(tid) ?? this.addThread(tid);
  }

  private addThread(tid: number): Thread {
    const { timeline, track, process } = this.tracks;
    const name = tid === 0 ? "unknown thread" : `thread ${tid}`;
    const row = new SliceRow(timeline, true, (suffix) => {
      if (suffix) return timeline.addTrack(track, "lane", name + suffix);
      return timeline.addTrack(track, "thread", name, tid === process.header.pid ? track.id : timeline.claimId(tid));
    });
    const thread = new Thread(row);
    this.threads.set(tid, thread);
    return thread;
  }

  calls({ details, startsNs, durationsNs, results, stacks, tid, length }: CallBatch): void {
    for (let call = 0; call < length; call++)
      this.addCall(details[call], tid, startsNs[call], durationsNs[call], results[call], stacks[call]);
  }

  private addCall(detail: number, tid: number, fromNs: number, ns: number, result: number, stack: number): void {
    const { tracks } = this;
    const startNs = tracks.at(fromNs);
    const slice: Slice = {
      name: functionName(functionOfCall(detail)),
      category: "call",
      startNs,
      endNs: Math.min(startNs + ns, Number.MAX_SAFE_INTEGER),
      args: undefined,
      flowsOut: undefined,
      flowsIn: undefined,
    };
    if (this.openCalls.size > 0 && this.openCalls.get(tid)?.startNs === startNs) this.openCalls.delete(tid);
    if (!tracks.timeline.shows(slice)) return;
    if (result !== 0 || stack !== 0 || detail & CallFlag.blocking) {
      slice.args = {
        error: result === 0 ? null : errorName(result),
        blocking: (detail & CallFlag.blocking) !== 0 || null,
        callSite: tracks.callSite(stack) || null,
      };
    }
    slice.flowsOut = this.commands.flowsFromCall(tid, fromNs);
    this.thread(tid).add(slice, (detail & CallFlag.nested) !== 0);
  }

  polling({ detail, tid, startNs: fromNs, endNs: toNs, calls, stack }: PollingLoop): void {
    const { tracks } = this;
    const name = `${functionName(functionOfCall(detail))} (polling)`;
    const args = { calls, callSite: tracks.callSite(stack) || null };
    const slice = { name, category: "polling", startNs: tracks.at(fromNs), endNs: tracks.at(toNs), args };
    this.thread(tid).add(slice, (detail & CallFlag.nested) !== 0);
  }

  finish(): void {
    for (const [tid, slice] of this.openCalls) this.thread(tid).add(slice, false);
    for (const thread of this.threads.values()) thread.finish();
  }
}
