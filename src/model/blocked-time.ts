import { CaptureFlag, EndCode } from "../format/generated/layout.js";
import type { Header } from "../format/header.js";
import type { Stored } from "../format/records.js";
import { entryOf } from "../math/arithmetic.js";
import { Column } from "../math/column.js";
import { countAtMost } from "../math/rows.js";

/** Spans in order, with the blocked time of each taken as evenly spread over it. */
class BlockedSpans {
  private length = 0;
  private readonly startNs = new Column();
  private readonly endNs = new Column();
  /** By span: the blocked time before it. One more holds the total. */
  private readonly beforeNs = new Column();
  private hint = 0;
  private unblockedFromNs = Number.NaN;
  private unblockedToNs = Number.NaN;
  private readonly startAt = (span: number): number => this.startNs.at(span);

  add({ startNs, endNs, blockedNs }: Stored<"blocked">): void {
    const fromNs = Math.max(startNs, this.length > 0 ? this.endNs.at(this.length - 1) : 0);
    if (!(endNs > fromNs)) return;
    this.startNs.set(this.length, fromNs);
    this.endNs.set(this.length++, endNs);
    this.beforeNs.set(this.length, this.beforeNs.at(this.length - 1) + Math.min(blockedNs, endNs - fromNs));
  }

  between(startNs: number, endNs: number): number {
    // Most questions are about the stretch between the same two spans as the last.
    if (startNs >= this.unblockedFromNs && endNs <= this.unblockedToNs) return 0;
    return this.until(endNs) - this.until(startNs);
  }

  private until(timeNs: number): number {
    const span = countAtMost(this.length, this.startAt, timeNs, this.hint) - 1;
    if (span < 0) return 0;
    this.hint = span;
    this.unblockedFromNs = this.endNs.at(span);
    this.unblockedToNs = span + 1 < this.length ? this.startNs.at(span + 1) : Number.POSITIVE_INFINITY;
    const share = Math.min(1, (timeNs - this.startNs.at(span)) / (this.endNs.at(span) - this.startNs.at(span)));
    return this.beforeNs.at(span) + share * (this.beforeNs.at(span + 1) - this.beforeNs.at(span));
  }
}

/** When threads were in the program's own code without running: asleep, or waiting for I/O, a lock or a processor. */
export class BlockedTime {
  isKnown = false;
  private readonly threads = new Map<number, BlockedSpans>();
  /** After the last call of a process that had no chance to record it. */
  private tail: BlockedSpans | undefined;

  add(tid: number, span: Stored<"blocked">): void {
    entryOf(this.threads, tid, () => new BlockedSpans()).add(span);
  }

  finish({ options, end, load, processorNs }: Header, lastCallNs: number, lifetimeNs: number): void {
    this.isKnown = (options & CaptureFlag.blockedTime) !== 0;
    if (end === EndCode.exit || !load) return;
    const blockedNs = Math.max(0, lifetimeNs - lastCallNs - Math.max(0, load.processorNs - processorNs));
    this.tail = new BlockedSpans();
    this.tail.add({ startNs: lastCallNs, endNs: lifetimeNs, blockedNs });
  }

  /** Of a stretch of a thread's own code. */
  shareOf(tid: number, startNs: number, endNs: number): number {
    const ns = (this.threads.get(tid)?.between(startNs, endNs) ?? 0) + (this.tail?.between(startNs, endNs) ?? 0);
    return ns > 0 ? Math.min(1, ns / (endNs - startNs)) : 0;
  }
}
