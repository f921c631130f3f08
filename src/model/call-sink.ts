import type { CallBatch } from "../format/call-batch.js";
import type { Fields } from "../format/words.js";
import type { RecordContext } from "./record-context.js";

/** Calls are too many to keep, so they stream past. Times are nanoseconds from the process's origin. */
export interface CallSink {
  /** `stack` is 0 for none. */
  call(
    detail: number,
    object: number,
    tid: number,
    startNs: number,
    durationNs: number,
    result: number,
    stack: number,
  ): void;
  /** For speed, takes the place of `call` for the calls that it can. The batch is valid only until this returns. */
  calls?(batch: CallBatch, tid: number): void;
  /** A loop of polls, whose calls are in the totals. The stack is that of the last poll before they were folded. */
  polling?(detail: number, tid: number, startNs: number, endNs: number, calls: number, stack: number): void;
  /** The thread's latest call compiled something. */
  built?(tid: number, fingerprint: bigint): void;
  /** Every record that is not a call, once the model has taken it in. */
  record?(type: number, fields: Fields, context: RecordContext): void;
}

export const ignoreCalls: CallSink = { call() {}, calls() {} };

export function passCalls(sink: CallSink, batch: CallBatch, tid: number): void {
  if (sink.calls) {
    sink.calls(batch, tid);
    return;
  }
  const { details, objects, starts, lengths } = batch;
  for (let call = 0; call < batch.length; call++)
    sink.call(details[call], objects[call] >>> 0, tid, starts[call], lengths[call], 0, 0);
}
