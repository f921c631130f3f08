// The report's rows for errors, builds, kernels, memory, leaks and uploads.
import type { Api, CallSite } from "./report.js";

/** The calls of one function that failed in one way, over all processes. */
export interface ErrorRow {
  api: Api;
  name: string;
  /** Both are null where only totals were kept. The code is also null for a function that has none. */
  code: number | null;
  error: string | null;
  count: number;
  /** Of the first, under --stacks. */
  callSite: CallSite | null;
}

/** The builds of one source with the same options and outcome, over all processes. */
export interface BuildRow {
  api: Api;
  /** The function that built it. */
  name: string;
  /** Null for a program without a source or code of its own, such as a linked one. */
  sourceHash: string | null;
  options: string;
  count: number;
  /** Inside the calls. */
  totalNs: number;
  /** The call had a callback, and the build is not known to have ended before it returned. */
  asynchronous: boolean;
  error: string | null;
  /** Of a failed build, where there is one to be had. */
  log: string | null;
  /** Under --save-programs, as paths from the trace's folder. */
  files: string[];
  callSite: CallSite | null;
}

/** One kernel on one device. A figure that the driver does not give is null. */
export interface KernelRow {
  name: string;
  /** Index into `devices`. */
  device: number;
  /** That of its program's row in `builds`. */
  sourceHash: string | null;
  localBytes: number | null;
  privateBytes: number | null;
  spillBytes: number | null;
  maxWorkGroupSize: number | null;
  preferredMultiple: number | null;
  requiredWorkGroupSize: number[] | null;
}

/** What one process asked for on one device. */
export interface MemoryRow {
  process: number;
  /** Null for host memory. */
  device: number | null;
  allocations: number;
  allocatedBytes: number;
  peakBytes: number;
  /** When the peak was first reached, from the trace's start. */
  peakNs: number;
  /** Most bytes first. They add up to the peak. */
  atPeak: AllocationGroup[];
}

/** Allocations of one type and size, from one place. */
export interface AllocationGroup {
  type: string;
  count: number;
  /** Null in a last group that sums up the smaller ones. */
  eachBytes: number | null;
  bytes: number;
  callSite: CallSite | null;
}

/** Objects of one type from one place, over all processes that exited. */
export interface LeakRow {
  api: Api;
  type: string;
  count: number;
  /** Null for a type that has no memory of its own. */
  bytes: number | null;
  callSite: CallSite | null;
}

export interface UploadSum {
  count: number;
  bytes: number;
  /** The device's own durations, over those that were timed. */
  totalNs: number;
}

export interface UploadTotals {
  hashed: UploadSum;
  /** Of `hashed`: the same bytes to the same place, with nothing that may have written there in between. */
  repeated: UploadSum;
  /** Of `hashed`: the same bytes to the same place, after a kernel that may have written there. */
  repeatedAfterKernels: UploadSum;
  unhashed: UploadSum;
}
