export const BATCH_CALLS = 2048;

/** Consecutive calls of one thread, in the order of their ends. Calls are too many to keep, so they pass in batches. */
export class CallBatch {
  length = 0;
  /** 0 where damage has hidden the thread. */
  tid = 0;
  /** That of its first call, unless some were left out of a copy; see LatestCall. */
  firstNumber = 0;
  /** A call's _detail_ packs its function, its backend and its CallFlags. */
  readonly details = new Uint16Array(BATCH_CALLS);
  /** The id of what it acted on or created; 0 for none. */
  readonly objects = new Uint32Array(BATCH_CALLS);
  /** Whole nanoseconds; starts count from the process's origin. */
  readonly startsNs = new Float64Array(BATCH_CALLS);
  readonly durationsNs = new Float64Array(BATCH_CALLS);
  readonly results = new Int32Array(BATCH_CALLS);
  /** 0 for none. */
  readonly stacks = new Uint32Array(BATCH_CALLS);

  /** Takes the calls of another batch that match. */
  copyFrom(other: CallBatch, matches: (call: number) => boolean = () => true): this {
    let length = 0;
    for (let call = 0; call < other.length; call++) {
      if (!matches(call)) continue;
      this.details[length] = other.details[call];
      this.objects[length] = other.objects[call];
      this.startsNs[length] = other.startsNs[call];
      this.durationsNs[length] = other.durationsNs[call];
      this.results[length] = other.results[call];
      this.stacks[length++] = other.stacks[call];
    }
    return Object.assign(this, { length, tid: other.tid, firstNumber: other.firstNumber });
  }
}
