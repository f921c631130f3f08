// One process's calls alone, in constant memory. Loading the process would also gather its commands.
import { closeSync, openSync } from "node:fs";
import { RecordType } from "../format/generated/layout.js";
import type { Header } from "../format/header.js";
import { finished, scanChunks } from "../format/records.js";
import type { Fields } from "../format/words.js";
import type { CallSink } from "./call-sink.js";
import { grown } from "./columns.js";
import { type ProcessModel, withTraceFile } from "./process.js";
import { ProcessReader } from "./process-records.js";

class CallReader extends ProcessReader {
  override record(type: number, fields: Fields): void {
    if (type === RecordType.polling) super.record(type, fields);
  }
}

/** A chunk a step. Leaving early closes the file. */
function* scanCallsInSteps(path: string, calls: CallSink, knownHeader?: Header): Generator<void, void> {
  const header = withTraceFile(path, (_, stored) => knownHeader ?? stored);
  const fd = openSync(path, "r");
  try {
    yield* scanChunks(fd, header, new CallReader(header, calls));
  } finally {
    closeSync(fd);
  }
}

/** Reads a loaded process's calls and polling loops again, at the same times. */
export const scanCalls = (path: string, { header }: ProcessModel, calls: CallSink): void =>
  finished(scanCallsInSteps(path, calls, header));

const FIELDS = 7;

/** The calls of one chunk. Times are nanoseconds from the process's origin. */
class ChunkCalls implements CallSink {
  length = 0;
  private values = new Float64Array(FIELDS * 256);

  call(detail: number, object: number, tid: number, startNs: number, ns: number, result: number, stack: number): void {
    const at = this.length++ * FIELDS;
    if (at === this.values.length) this.values = grown(this.values, at * 2);
    const { values } = this;
    values[at] = detail;
    values[at + 1] = object;
    values[at + 2] = tid;
    values[at + 3] = startNs;
    values[at + 4] = ns;
    values[at + 5] = result;
    values[at + 6] = stack;
  }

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

/** For a reader that pulls. Each batch is valid until the next is asked for. */
export function* callBatches(path: string): Generator<ChunkCalls, void> {
  const batch = new ChunkCalls();
  for (const _ of scanCallsInSteps(path, batch)) {
    yield batch;
    batch.length = 0;
  }
}
