import type { Integer, Nanoseconds } from "../../model/quantities.js";

export interface HostFunctionsFields {
  /** What the host ran while the device idled, most time first. Empty without --cpu. */
  hostFunctions: HostFunctionRow[];
  /** The time that `hostFunctions` are of. Null without --cpu. */
  hostIdle: HostIdle | null;
}

/** The time after the first call in which the device idled and the host was in its own code, summed over processes. */
export interface HostIdle {
  /** All of it. */
  idleNs: Nanoseconds;
  /** The part of it in which no thread was seen to run: they were blocked, or waited for a processor. */
  blockedNs: Nanoseconds;
  /** The system allowed no samples in its kernel, so `blockedNs` has the time of system calls and page faults too. */
  isUserOnly: boolean;
}

/** A line of the user's, and its part of a function's time. */
export interface HostLine {
  /** The source file. Null without debug information, and in Python. */
  file: string | null;
  /** The line in that file. */
  line: Integer | null;
  /** The time for which it ran while the device idled, estimated from samples. */
  idleNs: Nanoseconds;
}

/** One function, over all processes. Its file and line are those of `lines` with the most time. */
export interface HostFunctionRow extends HostLine {
  /** The user's function, or the library function that was called. Brackets hold a module that has no name for it. */
  function: string;
  /** The executable or library. */
  module: string;
  /** The function further in, such as memcpy, that had over half of the time. */
  mostlyIn: string | null;
  /** Most time first. For a library's function they are the lines that called it. */
  lines: HostLine[];
}
