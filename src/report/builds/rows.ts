import type { Count, Nanoseconds } from "../../model/quantities.js";
import type { Api, CallSite } from "../../model/terms.js";
export interface BuildsFields {
  /** Builds: failures first, then largest total first. Null where no process recorded them. */
  builds: BuildRow[] | null;
}

/** The builds of one program with the same outcome, over all processes. */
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
  /** What it made, as in `commands`. Null where unknown. */
  program: string | null;
  /** The kernels that were created from it, or from a program that it was linked into. */
  kernels: string[];
  /** What tells it from other programs with its first kernel, as in `commands`. */
  variant: string | null;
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
