import type { Count, Index, Integer, Nanoseconds } from "../../model/quantities.js";
import type { Estimate } from "../../model/terms.js";
export interface ProcessesFields {
  /** The command that queuescope started, or one for each rank. Empty under the settings of `queuescope env`. */
  launched: LaunchedRow[];
  /** The processes that called a traced API. */
  processes: ProcessRow[];
  /** The spread of work over ranks. Null unless two or more ranks were traced. */
  ranks: RankSpread | null;
}

/** A process that called a traced API. */
export interface ProcessRow {
  /** Its process id. */
  pid: Index;
  /** Its host's name. */
  host: string;
  /** Its MPI or Slurm rank, if it has one. */
  rank: Index | null;
  /** The program's name. */
  program: string;
  /** How it ended. */
  end: ProcessEnd;
  /** API calls that it made. */
  calls: Count;
  /** Time inside API calls, summed over threads. */
  apiNs: Nanoseconds;
  /** Commands that it enqueued. */
  commands: Count;
  /** The summed durations of its timed commands. */
  deviceNs: Nanoseconds;
  /** The device time including the launches that --sample passed over, if any. */
  estimate?: Estimate;
  /** The processor time of all its threads, over its whole life. Null on Windows and before format 3. */
  processorNs: Nanoseconds | null;
  /** How long its threads waited for a processor, summed, from samples. Null unless `run` on Linux had time to take two. */
  waitingNs: Nanoseconds | null;
  /** Threads that made calls. */
  threads: Count;
  /** The calls that threads were inside when it ended or, if it still runs, are inside now. */
  openCalls: OpenCall[];
  /** Time from the trace's start after which only totals were kept. Null when the timeline is whole. */
  timelineStopsNs: Nanoseconds | null;
  /** How often recording was paused. */
  pauses: Count;
  /** The total length of the pauses. */
  pausedNs: Nanoseconds;
}

/** A call that has not returned. */
export interface OpenCall {
  /** The thread's id. */
  tid: Index;
  /** The function's name. */
  function: string;
  /** When the call began, from the trace's start. */
  sinceStartNs: Nanoseconds;
}

/** How a process ended. */
export interface ProcessEnd {
  /** `abrupt` means that the process is gone without having exited, and no launcher saw which signal ended it. */
  how: "exit" | "signal" | "exec" | "running" | "abrupt";
  /** Its exit status, where known. */
  exitCode: Integer | null;
  /** The signal's name, such as SIGSEGV, where known. */
  signal: string | null;
}

/** A command that queuescope started. */
export interface LaunchedRow {
  /** The program's name; null where the trace does not hold it. */
  program: string | null;
  /** Its process id. */
  pid: Index;
  /** The host that it ran on. */
  host: string;
  /** Its rank, where each rank of a job ran its own queuescope. */
  rank: Index | null;
  /** How it ended. */
  end: ProcessEnd;
  /** Whether it is also in `processes`, as a script is not. */
  madeCalls: boolean;
}

/** How the work was spread over ranks. */
export interface RankSpread {
  /** One row for each rank. */
  rows: RankRow[];
  /** The spread of device time. */
  deviceNs: Spread;
  /** Present only where the device times are estimates, under --sample. */
  isEstimate?: true;
  /** The spread of API time. */
  apiNs: Spread;
  /** The spread of active time. */
  activeNs: Spread;
  /** The rank with the most device time or, when no command was timed, the most API time. */
  slowest: Index;
}

/** One rank's work. */
export interface RankRow {
  /** Its number. */
  rank: Index;
  /** Its host's name. */
  host: string;
  /** The time from its first call's start to its last call's end. */
  activeNs: Nanoseconds;
  /** Time inside API calls. */
  apiNs: Nanoseconds;
  /** The durations of its timed commands. */
  deviceNs: Nanoseconds;
}

/** A figure's spread over ranks. */
export interface Spread {
  /** The least. */
  min: Nanoseconds;
  /** The median. */
  median: Nanoseconds;
  /** The greatest. */
  max: Nanoseconds;
}
