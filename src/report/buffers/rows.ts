import type { Bytes, Count, Nanoseconds } from "../../model/quantities.js";
import type { CallSite, Direction } from "../../model/terms.js";
export interface BuffersFields {
  /** Transfers by the memory that they move, largest total first. Null where no transfer is known to have any. */
  buffers: BufferRow[] | null;
}

/** Like transfers of one buffer, image or allocation, or of several that count as one. */
export interface BufferRow {
  /** Such as "buffer 3": numbered in each process, in order of creation. */
  name: string;
  /** Such as "buffer", "image" or "device allocation". */
  kind: string;
  /** The size of one. */
  eachBytes: Bytes;
  /** How many of them these transfers moved. */
  buffers: Count;
  /** Where they were made. Known only under --stacks. */
  callSite: CallSite | null;
  /** The direction. */
  direction: Direction;
  /** Whether the host's side is pinned. Null where there is none, or the driver decides. */
  pinned: boolean | null;
  /** They are copies at creation, whose times are those of their calls. */
  timedByCall: boolean;
  /** How many transfers. */
  count: Count;
  /** How many of them have a duration that can be believed. */
  timed: Count;
  /** Bytes moved, summed over `count`. */
  bytes: Bytes;
  /** Their durations, summed over `timed`. */
  totalNs: Nanoseconds;
  /**
   * The rate of the timed transfers that really move their bytes. Null where there are none.
   * @minimum 0
   */
  bytesPerSecond: number | null;
}
