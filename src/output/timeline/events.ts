// What the Perfetto and Chrome formats both hold. Times are whole nanoseconds from the trace's start.

export interface Track {
  /** Unique in the export. A process's and a thread's are their pid and tid, unless those were taken. */
  id: number;
  /** A `group` only holds other tracks, and a `lane` holds slices that are no thread's. */
  kind: "process" | "thread" | "group" | "lane" | "bytes" | "count";
  name: string;
  /** The ids of its process's track and of the track around it; for a process, its own. */
  process: number;
  parent: number;
}

/** Those that are null or undefined are left out. */
export type Arguments = Record<string, string | number | boolean | null | undefined>;

export interface Slice {
  name: string;
  category: string;
  startNs: number;
  /** Null for an instant. */
  endNs: number | null;
  args?: Arguments;
  /** Each id is that of one arrow, whose source is written first and starts no later than its target. */
  flowsOut?: number[];
  flowsIn?: number[];
}

export type Put = (data: string | Uint8Array) => void;

/** A track comes before its events, and a slice before those inside it. */
export interface TimelineWriter {
  track(track: Track): void;
  slice(track: Track, slice: Slice): void;
  counter(track: Track, timeNs: number, value: number): void;
  finish(): void;
}
