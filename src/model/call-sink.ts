import type { CallBatch } from "../format/call-batch.js";
import type { CallSink } from "./process-reader.js";

export function passCalls(sink: CallSink, batch: CallBatch, tid: number): void {
  if (sink.calls) {
    sink.calls(batch, tid);
    return;
  }
  const { details, objects, starts, lengths } = batch;
  for (let call = 0; call < batch.length; call++)
    sink.call(details[call], objects[call] >>> 0, tid, starts[call], lengths[call], 0, 0);
}
