// The report's rows for errors, builds, kernels, memory, leaks and uploads.
import type { Bytes, Count, Index, Integer, Nanoseconds } from "../model/quantities.js";
import type { Api, CallSite } from "../report/report.js";

/** The calls of one function that failed in one way, over all processes. */
export interface ErrorRow {
  /** The API. */
  api: Api;
  /** The function. */
  name: string;
  /** What it returned; null where only totals were kept, or it has no code. */
  code: Integer | null;
  /** The error's name; null where only totals were kept. */
  error: string | null;
  /** How many calls. */
  count: Count;
  /** Where the first call was made. Known only under --stacks. */
  callSite: CallSite | null;
}

/** The builds of one source with the same options and outcome, over all processes. */
export interface BuildRow {
  /** The API. */
  api: Api;
  /** The function that built it. */
  name: string;
  /**
   * Sixteen hexadecimal digits, made from the source or code. Null for a program that has none of its own, such as a
   * linked one.
   */
  sourceHash: string | null;
  /** The build options. They are cut after 4,096 bytes, and then marked. */
  options: string;
  /** How many builds. */
  count: Count;
  /** Time inside their calls. */
  totalNs: Nanoseconds;
  /** The call had a callback, and the build is not known to have ended before it returned. */
  asynchronous: boolean;
  /** The error's name, if it failed. */
  error: string | null;
  /** A failed build's log, where there is one. It is cut after 16,384 bytes, and then marked. */
  log: string | null;
  /** Under --save-programs: its input and its device binaries, as paths from the trace's folder. */
  files: string[];
  /** Where the first build was made. Known only under --stacks. */
  callSite: CallSite | null;
}

/** One kernel on one device. A figure that the driver does not give is null. */
export interface KernelRow {
  /** The kernel's name, as in `commands`. */
  name: string;
  /** `name`, demangled. */
  displayName: string;
  /** Index into `devices`. */
  device: Index;
  /** The hash of its program's row in `builds`. */
  sourceHash: string | null;
  /** A work-group's local memory, without that of its arguments: CL_KERNEL_LOCAL_MEM_SIZE, or localMemSize. */
  localBytes: Count | null;
  /** Private memory, as the driver counts it: CL_KERNEL_PRIVATE_MEM_SIZE, or privateMemSize. */
  privateBytes: Count | null;
  /** Memory for spilled registers: spillMemSize, in Level Zero only. */
  spillBytes: Count | null;
  /** The most work-items in a group: CL_KERNEL_WORK_GROUP_SIZE, or maxSubgroupSize × maxNumSubgroups. */
  maxWorkGroupSize: Count | null;
  /** The preferred multiple of a group's size: CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, or maxSubgroupSize. */
  preferredMultiple: Count | null;
  /** The group size that its source demands, if any: reqd_work_group_size, or requiredGroupSizeX, Y and Z. */
  requiredWorkGroupSize: Integer[] | null;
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

/** Objects of one type from one place that were never released, over all processes that exited. */
export interface LeakRow {
  /** The API. */
  api: Api;
  /** The type, such as "buffer", "image", "device allocation", "event" or "kernel". */
  type: string;
  /** How many objects. */
  count: Count;
  /** Their memory; null for a type that has none of its own. */
  bytes: Bytes | null;
  /** Where they were made. Known only under --stacks. */
  callSite: CallSite | null;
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
