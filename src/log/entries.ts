// One line of the log. `queuescope log --format json` prints these as they are.
import type { CommandDetails } from "../model/commands/details.js";

/** Text of the program's, which is quoted where the name of a handle or constant is not. */
export class Text {
  constructor(
    readonly text: string,
    readonly isCut = false,
  ) {}

  toJSON(): string {
    return this.isCut ? this.text + CUT : this.text;
  }
}

/** Ends text and lists that were cut. */
export const CUT = "…";

export type Value = null | number | string | Text | Value[] | Values;
export interface Values {
  [name: string]: Value;
}

export interface Call {
  function: string;
  /** What it acted on, and what it created. */
  object: string | null;
  created: string | null;
  /** Null without --args. */
  arguments: Values | null;
  outputs: Values | null;
}

export interface Command
  extends Pick<
    CommandDetails,
    "kind" | "name" | "program" | "variant" | "function" | "direction" | "bytes" | "workSize"
  > {
  command: string;
  queue: string | null;
  /** The memory that a transfer reads and writes. Null for the host's own, and where it is unknown. */
  from: string | null;
  to: string | null;
}

interface Launch {
  /** What a launch's kernel had been given, under --args. */
  kernelArguments: Values | null;
}

export interface CommandEnd extends Pick<CommandDetails, "untimedReason" | "isDoubtful" | "durationNs"> {
  /** `finished` is --follow's: the entry's time is then when the host saw the end, and not the start on the device. */
  outcome: CommandDetails["outcome"] | "finished";
  error: string | null;
  /** END to COMPLETE, where that is not 0. */
  childrenNs?: number;
}

export type Event =
  | ({ type: "call"; durationNs: number; error: string | null; isNested: boolean; commands: string[] } & Call & Launch)
  | ({ type: "open-call"; hasProcessEnded: boolean } & Call)
  | { type: "polls"; function: string; object: string | null; calls: number; durationNs: number }
  | ({ type: "command" } & Command & CommandEnd & Launch)
  | { type: "push" | "mark"; name: string }
  | { type: "pop"; name: string | null; durationNs: number | null; pausedNs: number | null }
  | { type: "open-range"; name: string; durationNs: number; pausedNs: number }
  | { type: "pause" | "resume" | "gap" | "stop" }
  | { type: "end"; how: string; exitCode: number | null; signal: string | null };

export type LogEntry = { timeNs: number; pid: number; rank: number | null; tid: number | null } & Event;
