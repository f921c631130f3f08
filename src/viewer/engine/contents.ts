// What an index holds, apart from its events. Times are whole nanoseconds from the trace's start, and texts are plain.

export type CallKind = "call" | "launch" | "wait" | "build" | "start-up" | "allocation" | "polling";
export type CommandKind = "kernel" | "transfer" | "command-buffer" | "sync" | "other";
export type Kind =
  | CallKind
  | CommandKind
  | ("queued" | "submitted")
  | ("range" | "mark" | "sample")
  | ("latency" | "host")
  | ("busy" | "allocated" | "gap");

/** `open`: a call or a range that had not ended when its process did. */
export type Flag = "failed" | "unfinished" | "untimed" | "doubtful" | "open" | "paused" | "open-paused";

export const neverEnded = (flag: Flag | null) => flag === "open" || flag === "open-paused";

export interface Name {
  label: string;
  /** Demangled, and as the trace has it. */
  full: string;
  stored: string;
}

/** What slices that look alike have in common. */
export interface Style {
  name: number;
  kind: Kind;
  flag: Flag | null;
  /** Explains the flag. */
  remark: string;
}

export type TableName = "commands" | "calls" | "ranges";
export type TrackKind =
  "path" | "ranges" | "thread" | "samples" | "busy" | "memory" | "stages" | "queue" | "untimed" | "stretches" | "gaps";

export interface Track {
  kind: TrackKind;
  title: string;
  subtitle: string;
  lanes: number[];
  /** The greatest value of a memory track. */
  peak?: number;
  /** A device did work that its busy track cannot show. */
  isPartial?: boolean;
  /** Why it has no lanes. */
  remark?: string;
}

export interface ProcessTracks {
  /** Its life. */
  fromNs: number;
  toNs: number;
  title: string;
  subtitle: string;
  tracks: Track[];
}

export interface PlainTable {
  isLeft: boolean[];
  /** The titles come first. */
  rows: string[][];
}

export interface Overview {
  headline: string;
  breakdown: { part: string; name: string; time: string; share: string }[];
  findings: {
    id: string;
    gain: string;
    message: string;
    fix: string;
    place: string;
    /** A typical one comes first. */
    examples: { process: number; startNs: number }[];
  }[];
  phases: { name: string; fromNs: number; toNs: number; figures: string }[];
  /** Empty unless there are several ranks. */
  slowestRank: string;
  /** Losses, and the notes that are warnings. */
  warnings: string[];
  notes: string[];
  sections: { title: string; table: PlainTable; verbatim: string[]; remarks: string[]; items: string[] }[];
}

/** The report's figures for a kernel of which --sample passed launches over. */
export interface KernelEstimate {
  name: number;
  device: number;
  /** All of its launches in the run. */
  count: number;
  totalNs: number;
  /** A 95% interval. */
  lowNs: number;
  highNs: number;
  meanNs: number | null;
}

/** The launches of one kernel with one work size, over the whole run. */
export interface KernelSize {
  name: number;
  device: number;
  size: string;
  count: number;
  /** Of those that have times. */
  meanNs: number | null;
}

/** All that the page is told at once. */
export interface Contents {
  fromNs: number;
  toNs: number;
  /** The index has only a window of the run. */
  isPart: boolean;
  /** From the first enqueue to the last command's end; null without commands. */
  work: { fromNs: number; toNs: number } | null;
  names: Name[];
  styles: Style[];
  devices: string[];
  processes: ProcessTracks[];
  overview: Overview;
  estimates: KernelEstimate[];
  sizes: KernelSize[];
}

/** A part of the store. */
export type Extent = [offset: number, bytes: number];

export interface Store {
  read(offset: number, bytes: number): Uint8Array;
}

export interface LaneEntry {
  process: number;
  track: TrackKind;
  /** Index into `devices`, or -1. */
  device: number;
  /** A thread's id or a queue's number. */
  owner: number;
  count: number;
  leaves: Extent;
  tallies: Extent;
}

export interface Stack {
  frames: { function: string; place: string; isCallSite: boolean }[];
  isWhole: boolean;
}

export interface ProcessEntry {
  /** The directory of its command rows. */
  commands: Extent;
  shapes: string[];
  buffers: string[];
  stacks: Record<number, Stack>;
  /** By index into `devices`: how far a command can be from its true place. */
  clockErrorsNs: Record<number, number>;
  /** What chooses it in `queuescope log`; null unless its calls have their arguments. */
  logFlags: string | null;
}

/** Plain data, so that it can pass between threads and be put in a page. */
export interface Index {
  contents: Contents;
  lanes: LaneEntry[];
  processes: ProcessEntry[];
}

/** A command that has a duration but no place is doubtful, and lies among those without times. */
export const hasDuration = (track: TrackKind, { kind, flag }: Style): boolean =>
  track === "untimed" ? flag === "doubtful" : kind !== "mark";

export const tableOfTrack: Partial<Record<TrackKind, TableName>> = {
  thread: "calls",
  queue: "commands",
  untimed: "commands",
  ranges: "ranges",
};
