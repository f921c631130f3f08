import type { Bytes, Count, Nanoseconds } from "../../model/quantities.js";
export interface UploadsFields {
  /** Transfers from host to device. Null without --hash-transfers. */
  uploads: UploadTotals | null;
}

/** A set of uploads. */
export interface UploadSum {
  /** How many uploads. */
  count: Count;
  /** Their bytes. */
  bytes: Bytes;
  /** The device's own durations, over those that were timed. */
  totalNs: Nanoseconds;
}

/** The transfers from host to device, by whether they repeat an earlier one. */
export interface UploadTotals {
  /** The uploads whose bytes were hashed. */
  hashed: UploadSum;
  /** Hashed uploads of the same bytes to the same place, with nothing that may have written there in between. */
  repeated: UploadSum;
  /** Hashed uploads of the same bytes to the same place, after a kernel that may have written there. */
  repeatedAfterKernels: UploadSum;
  /** The uploads that were not hashed. */
  unhashed: UploadSum;
}
