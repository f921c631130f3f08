// What the driver's child process is asked, and what it answers.
import type { Launch, Variant } from "./launch.js";

export interface DeviceFacts {
  /** Platform and device, as `doctor` numbers them: "0.1". */
  position: string;
  platform: string;
  name: string;
  type: string;
  version: string;
  driverVersion: string;
  extensions: string[];
  computeUnits: number;
  maxGroupSize: number;
  maxLocal: number[];
  maxAllocationBytes: number;
  cacheBytes: number;
  cacheLineBytes: number;
  /** Whether local memory is a memory of its own, and not a part of global memory. */
  hasLocalMemory: boolean;
}

export interface KernelFacts {
  buildLog: string;
  maxGroupSize: number;
  preferredMultiple: number;
  /** From reqd_work_group_size. */
  requiredLocal: number[] | null;
  localBytes: number;
  privateBytes: number;
  /** Null unless the driver tells, as Intel's does. */
  spillBytes: number | null;
}

export type Outputs = "same" | "close" | "different";

export const worstOutputs = (all: (Outputs | null)[]): Outputs =>
  all.includes("different") ? "different" : all.includes("close") ? "close" : "same";

/** How one memory differs from what was expected of it. */
export interface Difference {
  /** The name of the argument that points to it. */
  argument: string;
  /** The type that its elements were read as; `byte` if none is known. */
  type: string;
  outputs: Exclude<Outputs, "same">;
  elements: number;
  differing: number;
  /** The first element beyond the tolerance or, if there is none, the first that differs. Values are spelled out. */
  first: { index: number; expected: string; actual: string };
  /** Elements that differ, and are infinite or NaN on either side. The errors leave them out. */
  notFinite: number;
  largestError: number;
  /** The error over the expected value, or over the memory's median magnitude if that is greater. */
  largestRelativeError: number;
}

export interface RunOptions {
  /** Timed launches, each from restored inputs. One by default; with none, the kernel is only built. */
  repeats?: number;
  /** Compare the memories after the last launch with the captured ones. */
  check?: boolean;
  /** The relative error that still counts as close. By default it depends on the type. */
  tolerance?: number;
  /** Memories that start as zeros. A check is then against what the captured kernel makes of the same inputs. */
  blank?: number[];
  /** Memories whose bytes after the last launch are wanted. */
  read?: number[];
}

export interface RunResult {
  kernel: KernelFacts;
  timesNs: number[];
  /** Null without `check`. */
  outputs: Outputs | null;
  differences: Difference[];
  /** Whether a memory that started as zeros ended as anything else. */
  wroteBlank: boolean;
  /** The bytes of the variant's extra buffers, and of the memories in `read`, after the last launch. */
  extra: Uint8Array[];
  read: Uint8Array[];
}

/** A position or a part of a name that the user gave; else the captured device or, if it is not there, the first. */
export type DeviceChoice = string | Launch["device"];

export type Request = { device: DeviceChoice; run?: { launch: Launch; variant: Variant; options: RunOptions } };

/** `refused` means that a call failed, and `build` that the compiler did. */
export type Failure = "build" | "refused" | "crash" | "hang";

export type Answer = { value: DeviceFacts | RunResult } | { failure: Failure; message: string };

export class DriverError extends Error {
  constructor(
    readonly failure: Failure,
    message: string,
  ) {
    super(message);
  }
}
