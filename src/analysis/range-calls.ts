import { RecordType } from "../format/generated/layout.js";
import type { Fields } from "../format/words.js";
import { type CallSink, passCalls } from "../model/call-sink.js";
import type { RecordContext } from "../model/record-context.js";
import { type CallBatch, CallFlag } from "../model/vocabulary.js";

/** Calls of one thread with no push or pop between them, which are therefore all in one range. */
export interface Stretch {
  tid: number;
  startNs: number;
  calls: number;
  apiNs: number;
}

/** Sums one process's calls from each push or pop to the next. Until the first, it only passes them on. */
export class RangeCalls implements CallSink {
  readonly stretches: Stretch[] = [];
  /** Where each loop of folded polls began. */
  readonly pollingLoops: { tid: number; startNs: number }[] = [];
  private readonly current = new Map<number, Stretch>();
  private hasRanges = false;

  constructor(private readonly next: CallSink) {}

  private stretchOf(tid: number, startNs: number): Stretch {
    const known = this.current.get(tid);
    if (known) return known;
    const stretch = { tid, startNs, calls: 0, apiNs: 0 };
    this.current.set(tid, stretch);
    this.stretches.push(stretch);
    return stretch;
  }

  call(detail: number, object: number, tid: number, startNs: number, ns: number, result: number, stack: number): void {
    this.next.call(detail, object, tid, startNs, ns, result, stack);
    if (!this.hasRanges) return;
    const stretch = this.stretchOf(tid, startNs);
    stretch.calls++;
    if (!(detail & CallFlag.nested)) stretch.apiNs += ns;
  }

  calls(batch: CallBatch, tid: number): void {
    passCalls(this.next, batch, tid);
    if (!this.hasRanges || batch.length === 0) return;
    const { details, starts, lengths, length } = batch;
    const stretch = this.stretchOf(tid, starts[0]);
    stretch.calls += length;
    for (let call = 0; call < length; call++) if (!(details[call] & CallFlag.nested)) stretch.apiNs += lengths[call];
  }

  polling(detail: number, tid: number, startNs: number, endNs: number, calls: number, stack: number): void {
    this.next.polling?.(detail, tid, startNs, endNs, calls, stack);
    if (this.hasRanges) this.pollingLoops.push({ tid, startNs });
  }

  built(tid: number, fingerprint: bigint): void {
    this.next.built?.(tid, fingerprint);
  }

  record(type: number, fields: Fields, context: RecordContext): void {
    this.next.record?.(type, fields, context);
    if (type !== RecordType.range) return;
    this.hasRanges = true;
    this.current.delete(context.tid);
  }
}
