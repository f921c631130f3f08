const CAPACITY = 2048;

/** Consecutive calls of one thread that succeeded and have no stack. Most calls are read this way, in tight loops. */
export class CallBatch {
  length = 0;
  readonly details = new Uint16Array(CAPACITY);
  readonly objects = new Int32Array(CAPACITY);
  /** From the process's origin: in ticks for a RecordSink, and in nanoseconds for a CallSink. */
  readonly starts = new Float64Array(CAPACITY);
  readonly lengths = new Float64Array(CAPACITY);
}
