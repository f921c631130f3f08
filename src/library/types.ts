// The library's own types. Fields may be added, but never renamed or removed.

import type { Api, Backend, CommandKind, Direction, Loss, Note, WorkSize } from "../model/terms.js";
import type { ProcessEnd } from "../report/processes/rows.js";

export interface OpenOptions {
  /** Only this process, or the processes of this rank. */
  pid?: number;
  rank?: number;
}

/** Nanoseconds from the trace's start. Whatever overlaps it is given whole. */
export interface TimeWindow {
  fromNs?: number;
  toNs?: number;
}

/** A part of a run, as `report` takes it. Times are nanoseconds from the trace's start. */
export interface PartOptions {
  /** Only the work of the ranges of this name. */
  range?: string;
  /** Only the main loop. */
  steady?: boolean;
  fromNs?: number;
  toNs?: number;
}

/** It holds no file open, except during an iteration. Each iteration goes through the processes in turn. */
export interface Trace {
  readonly processes: readonly Process[];
  /** Each thread's calls come in the order of their ends, and threads take turns. */
  calls(window?: TimeWindow): Generator<Call, void>;
  /** In the order of their enqueues. */
  commands(window?: TimeWindow): Generator<Command, void>;
  userEvents(): Generator<UserEvent, void>;
  /** What is missing from the iterations, and what changes how to read them. */
  caveats(): { losses: Loss[]; notes: Note[] };
}

export interface Process {
  /** Its place in the whole trace's report. Unlike a pid, it does not come again after an exec or on another host. */
  index: number;
  host: string;
  pid: number;
  rank: number | null;
  program: string;
  end: ProcessEnd;
}

export interface Call {
  process: Process;
  tid: number;
  api: Api;
  backend: Backend;
  function: string;
  /** From the trace's start. */
  startNs: number;
  durationNs: number;
  /** The API's own code, and its name unless it is 0. */
  result: number;
  error: string | null;
  isBlocking: boolean;
  /** It was made from a callback, so its time is also in that of the call around it. */
  isNested: boolean;
}

export type Stage = "queued" | "submit" | "start" | "end" | "complete";

export interface Stamp {
  /** Only the first two can be believed. A derived stamp was worked out from others, or from the host's times. */
  state: "measured" | "derived" | "missing" | "constant" | "unordered" | "impossible";
  /** On the device's clock. Null unless the command is timed, is not doubtful, and this stamp can be believed. */
  ns: bigint | null;
  /** What the driver said, true or not: nanoseconds in OpenCL and ticks in Level Zero. Null where it said nothing. */
  raw: bigint | null;
}

export interface Command {
  process: Process;
  /** Unique among its process's commands and user events. */
  id: number;
  api: Api;
  kind: CommandKind;
  /** A kernel's name as the driver gives it, "command buffer N", or else `function`. */
  name: string;
  /** A kernel's program, and what tells that from others with a kernel of this name, as in the report. */
  program: string | null;
  variant: string | null;
  /** The function that enqueued it, and the thread that called that. */
  function: string;
  tid: number;
  /** The device's name, and its position as in the report. */
  device: { name: string; position: string };
  /** Counts from 1 in each process, as in the report. */
  queue: number;
  direction: Direction | null;
  bytes: number;
  /** The id of the memory that a transfer moves, and whether its host side is pinned. Null where unknown. */
  buffer: number | null;
  isPinned: boolean | null;
  workSize: WorkSize | null;
  /** Ids of commands and user events. */
  waitsFor: number[];
  outcome: "timed" | "untimed" | "failed" | "unfinished";
  /** The reason of a loss, such as "bad-stamps". */
  untimedReason: string | null;
  /** Timed, but in a way that the device's markers or clock put in doubt. */
  isDoubtful: boolean;
  /** On the host's clock, from the trace's start. Null where not known. */
  enqueueNs: number | null;
  queuedNs: number | null;
  submitNs: number | null;
  startNs: number | null;
  endNs: number | null;
  /** By the device's own clock, and so not always `endNs - startNs`. */
  durationNs: number | null;
  stamps: Record<Stage, Stamp>;
  /** Level Zero's second pair of raw stamps, which count only while the command's context runs. */
  contextTicks: { startTicks: bigint; endTicks: bigint } | null;
}

export interface UserEvent {
  process: Process;
  id: number;
  kind: "user-event";
  /** The last that it had: 0 for complete, negative for an error, positive if it was never set. */
  status: number;
  /** When it got that status, from the trace's start. */
  timeNs: number;
}
