import type { Fields } from "../format/words.js";
import type { RecordContext } from "./record-context.js";

/** The memory that one process had allocated on one device: `bytes[i]` from `timesNs[i]` on, in order of time. */
export interface MemorySeries {
  /** A key of the process's `devices`. */
  device: number;
  timesNs: Float64Array;
  bytes: Float64Array;
}

/** What one process's records say about its programs, kernels and memory. */
export class ObjectTable {
  read(_type: number, _fields: Fields, _context: RecordContext): void {}

  memoryOverTime(): MemorySeries[] {
    return [];
  }
}
