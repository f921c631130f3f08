// The report's shape, which is also the published JSON. Fields may be added, but never renamed or removed.

import type { Estimate, Overhead } from "./estimate-rows.js";
import type { BuildRow, ErrorRow, KernelRow, LeakRow, MemoryRow, UploadTotals } from "./inventory-rows.js";
import type { MarkRow, RangeRow } from "./range-rows.js";

export type Api = "opencl" | "level-zero";

/** The type of the device behind a call's object. HOST holds calls that have no device, such as clGetPlatformIDs. */
export type Backend = "CPU" | "GPU" | "ACCELERATOR" | "CUSTOM" | "HOST";

export type CommandKind = "kernel" | "transfer" | "command-buffer" | "sync" | "other";

export type Direction = "host-to-device" | "device-to-host" | "device-to-device" | "host-to-host" | "fill" | "unknown";

export interface Report {
  version: 1;
  /** From the first program's start to the last one's end, to now if one still runs, or else to its last record. */
  wallNs: number;
  /** Only under --range, whose text it is. `wallNs` is then the time for which such a range was open and recorded. */
  range?: string;
  /** Where `wallNs` went. Null without a timeline of every process's commands; a note then says why. */
  breakdown: Breakdown | null;
  /** Those that called a traced API. */
  processes: ProcessRow[];
  /** Largest total first. */
  functions: FunctionRow[];
  /** Largest total first. */
  commands: CommandRow[];
  /** Transfers summed by direction, largest total first. */
  transfers: TransferRow[];
  /** Largest sum of host and device time first. Empty without --stacks. */
  callSites: CallSiteRow[];
  /** Each is followed by those inside it, longest first. */
  ranges: RangeRow[];
  /** Earliest first. */
  marks: MarkRow[];
  queues: QueueRow[];
  commandBuffers: CommandBufferRow[];
  devices: DeviceRow[];
  clocks: ClockRow[];
  /** This and the next two are empty or null when `breakdown` is null. */
  deviceUsage: DeviceUsageRow[];
  /** Largest total first. */
  blockingCalls: BlockingCallRow[];
  criticalPath: CriticalPath | null;
  /** Null unless two or more ranks were traced. */
  ranks: RankSpread | null;
  overhead: Overhead;
  /** Most frequent first. */
  errors: ErrorRow[];
  /** Failures first, then largest total first. This and the next three are null where no process recorded them. */
  builds: BuildRow[] | null;
  kernels: KernelRow[] | null;
  /** Largest peak first. */
  memory: MemoryRow[] | null;
  /** Most bytes first, then most objects. */
  leaks: LeakRow[] | null;
  /** Null without --hash-transfers. */
  uploads: UploadTotals | null;
  /** Largest cost first. */
  findings: Finding[];
  /** Whatever is missing from the figures. Empty when nothing was lost. */
  losses: Loss[];
  /** What a reader must know to interpret the figures, although nothing is missing from them. */
  notes: Note[];
}

export interface ProcessRow {
  pid: number;
  host: string;
  rank: number | null;
  program: string;
  end: ProcessEnd;
  calls: number;
  apiNs: number;
  commands: number;
  deviceNs: number;
  /** The same with the launches that --sample passed over, where there are any. */
  estimate?: Estimate;
  /** Threads that made calls. */
  threads: number;
  /** The calls that threads were inside when the process ended or, if it still runs, are inside now. */
  openCalls: { tid: number; function: string; sinceStartNs: number }[];
  /** Time from the trace's start after which only totals were kept; null when the timeline is whole. */
  timelineStopsNs: number | null;
  /** How often, and for how long in all, it was not being recorded. */
  pauses: number;
  pausedNs: number;
}

export interface ProcessEnd {
  /** `abrupt`: it is gone without having exited, and no launcher saw which signal ended it. */
  how: "exit" | "signal" | "exec" | "running" | "abrupt";
  exitCode: number | null;
  /** A name such as SIGSEGV. */
  signal: string | null;
}

export interface CallStatistics {
  calls: number;
  errors: number;
  totalNs: number;
  meanNs: number;
  minNs: number;
  maxNs: number;
  /** Within 0.4%. Null where some calls were kept only as totals. */
  p50Ns: number | null;
  p99Ns: number | null;
}

export interface FunctionRow extends CallStatistics {
  api: Api;
  backend: Backend;
  name: string;
  /** Of this backend's total, from 0 to 1. */
  share: number;
  /** The calls that wait for the device, and the others; null where there were none. Together they make the row. */
  blocking: CallStatistics | null;
  nonBlocking: CallStatistics | null;
}

/** Time that commands spent in one stage, over those whose stamps at both of its ends can be believed. */
export interface StageTime {
  count: number;
  totalNs: number;
  /** How many of `count` rest on a stamp that the device did not give: COMPLETE taken as END, or a host time. */
  derived: number;
}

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

export interface CommandRow {
  kind: CommandKind;
  /** A kernel's name as the driver gives it, "command buffer N", or else the function that enqueued the command. */
  name: string;
  api: Api;
  /** Index into `devices`. */
  device: number;
  /** Set when kernels are split by work size; `local` is null where the driver chose it. */
  workSize: WorkSize | null;
  direction: Direction | null;
  count: number;
  timed: number;
  failed: number;
  unfinished: number;
  /** Timed, but in a way that this device's markers or clock put in doubt. */
  doubtful: number;
  /** The device's own durations, over `timed`. */
  totalNs: number;
  /** The same with the launches that --sample passed over, where there are any. The mean and percentiles then take them in too. */
  estimate?: Estimate;
  /** Null when nothing was timed. The percentiles are also null where some commands were kept only as totals. */
  meanNs: number | null;
  minNs: number | null;
  maxNs: number | null;
  p50Ns: number | null;
  p99Ns: number | null;
  /** Over `count`. */
  bytes: number;
  /** Bytes of the timed commands over `totalNs`. Null for maps and migrations, which need not move their bytes. */
  bytesPerSecond: number | null;
  stages: Stages;
}

export interface WorkSize {
  global: number[];
  local: number[] | null;
}

export interface TransferRow {
  direction: Direction;
  count: number;
  timed: number;
  bytes: number;
  totalNs: number;
  /** Over the timed commands that really move their bytes. */
  bytesPerSecond: number | null;
}

export interface QueueRow {
  /** Index into `processes`. */
  process: number;
  /** Counts from 1 in each process, in order of creation. */
  queue: number;
  device: number;
  outOfOrder: boolean;
  count: number;
  timed: number;
  stages: Stages;
}

export interface CommandBufferRow {
  process: number;
  /** The name of its row in `commands`. */
  name: string;
  /** The extension's revision, such as "0.9.6"; "unknown", with no contents, where only totals were kept. */
  revision: string;
  replays: number;
  /**
   * How many replays had their span from each source: the driver's own event, a marker placed before the replay,
   * the ends of the commands that it had to wait for, or commands issued singly.
   */
  spans: { event: number; marker: number; dependencies: number; unrolled: number };
  contents: RecordedCommand[];
}

export interface RecordedCommand {
  kind: CommandKind;
  name: string;
  workSize: WorkSize | null;
  bytes: number;
  /** Positions in `contents` of the commands whose sync points it waits for. */
  waitsFor: number[];
}

export interface DeviceRow {
  api: Api;
  backend: Backend;
  name: string;
  platform: string;
  /** Tells twins apart: "0.1" is platform 0, device 1, and "0.1.2" is that device's sub-device 2. */
  position: string;
}

/** How one process placed one device's stamps on the host clock. */
export interface ClockRow {
  process: number;
  device: number;
  /**
   * `host-clock`: the device stamps with the host's own clock. `timer`: timer calls that agree with the events.
   * `events`: what enqueues and waits prove. `none`: no stamp could be placed.
   */
  method: "host-clock" | "timer" | "events" | "none";
  /** How far a placed stamp can be from the truth; null when the trace bounds it on one side only. */
  errorBoundNs: number | null;
  /** Device clock minus host clock at the first stamp; a decimal string, as it can pass 2^53. */
  offsetNs: string | null;
  /** Positive when the device clock runs fast; null when the run is too short to tell. */
  driftPpm: number | null;
}

export interface RankSpread {
  /** A rank's time runs from its first call's start to its last call's end. */
  rows: { rank: number; host: string; activeNs: number; apiNs: number; deviceNs: number }[];
  deviceNs: Spread;
  /** Only where the device times are estimates, under --sample. */
  isEstimate?: true;
  apiNs: Spread;
  activeNs: Spread;
  /** The rank with the most device time or, when no command was timed, the most API time. */
  slowest: number;
}

export interface Spread {
  min: number;
  median: number;
  max: number;
}

/** The parts add up to the wall time. A moment counts once, for the first of these that was going on. */
export interface Breakdown {
  kernelsNs: number;
  transfersNs: number;
  buildNs: number;
  startUpNs: number;
  /** No command ran, and the host was enqueueing or waiting for one. */
  launchLatencyNs: number;
  otherApiNs: number;
  /** No command ran, and no thread was in a call. */
  hostNs: number;
  /** Recording was paused, so nothing else is known. Only in a run that had a pause. */
  pausedNs?: number;
}

/** Summed over the processes that used the device. */
export interface DeviceUsageRow {
  device: number;
  /** Time with a kernel or a transfer running, and its share of the processes' recorded lives, from 0 to 1. */
  busyNs: number;
  utilisation: number;
  kernelsNs: number;
  transfersNs: number;
  /** Time with both running. */
  overlapNs: number;
  /** The longest, longest first. */
  idleGaps: IdleGap[];
}

export interface IdleGap {
  process: number;
  /** From the trace's start. */
  startNs: number;
  durationNs: number;
  /** The commands on either side; `after` is null before the first. */
  after: string | null;
  before: string;
  /** The function that the host was in for most of the gap, or null for its own code, and for how long. */
  hostFunction: string | null;
  hostNs: number;
}

export interface BlockingCallRow {
  name: string;
  calls: number;
  totalNs: number;
  /** Until the commands that it waited for had ended. */
  waitedNs: number;
  /** The rest: its own transfer, if it has one, and the time to return. */
  ownNs: number;
}

/** The chain of work that decided when the longest-lived process ended. */
export interface CriticalPath {
  process: number;
  totalNs: number;
  /** Its steps, summed by name, largest first. */
  steps: PathStep[];
}

export interface PathStep {
  kind: CommandKind | "launch-latency" | "api" | "host" | "paused";
  /** A command's or a function's name; null for latency, host code and short calls. */
  name: string | null;
  count: number;
  totalNs: number;
}

export interface CallSite {
  function: string | null;
  file: string | null;
  line: number | null;
  module: string;
  /** In hexadecimal. */
  offset: string;
}

/** The calls of one API function from one place in the program, over all processes. */
export interface CallSiteRow extends CallSite {
  api: Api;
  /** The API function. */
  name: string;
  calls: number;
  hostNs: number;
  /** The commands that these calls enqueued, without markers and barriers. */
  commands: number;
  timed: number;
  /** The device's own durations, over `timed`. */
  deviceNs: number;
  /** The same with the launches that --sample passed over, where there are any. */
  estimate?: Estimate;
}

export interface Finding {
  id: string;
  /** The evidence. */
  message: string;
  /** An estimate of the time to be won. */
  costNs: number;
  fix: string;
  /** Known only under --stacks. */
  callSite: CallSite | null;
  /** The line that called the function of `callSite`, which is often a small helper. */
  calledFrom: CallSite | null;
  /** A place in the trace that shows it. */
  example: { process: number; startNs: number } | null;
}

export interface Loss {
  /** A stable id, such as "unfinished-commands". */
  reason: string;
  count: number;
  /** One sentence for people. */
  message: string;
}

export interface Note {
  id: string;
  message: string;
}
