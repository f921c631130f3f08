import type { Bytes, Count, Index, Nanoseconds } from "../../model/quantities.js";
import type { CallSite } from "../../model/terms.js";
export interface MemoryFields {
  /** Memory that was asked for, by process and device, largest peak first. Null where no process recorded it. */
  memory: MemoryRow[] | null;
}

/** What one process asked for on one device. */
export interface MemoryRow {
  /** Index into `processes`. */
  process: Index;
  /** Index into `devices`; null for host memory. */
  device: Index | null;
  /** How many allocations were made. */
  allocations: Count;
  /** Their sum. */
  allocatedBytes: Bytes;
  /** The most that was held at once. */
  peakBytes: Bytes;
  /** When the peak was first reached, from the trace's start. */
  peakNs: Nanoseconds;
  /** What was held at the peak, most bytes first. The groups add up to `peakBytes`. */
  atPeak: AllocationGroup[];
}

/** Allocations of one type and size, from one place. */
export interface AllocationGroup {
  /** The type, such as "buffer", "image" or "device allocation". */
  type: string;
  /** How many allocations. */
  count: Count;
  /** The size of each; null in a last group that sums up all after the first 20. */
  eachBytes: Bytes | null;
  /** Their sum. */
  bytes: Bytes;
  /** Where they were made. Known only under --stacks. */
  callSite: CallSite | null;
}
