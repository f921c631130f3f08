import type { Bytes, Count, Index } from "../../model/quantities.js";
import type { CommandKind, WorkSize } from "../../model/terms.js";
export interface CommandBuffersFields {
  /** Command buffers and their contents. */
  commandBuffers: CommandBufferRow[];
}

/** A cl_khr_command_buffer object. */
export interface CommandBufferRow {
  /** Index into `processes`. */
  process: Index;
  /** The name of its row in `commands`. */
  name: string;
  /** The extension's revision, such as "0.9.6". It is "unknown", with no contents, where only totals were kept. */
  revision: string;
  /** How often it was enqueued. */
  replays: Count;
  /** How many replays had their span from each source. */
  spans: ReplaySpans;
  /** What it holds, in order of recording. */
  contents: RecordedCommand[];
}

/** How many replays of a command buffer took their span from each source. */
export interface ReplaySpans {
  /** The driver's own event. */
  event: Count;
  /** A marker placed before the replay. */
  marker: Count;
  /** The ends of the commands that it had to wait for. */
  dependencies: Count;
  /** Commands issued singly. */
  unrolled: Count;
}

/** A command in a command buffer. */
export interface RecordedCommand {
  /** What it does. */
  kind: CommandKind;
  /** The kernel's name, or else the function that recorded the command. */
  name: string;
  /** `name`, demangled where it is a C++ or SYCL name, and not shortened. */
  displayName: string;
  /** The work size, for kernels. */
  workSize: WorkSize | null;
  /** Bytes that it moves. */
  bytes: Bytes;
  /** Positions in `contents` of the commands whose sync points it waits for. */
  waitsFor: Index[];
}
