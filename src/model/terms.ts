// Types that the model works in and that reports publish. Fields may be added, but never renamed or removed.

import type { Count, Integer, Nanoseconds } from "./quantities.js";
/** A traced API. */
export type Api = "opencl" | "level-zero";

/** The type of the device behind a call's object. HOST holds calls that have no device, such as clGetPlatformIDs. */
export type Backend = "CPU" | "GPU" | "ACCELERATOR" | "CUSTOM" | "HOST";

/** What a command does. */
export type CommandKind = "kernel" | "transfer" | "command-buffer" | "sync" | "other";

/** Which way a transfer goes. */
export type Direction = "host-to-device" | "device-to-host" | "device-to-device" | "host-to-host" | "fill" | "unknown";

/** A kernel launch's size. */
export interface WorkSize {
  /** Work-items in each dimension. */
  global: Count[];
  /** The work-group's size. Null where the driver chose it. */
  local: Count[] | null;
}

/** A device or sub-device. */
export interface DeviceRow {
  /** The API. */
  api: Api;
  /** Its type. */
  backend: Backend;
  /** Its name, as the driver gives it. */
  name: string;
  /** Its platform's name. */
  platform: string;
  /** The device's place among its twins: "0.1" is platform 0, device 1, and "0.1.2" is that device's sub-device 2. */
  position: string;
  /** Its compute units: in Level Zero, its execution units. Null where unknown. */
  computeUnits: Count | null;
  /** Whether it has memory of its own, and not the host's. Null where unknown. */
  isDiscrete: boolean | null;
}

/** A place in the program's code. */
export interface CallSite {
  /** The function in the program. Null without symbols. */
  function: string | null;
  /** The source file. Null without debug information. */
  file: string | null;
  /** The line in that file. Null without debug information. */
  line: Integer | null;
  /** The executable or library, or "[python]". */
  module: string;
  /** The offset in the module, in hexadecimal. Where a line has several, it is one of them. In Python it is 0x0. */
  offset: string;
  /** The function of a library or a shared wrapper that this line called, if it did not call the API itself. */
  libraryFunction?: string;
}

/** Figures for a set of calls. */
export interface CallStatistics {
  /** How many calls were made. */
  calls: Count;
  /** How many of them returned an error. */
  errors: Count;
  /** Time inside the calls. */
  totalNs: Nanoseconds;
  /** The mean call. */
  meanNs: Nanoseconds;
  /** The shortest call. */
  minNs: Nanoseconds;
  /** The longest call. */
  maxNs: Nanoseconds;
  /** The median, within 0.4%. Null where some calls were kept only as totals. */
  p50Ns: Nanoseconds | null;
  /** The 99th percentile, with the same limits as `p50Ns`. */
  p99Ns: Nanoseconds | null;
}

/** Time in one stage, over the commands whose stamps at both of its ends can be believed. */
export interface StageTime {
  /** How many commands have both stamps. */
  count: Count;
  /** Their time in the stage. */
  totalNs: Nanoseconds;
  /** How many rest on a stamp that the device did not give: COMPLETE taken as END, or a host time. */
  derived: Count;
}

/** The stages of a command. In Level Zero, QUEUED is the append and SUBMIT the list's execution, both host times. */
export interface Stages {
  /** QUEUED to SUBMIT. */
  queued: StageTime;
  /** SUBMIT to START. */
  submitted: StageTime;
  /** START to END. */
  running: StageTime;
  /** END to COMPLETE. */
  children: StageTime;
  /** QUEUED to START, which is known even where SUBMIT is not. */
  untilStart: StageTime;
}

/** A total that takes in the launches that --sample passed over. */
export interface Estimate {
  /** The estimate. */
  totalNs: Nanoseconds;
  /** The low end of its 95% interval. */
  lowNs: Nanoseconds;
  /** The high end of that interval. */
  highNs: Nanoseconds;
  /**
   * The launches that were passed over.
   * @minimum 0
   */
  unsampled: number;
}

/** Something that is missing from the figures. */
export interface Loss {
  /** A stable id, such as "unfinished-commands". */
  reason: string;
  /** How many items are missing. */
  count: Count;
  /** One sentence for people. */
  message: string;
}

/** Something that a reader must know. */
export interface Note {
  /** A stable id. */
  id: string;
  /** `warning`: the figures mislead without it. */
  severity: "info" | "warning";
  /** The note, for people. */
  message: string;
}

/** The options that a run was recorded with. */
export interface CaptureSettings {
  /** --api-only. */
  apiOnly: boolean;
  /** --summary. */
  summary: boolean;
  /** The N of --sample; null without it. */
  sample: Count | null;
  /** --stacks. */
  stacks: boolean;
  /** --args. */
  args: boolean;
  /** --hash-transfers. */
  hashTransfers: boolean;
  /** --save-programs. */
  savePrograms: boolean;
  /** --unroll-command-buffers. */
  unrollCommandBuffers: boolean;
  /** The patterns of --include-kernels. */
  includeKernels: string[];
  /** The patterns of --exclude-kernels. */
  excludeKernels: string[];
}
