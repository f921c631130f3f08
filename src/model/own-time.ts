import { entryOf } from "../math/arithmetic.js";
import type { TimeSpan } from "../math/intervals.js";

/** Holds the spans of the capture library's own work until the calls around them have been read. */
export class PendingOwnTime {
  private readonly byThread = new Map<number, OwnSpans>();

  of(tid: number): OwnSpans {
    return entryOf(this.byThread, tid, () => new OwnSpans());
  }
}

/** One thread's, in order. */
export class OwnSpans {
  /** Of the first that has not been taken. */
  nextStartNs = Number.POSITIVE_INFINITY;
  private spans: TimeSpan[] = [];
  private taken = 0;

  add(span: TimeSpan): void {
    this.spans.push(span);
    this.nextStartNs = this.spans[this.taken].startNs;
  }

  take(): TimeSpan {
    const span = this.spans[this.taken++];
    if (this.taken === this.spans.length) [this.spans, this.taken] = [[], 0];
    this.nextStartNs = this.spans.length > 0 ? this.spans[this.taken].startNs : Number.POSITIVE_INFINITY;
    return span;
  }
}
