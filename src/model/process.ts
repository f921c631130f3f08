import { closeSync, openSync } from "node:fs";
import { ApiCode, CaptureFlag, firstLevelZeroFunction, StopCode } from "../format/generated/layout.js";
import { type Header, readHeader } from "../format/header.js";
import { finished, type ScanResult, scanChunks } from "../format/records.js";
import { readTotals, type Totals } from "../format/totals.js";
import { TraceError } from "../format/trace-error.js";
import { firstRows, groupRows, rowsWhere } from "../math/rows.js";
import type { CallSink } from "./call-sink.js";
import type { DeviceClock } from "./clocks/device-clock.js";
import { levelZeroTotalsInNs, timeLevelZeroCommands } from "./clocks/level-zero-times.js";
import { timeOpenclCommands } from "./clocks/opencl-times.js";
import { findHiddenFailures } from "./clocks/stamp-check.js";
import { measureReplays } from "./commands/replay-spans.js";
import { type CommandTable, CommandTimes, Outcome } from "./commands/table.js";
import { findUnfinishedUnsampled } from "./commands/unsampled.js";
import { ProcessReader } from "./process-records.js";
import type { Frame } from "./symbols/call-site.js";
import type { StackTable } from "./symbols/stack-table.js";

export interface ProcessFile {
  path: string;
  /** From its origin: until now if it still runs, until its launcher saw it killed, else 0. */
  livedNs: number;
}

/** One process, with its commands judged and placed. Host times are nanoseconds from its origin. */
export interface ProcessModel
  extends Pick<
    ProcessReader,
    | "commands"
    | "objects"
    | "ranges"
    | "names"
    | "devices"
    | "notices"
    | "userEvents"
    | "buffers"
    | "firstCallNs"
    | "lastCallNs"
  > {
  header: Header;
  /** How long it is known to have lived, from its file and from outside it. */
  lifetimeNs: number;
  totals: Totals;
  stacks: StackTable;
  /** The first frame of the program's own code. Null for stack 0. The first use looks symbols up. */
  callSiteOf(stack: number): Frame | null;
  times: CommandTimes;
  /** By device id, for each that ran commands; null where none of them could be placed. */
  clocks: Map<number, DeviceClock | null>;
  devicesWithEarlyMarkers: Set<number>;
  /** Of the calls, from 0 to 1. */
  busiestThreadShare: number;
  /** Records that the writer counted and the reader did not find. */
  missingRecords: number;
  /** Places that could not be read. In a running process's file they may be only half written. */
  gaps: number;
  isCutOff: boolean;
}

function openTraceFile(path: string): number {
  try {
    return openSync(path, "r");
  } catch (error) {
    throw new TraceError(`cannot read ${path}: ${(error as Error).message}`);
  }
}

export function withTraceFile<Result>(path: string, read: (fd: number, header: Header) => Result): Result {
  const fd = openTraceFile(path);
  try {
    return read(fd, readHeader(fd, path));
  } finally {
    closeSync(fd);
  }
}

/** Settles what needs no stamps, and returns the other rows by device. */
function sortOutcomes(table: CommandTable, times: CommandTimes): Map<number, Uint32Array> {
  for (let row = 0; row < table.length; row++) {
    if (!table.isDescribed[row]) continue;
    if (table.status[row] < 0) times.outcome[row] = Outcome.failed;
    else if (table.untimed[row]) times.outcome[row] = Outcome.untimed;
    else times.outcome[row] = table.hasOutcome[row] ? Outcome.timed : Outcome.unfinished;
  }
  const withStamps = rowsWhere(firstRows(table.length), (row) => times.outcome[row] === Outcome.timed);
  return groupRows(withStamps, (row) => table.device[row]);
}

function judge(header: Header, reader: ProcessReader, scan: ScanResult, totals: Totals, livedNs: number): ProcessModel {
  // Even where damage has taken a device's record, its ticks must not pass for nanoseconds.
  const isLevelZero = (device: number, functionId: number): boolean =>
    reader.devices.get(device)?.api === ApiCode.levelZero || functionId >= firstLevelZeroFunction;
  totals.commands = totals.commands.map((entry) =>
    isLevelZero(entry.device, entry.functionId) ? levelZeroTotalsInNs(entry, reader.devices.get(entry.device)) : entry,
  );
  const table = reader.commands;
  const times = new CommandTimes(table);
  const lastSignNs = Math.max(reader.lastCallNs, header.latestTicks * header.nsPerTick);
  const clocks = new Map<number, DeviceClock | null>();
  for (const [id, rows] of sortOutcomes(table, times)) {
    const timerSamples = reader.timerSamples.filter(({ device }) => device === id);
    timerSamples.sort((a, b) => a.beforeNs - b.beforeNs);
    const device = reader.devices.get(id);
    const timeCommands = isLevelZero(id, table.functionId[rows[0]]) ? timeLevelZeroCommands : timeOpenclCommands;
    clocks.set(id, timeCommands({ header, device, table, times, rows, timerSamples, lifetimeNs: lastSignNs }));
  }
  reader.objects.programs.finish();
  findHiddenFailures(table, times, reader.userEvents);
  if (header.stop !== StopCode.none) reader.ranges.stopNs = header.stopTicks * header.nsPerTick;
  const openNs = header.openCalls.map(({ startTicks }) => startTicks * header.nsPerTick);
  const lifetimeNs = Math.max(lastSignNs, livedNs, ...openNs);
  reader.ranges.finish(lifetimeNs);
  if (header.options & CaptureFlag.sample) {
    // A wait leaves no record in a pause, or once the timeline has stopped.
    const unseenNs = header.stop === StopCode.none ? (reader.ranges.pauses.at(-1)?.startNs ?? 0) : lifetimeNs;
    findUnfinishedUnsampled(table, times, Math.max(reader.lastWaitNs, unseenNs));
  }
  // A counter that is itself damaged can claim more records than the file has room for.
  const isCountPossible = header.records * 8 <= Math.max(header.fileBytes, scan.fileBytes);
  const { stacks, commands, names, devices, notices, userEvents, buffers, firstCallNs, lastCallNs } = reader;
  return {
    ...{ commands, names, devices, notices, userEvents, buffers, firstCallNs, lastCallNs },
    header,
    lifetimeNs,
    totals,
    stacks,
    objects: reader.objects,
    ranges: reader.ranges,
    callSiteOf: (stack) => stacks.callSiteOf(stack),
    times,
    clocks,
    devicesWithEarlyMarkers: measureReplays(table, times, userEvents),
    busiestThreadShare: reader.busiestThreadShare(),
    missingRecords: isCountPossible ? Math.max(0, header.records - scan.records) : 1,
    gaps: scan.gaps + totals.damaged + (header.isDamaged ? 1 : 0),
    isCutOff: scan.fileBytes < header.fileBytes,
  };
}

/** Reads one trace file, a chunk a step. Its calls go to `calls` as they are read. Leaving early closes the file. */
export function* loadProcessInSteps(
  { path, livedNs }: ProcessFile,
  calls: CallSink,
  mostBytes = Infinity,
): Generator<void, ProcessModel> {
  const fd = openTraceFile(path);
  try {
    const header = readHeader(fd, path);
    const reader = new ProcessReader(header, calls);
    const scan = yield* scanChunks(fd, header, reader, mostBytes);
    return judge(header, reader, scan, readTotals(fd, header), livedNs);
  } finally {
    closeSync(fd);
  }
}

/** With `mostBytes`, the model is that of a file cut off after the chunk that holds that byte. */
export const loadProcess = (file: ProcessFile, calls: CallSink, mostBytes = Infinity): ProcessModel =>
  finished(loadProcessInSteps(file, calls, mostBytes));
