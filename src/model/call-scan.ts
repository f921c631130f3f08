import { RecordType } from "../format/generated/layout.js";
import { scanRecords } from "../format/records.js";
import type { Fields } from "../format/words.js";
import { type ProcessModel, withTraceFile } from "./process.js";
import { type CallSink, ProcessReader } from "./process-reader.js";

class CallReader extends ProcessReader {
  override record(type: number, fields: Fields): void {
    if (type === RecordType.polling) super.record(type, fields);
  }
}

/** Reads a loaded process's calls and polling loops again, at the same times, without building its tables twice. */
export function scanCalls(path: string, { header }: ProcessModel, calls: CallSink): void {
  withTraceFile(path, (fd) => scanRecords(fd, header.originTicks, new CallReader(header, calls)));
}
