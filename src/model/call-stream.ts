// One process's calls, pulled in constant memory. Loading the process would also gather its commands.
import { closeSync, openSync } from "node:fs";
import { type RecordSink, scanChunks } from "../format/records.js";
import { grown } from "./command-table.js";
import { withTraceFile } from "./process.js";

const FIELDS = 7;

/** The calls of one chunk. Times are nanoseconds from the process's origin. */
export class CallBatch implements RecordSink {
  length = 0;
  private values = new Float64Array(FIELDS * 256);
  private currentTid = 0;

  constructor(private readonly nsPerTick: number) {}

  thread(tid: number): void {
    this.currentTid = tid;
  }

  call(detail: number, object: number, startTicks: number, ticks: number, result: number, stack: number): void {
    const at = this.length++ * FIELDS;
    if (at === this.values.length) this.values = grown(this.values, at * 2);
    const { values } = this;
    values[at] = detail;
    values[at + 1] = object;
    values[at + 2] = this.currentTid;
    values[at + 3] = startTicks * this.nsPerTick;
    values[at + 4] = Math.floor(ticks * this.nsPerTick + 0.5);
    values[at + 5] = result;
    values[at + 6] = stack;
  }

  record(): void {}
  gap(): void {}

  at(index: number) {
    const { values } = this;
    const at = index * FIELDS;
    return {
      detail: values[at],
      object: values[at + 1],
      tid: values[at + 2],
      startNs: values[at + 3],
      durationNs: values[at + 4],
      result: values[at + 5],
      stack: values[at + 6],
    };
  }
}

/** Each batch is valid until the next is asked for. Leaving early closes the file. */
export function* callBatches(path: string): Generator<CallBatch, void> {
  const { nsPerTick, originTicks } = withTraceFile(path, (_, header) => header);
  const batch = new CallBatch(nsPerTick);
  const fd = openSync(path, "r");
  try {
    for (const _ of scanChunks(fd, originTicks, batch)) {
      yield batch;
      batch.length = 0;
    }
  } finally {
    closeSync(fd);
  }
}
