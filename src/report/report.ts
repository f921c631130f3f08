// The report's shape, which is also the published JSON. Fields may be added, but never renamed or removed.

import type { Estimate, Overhead } from "../analysis/estimate-rows.js";
import type { BuildRow, ErrorRow, KernelRow, LeakRow, MemoryRow, UploadTotals } from "../analysis/inventory-rows.js";
import type { Bytes, Count, Index, Integer, Nanoseconds } from "../model/quantities.js";
import type { MarkRow, RangeRow } from "./ranges/rows.js";

/** A traced API. */
export type Api = "opencl" | "level-zero";

/** The type of the device behind a call's object. HOST holds calls that have no device, such as clGetPlatformIDs. */
export type Backend = "CPU" | "GPU" | "ACCELERATOR" | "CUSTOM" | "HOST";

/** What a command does. */
export type CommandKind = "kernel" | "transfer" | "command-buffer" | "sync" | "other";

/** Which way a transfer goes. */
export type Direction = "host-to-device" | "device-to-host" | "device-to-device" | "host-to-host" | "fill" | "unknown";

/**
 * A run's report, as `queuescope report --format json` prints it. Fields may be added, but are never renamed or
 * removed. Times are in nanoseconds.
 * @title queuescope report
 */
export interface Report {
  /** The version of this layout. */
  version: 1;
  /**
   * The time from the first program's start to the last one's end, to now if one still runs, or else to its last
   * record.
   */
  wallNs: Nanoseconds;
  /** The text of --range, if given. `wallNs` is then the time for which such a range was open and recorded. */
  range?: string;
  /** Where `wallNs` went. Null without a timeline of every process's commands; a note then says why. */
  breakdown: Breakdown | null;
  /** The command that queuescope started, or one for each rank. Empty under the settings of `queuescope env`. */
  launched: LaunchedRow[];
  /** The processes that called a traced API. */
  processes: ProcessRow[];
  /** API calls, largest total first. */
  functions: FunctionRow[];
  /** Device commands, largest total first. */
  commands: CommandRow[];
  /** Transfers summed by direction, largest total first. */
  transfers: TransferRow[];
  /** Time by place in the program, largest sum of host and device time first. Empty without --stacks. */
  callSites: CallSiteRow[];
  /** The ranges of queuescope.h by path. Each is followed by those inside it, longest first. */
  ranges: RangeRow[];
  /** The marks of queuescope.h by name, earliest first. */
  marks: MarkRow[];
  /** Command queues. */
  queues: QueueRow[];
  /** Command buffers and their contents. */
  commandBuffers: CommandBufferRow[];
  /** The devices that other rows refer to. */
  devices: DeviceRow[];
  /** Clock alignment, for each process and device. */
  clocks: ClockRow[];
  /** How busy each device was. Empty when `breakdown` is null. */
  deviceUsage: DeviceUsageRow[];
  /** Blocking calls by function, largest total first. Empty when `breakdown` is null. */
  blockingCalls: BlockingCallRow[];
  /** The chain of work that decided when the longest-lived process ended. Null when `breakdown` is. */
  criticalPath: CriticalPath | null;
  /** The spread of work over ranks. Null unless two or more ranks were traced. */
  ranks: RankSpread | null;
  /** An estimate of what tracing added, for the process that lost most. */
  overhead: Overhead;
  /** Failed calls by function and error, most frequent first. */
  errors: ErrorRow[];
  /** Builds: failures first, then largest total first. Null where no process recorded them. */
  builds: BuildRow[] | null;
  /** What each created kernel needs and allows. Null where no process recorded it. */
  kernels: KernelRow[] | null;
  /** Memory that was asked for, by process and device, largest peak first. Null where no process recorded it. */
  memory: MemoryRow[] | null;
  /** Objects never released by processes that exited, most bytes first. Null where no process could be checked. */
  leaks: LeakRow[] | null;
  /** Transfers from host to device. Null without --hash-transfers. */
  uploads: UploadTotals | null;
  /** What cost time, largest cost first. */
  findings: Finding[];
  /** What is missing from the figures. Empty when nothing was lost. */
  losses: Loss[];
  /** What is needed to interpret the figures, although nothing is missing from them. */
  notes: Note[];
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

/** One function's calls on one backend. */
export interface FunctionRow extends CallStatistics {
  /** The API. */
  api: Api;
  /** The type of the device behind the call's object. */
  backend: Backend;
  /** The function's name. */
  name: string;
  /**
   * The function's part of this backend's total, from 0 to 1.
   * @minimum 0
   * @maximum 1
   */
  share: number;
  /** The calls that wait for the device. Null where there were none. */
  blocking: CallStatistics | null;
  /** The other calls. Null where there were none. */
  nonBlocking: CallStatistics | null;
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

/** Commands of one name on one device. */
export interface CommandRow {
  /** What the commands do. */
  kind: CommandKind;
  /** A kernel's name as the driver gives it, "command buffer N", or else the function that enqueued the command. */
  name: string;
  /** `name`, demangled where it is a C++ or SYCL name, and not shortened. */
  displayName: string;
  /** The API. */
  api: Api;
  /** Index into `devices`. */
  device: Index;
  /** The work size, when kernels are split by it. */
  workSize: WorkSize | null;
  /** The direction, for transfers. */
  direction: Direction | null;
  /** How many commands were enqueued. */
  count: Count;
  /** How many of them have a duration that can be believed. */
  timed: Count;
  /** How many ended in an error. */
  failed: Count;
  /** How many were never seen to finish. */
  unfinished: Count;
  /** How many were timed in a way that the device's markers or clock put in doubt. */
  doubtful: Count;
  /** The device's own durations, summed over `timed`. It is 0 when `timed` is. */
  totalNs: Nanoseconds;
  /**
   * The device time including the launches that --sample passed over, if any. The mean and percentiles then include
   * them too.
   */
  estimate?: Estimate;
  /** The mean duration. Null when none was timed. */
  meanNs: Nanoseconds | null;
  /** The shortest duration. Null when none was timed. */
  minNs: Nanoseconds | null;
  /** The longest duration. Null when none was timed. */
  maxNs: Nanoseconds | null;
  /** The median, within 0.4%. Null where some were kept only as totals, or none was timed. */
  p50Ns: Nanoseconds | null;
  /** The 99th percentile, with the same limits as `p50Ns`. */
  p99Ns: Nanoseconds | null;
  /** Bytes moved, summed over `count`. */
  bytes: Bytes;
  /**
   * Bytes of the timed commands over `totalNs`. Null for maps and migrations, which need not move their bytes.
   * @minimum 0
   */
  bytesPerSecond: number | null;
  /** Time in each stage. */
  stages: Stages;
}

/** A kernel launch's size. */
export interface WorkSize {
  /** Work-items in each dimension. */
  global: Count[];
  /** The work-group's size. Null where the driver chose it. */
  local: Count[] | null;
}

/** All transfers in one direction. */
export interface TransferRow {
  /** The direction. */
  direction: Direction;
  /** How many commands were enqueued. */
  count: Count;
  /** How many of them have a duration that can be believed. */
  timed: Count;
  /** Bytes moved, summed over `count`. */
  bytes: Bytes;
  /** The device's own durations, summed over `timed`. It is 0 when `timed` is. */
  totalNs: Nanoseconds;
  /**
   * The rate of the timed commands that really move their bytes. Null where there are none.
   * @minimum 0
   */
  bytesPerSecond: number | null;
}

/** A command queue. */
export interface QueueRow {
  /** Index into `processes`. */
  process: Index;
  /** The queue's number: from 1 in each process, in order of creation. */
  queue: Index;
  /** Index into `devices`. */
  device: Index;
  /** Whether its commands may run out of order. */
  outOfOrder: boolean;
  /** How many commands were enqueued. */
  count: Count;
  /** How many of them have a duration that can be believed. */
  timed: Count;
  /** Time in each stage. */
  stages: Stages;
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
}

/** How one process placed one device's stamps on the host clock. */
export interface ClockRow {
  /** Index into `processes`. */
  process: Index;
  /** Index into `devices`. */
  device: Index;
  /**
   * `host-clock`: the device stamps with the host's own clock. `timer`: timer calls that agree with the events.
   * `events`: what enqueues and waits prove. `none`: no stamp could be placed.
   */
  method: "host-clock" | "timer" | "events" | "none";
  /** How far a placed stamp can be from the truth. Null when the trace bounds it on one side only. */
  errorBoundNs: Nanoseconds | null;
  /**
   * Device clock minus host clock at the first stamp. A decimal string, as it can pass 2^53.
   * @pattern ^-?[0-9]+$
   */
  offsetNs: string | null;
  /** The device clock's drift, positive when it runs fast. Null when the run is too short to tell. */
  driftPpm: number | null;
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

/** Where the wall time went. The parts add up to it: a moment counts once, for the first part that was going on. */
export interface Breakdown {
  /** A kernel or a replay ran. */
  kernelsNs: Nanoseconds;
  /** A transfer ran. */
  transfersNs: Nanoseconds;
  /** A program was being built. */
  buildNs: Nanoseconds;
  /** Platforms, devices, contexts or queues were being set up. */
  startUpNs: Nanoseconds;
  /** No command ran, and the host was enqueueing or waiting for one. */
  launchLatencyNs: Nanoseconds;
  /** The host was in another call. */
  otherApiNs: Nanoseconds;
  /** No command ran, and no thread was in a call. */
  hostNs: Nanoseconds;
  /** Recording was paused, so nothing else is known. Present only in a run that had a pause. */
  pausedNs?: Nanoseconds;
}

/** How busy one device was, summed over the processes that used it. */
export interface DeviceUsageRow {
  /** Index into `devices`. */
  device: Index;
  /** Time with a kernel or a transfer running. */
  busyNs: Nanoseconds;
  /**
   * `busyNs` over the processes' recorded lives, from 0 to 1.
   * @minimum 0
   */
  utilisation: number;
  /** Time with a kernel running. */
  kernelsNs: Nanoseconds;
  /** Time with a transfer running. */
  transfersNs: Nanoseconds;
  /** Time with both a kernel and a transfer running. */
  overlapNs: Nanoseconds;
  /** The longest idle gaps, longest first. */
  idleGaps: IdleGap[];
}

/** A time in which the device ran nothing. */
export interface IdleGap {
  /** Index into `processes`. */
  process: Index;
  /** When the gap began, from the trace's start. */
  startNs: Nanoseconds;
  /** Its length. */
  durationNs: Nanoseconds;
  /** The command before it; null before the first. */
  after: string | null;
  /** The command that ended it. */
  before: string;
  /** The function that the host was in for most of it; null for the program's own code. */
  hostFunction: string | null;
  /** How long the host was there. */
  hostNs: Nanoseconds;
}

/** The blocking calls of one function. */
export interface BlockingCallRow {
  /** The function. */
  name: string;
  /** Its blocking calls. */
  calls: Count;
  /** Their time. */
  totalNs: Nanoseconds;
  /** The part of `totalNs` until the awaited commands had ended. */
  waitedNs: Nanoseconds;
  /** The rest: their own transfers, and the time to return. */
  ownNs: Nanoseconds;
}

/** The chain of work that decided when the longest-lived process ended. */
export interface CriticalPath {
  /** Index into `processes`. */
  process: Index;
  /** That process's lifetime. */
  totalNs: Nanoseconds;
  /** The path's steps, summed by name, largest first. */
  steps: PathStep[];
}

export type PathStepKind = CommandKind | "launch-latency" | "api" | "host" | "paused";

/** The critical path's steps of one kind and name. */
export interface PathStep {
  /**
   * A kind of command, or launch-latency, api, host or paused.
   * @asType string
   */
  kind: PathStepKind;
  /** A command or a function; null for latency, host code and short calls. */
  name: string | null;
  /** How many steps. */
  count: Count;
  /** Their time on the path. */
  totalNs: Nanoseconds;
}

/** A place in the program's code. */
export interface CallSite {
  /** The function in the program. Null without symbols. */
  function: string | null;
  /** The source file. Null without debug information. */
  file: string | null;
  /** The line in that file. Null without debug information. */
  line: Integer | null;
  /** The executable or library. */
  module: string;
  /** The offset in the module, in hexadecimal. Where a line has several, it is one of them. */
  offset: string;
}

/** The calls of one API function from one place in the program, over all processes. */
export interface CallSiteRow extends CallSite {
  /** The API of the function that was called. */
  api: Api;
  /** The API function. */
  name: string;
  /** How many calls were made. */
  calls: Count;
  /** Time inside these calls. */
  hostNs: Nanoseconds;
  /** The commands that they enqueued, without markers and barriers. */
  commands: Count;
  /** How many of those have times. */
  timed: Count;
  /** The device's own durations, over `timed`. */
  deviceNs: Nanoseconds;
  /** The device time including the launches that --sample passed over, if any. */
  estimate?: Estimate;
}

/** Something that cost time. */
export interface Finding {
  /** A stable id, such as "device-idle". */
  id: string;
  /** The evidence, for people. */
  message: string;
  /** An estimate of the time to be won. */
  costNs: Nanoseconds;
  /** What to do about it. */
  fix: string;
  /** The place in the program. Known only under --stacks. */
  callSite: CallSite | null;
  /** The line that called the function of `callSite`, which is often a small helper. */
  calledFrom: CallSite | null;
  /** A place in the trace that shows it. */
  example: TracePlace | null;
}

/** A moment in one process. */
export interface TracePlace {
  /** Index into `processes`. */
  process: Index;
  /** The time from the trace's start. */
  startNs: Nanoseconds;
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
  /** The note, for people. */
  message: string;
}
