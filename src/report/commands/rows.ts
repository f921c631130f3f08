import type { Bytes, Count, Index, Nanoseconds } from "../../model/quantities.js";
import type { Api, CommandKind, Direction, Estimate, Stages, WorkSize } from "../../model/terms.js";
export interface CommandsFields {
  /** Only under --kernel, which chooses the rows of `commands`: its text, and the time of all commands by device. */
  kernelFilter?: {
    /** What was given to --kernel. */
    text: string;
    /** In the order of `devices`. */
    deviceNs: Nanoseconds[];
  };
  /** Device commands, largest total first. */
  commands: CommandRow[];
  /** Transfers summed by direction, largest total first. */
  transfers: TransferRow[];
  /** Command queues. */
  queues: QueueRow[];
}

/** Commands of one name and program on one device. */
export interface CommandRow {
  /** What the commands do. */
  kind: CommandKind;
  /** A kernel's name as the driver gives it, "command buffer N", or else the function that enqueued the command. */
  name: string;
  /** `name`, demangled where it is a C++ or SYCL name, and not shortened. */
  displayName: string;
  /**
   * A kernel's program: sixteen hexadecimal digits, made from all that decides its code. Null for other commands, and
   * where it is unknown.
   */
  program: string | null;
  /** What tells that program from others with a kernel of this name, such as "-DN=20". Null where there are none. */
  variant: string | null;
  /** They are copies at creation, as by CL_MEM_COPY_HOST_PTR, whose times are those of their calls. */
  timedByCall: boolean;
  /** The API. */
  api: Api;
  /** Index into `devices`. */
  device: Index;
  /** The work size, when kernels are split by it. */
  workSize: WorkSize | null;
  /** The direction, for transfers. */
  direction: Direction | null;
  /** How many commands were enqueued. */
  count: Count;
  /** How many of them have a duration that can be believed. */
  timed: Count;
  /** How many ended in an error. */
  failed: Count;
  /** How many were never seen to finish. */
  unfinished: Count;
  /** How many were timed in a way that the device's markers or clock put in doubt. */
  doubtful: Count;
  /** START to COMPLETE, which takes in a kernel's children, summed over `timed`. It is 0 when `timed` is. */
  totalNs: Nanoseconds;
  /**
   * The device time including the launches that --sample passed over, if any. The mean and percentiles then include
   * them too.
   */
  estimate?: Estimate;
  /** The mean duration. Null when none was timed. */
  meanNs: Nanoseconds | null;
  /** The shortest duration. Null when none was timed. */
  minNs: Nanoseconds | null;
  /** The longest duration. Null when none was timed. */
  maxNs: Nanoseconds | null;
  /** The median, within 0.4%. Null where some were kept only as totals, or none was timed. */
  p50Ns: Nanoseconds | null;
  /** The 99th percentile, with the same limits as `p50Ns`. */
  p99Ns: Nanoseconds | null;
  /** Bytes moved, summed over `count`. */
  bytes: Bytes;
  /**
   * Bytes of the timed commands over `totalNs`. Null for maps and migrations, which need not move their bytes.
   * @minimum 0
   */
  bytesPerSecond: number | null;
  /** Time in each stage. */
  stages: Stages;
}

/** All transfers in one direction. */
export interface TransferRow {
  /** The direction. */
  direction: Direction;
  /** How many commands were enqueued. */
  count: Count;
  /** How many of them have a duration that can be believed. */
  timed: Count;
  /** Bytes moved, summed over `count`. */
  bytes: Bytes;
  /** The device's own durations, summed over `timed`. It is 0 when `timed` is. */
  totalNs: Nanoseconds;
  /**
   * The rate of the timed commands that really move their bytes. Null where there are none.
   * @minimum 0
   */
  bytesPerSecond: number | null;
}

/** A command queue. */
export interface QueueRow {
  /** Index into `processes`. */
  process: Index;
  /** The queue's number: from 1 in each process, in order of creation. */
  queue: Index;
  /** Index into `devices`. */
  device: Index;
  /** Whether its commands may run out of order. */
  outOfOrder: boolean;
  /** How many commands were enqueued. */
  count: Count;
  /** How many of them have a duration that can be believed. */
  timed: Count;
  /** Time in each stage. */
  stages: Stages;
}
