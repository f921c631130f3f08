import { resolve } from "node:path";
import { StoredCommand } from "../format/command-records.js";
import type { RecordSink } from "../format/decoder.js";
import { CLOCK_LAG_NS } from "../format/decoder.js";
import { ApiCode, CommandFlag, creationQueue } from "../format/generated/layout.js";
import type { Header } from "../format/header.js";
import type { Stored } from "../format/records.js";
import type { Totals } from "../format/totals.js";
import { readTotals } from "../format/totals.js";
import type { ScanResult } from "../format/trace-file.js";
import { scanRecords, withTraceFile } from "../format/trace-file.js";
import { entryOf } from "../math/arithmetic.js";
import { groupRows, rowsWhere } from "../math/rows.js";
import type { DeviceClock } from "./clocks/device-clock.js";
import { levelZeroTotalsInNs, timeLevelZeroCommands } from "./clocks/level-zero-times.js";
import { timeOpenclCommands } from "./clocks/opencl-times.js";
import { findHiddenFailures } from "./clocks/stamp-check.js";
import { commandName, LOST_OPERATION, Operation } from "./commands/operation.js";
import { measureReplays } from "./commands/replay-spans.js";
import { Sampling } from "./commands/sampled-sum.js";
import type { JudgedCommands, OperationSums } from "./commands/sums.js";
import { CommandSums } from "./commands/sums.js";
import type { CommandTable } from "./commands/table.js";
import { CommandTimes, Outcome } from "./commands/times.js";
import { TimingCosts } from "./commands/timing-costs.js";
import { findUnfinishedUnsampled } from "./commands/unsampled.js";
import type { Damage } from "./coverage.js";
import { Coverage } from "./coverage.js";
import { DeviceTable } from "./devices.js";
import type { OpenCallSpan } from "./host-steps.js";
import type { CallWatcher } from "./process-records.js";
import { ProcessRecords } from "./process-records.js";
import type { TracedProcess } from "./run/trace.js";
import { apiOfFunction } from "./vocabulary.js";
/** Numbers count from 1 over the queues that had commands, in order of creation. */
export interface Queue {
  number: number;
  device: number;
  outOfOrder: boolean;
}

type Tables = Omit<
  ProcessRecords,
  "sink" | "sieve" | "devices" | "deviceTraits" | "pauses" | "notices" | "timerSamples" | "leaks" | "lastSteeringNs"
>;

/** One process, with its commands judged and placed. Host times are nanoseconds from its origin. */
export interface ProcessModel extends TracedProcess, Tables, Omit<JudgedCommands, "commands"> {
  header: Header;
  /** How long it is known to have lived, from its file and from outside it. */
  lifetimeNs: number;
  coverage: Coverage;
  timingCosts: TimingCosts;
  devices: DeviceTable;
  queues: Map<number, Queue>;
  /** The rows of the program's own commands, in the order of their enqueues. */
  rows: Uint32Array;
  /** The running totals, in nanoseconds. Those of commands are also sums, by operation and by queue. */
  totals: Totals;
  operationTotals: OperationSums[];
  queueTotals: Map<number, CommandSums>;
  /** Calls that had not returned. They last until the process's end. */
  openCalls: OpenCallSpan[];
  /** What it held at exit. Null unless it left a whole count. */
  leaks: Stored<"leak">[] | null;
  /** By device id, for each that ran commands; null where none of them could be placed. */
  clocks: Map<number, DeviceClock | null>;
  devicesWithEarlyMarkers: Set<number>;
}

/** Even where damage has taken a device's record, its ticks must not pass for nanoseconds. */
const isLevelZero = (device: Stored<"device"> | undefined, functionId: number): boolean =>
  device?.api === ApiCode.levelZero || apiOfFunction(functionId) === "level-zero";

/** Settles what needs no stamps, and returns the other rows by device. */
function sortOutcomes(commands: CommandTable, times: CommandTimes): Map<number, Uint32Array> {
  const withStamps = rowsWhere(commands.rowsInOrder(), (row) => {
    const isUnfinished = !(commands.seenNs.at(row) >= 0) || commands.operation(row).index === LOST_OPERATION;
    if (commands.operation(row).isTimedByCall && commands.callNs.at(row) >= 0) times.timeByCall(row);
    else if (commands.status.at(row) < 0) times.outcome.set(row, Outcome.failed);
    else if (commands.untimed.at(row)) times.outcome.set(row, Outcome.untimed);
    else if (isUnfinished) times.outcome.set(row, Outcome.unfinished);
    else return true;
    return false;
  });
  const [first, ...others] = new Set(commands.operations.all.slice(1).map(({ device }) => device));
  if (others.length > 0) return groupRows(withStamps, (row) => commands.operation(row).device);
  return new Map(withStamps.length > 0 ? [[first, withStamps]] : []);
}

function timeCommands(header: Header, records: ProcessRecords, times: CommandTimes, lifetimeNs: number) {
  const table = records.commands;
  const clocks = new Map<number, DeviceClock | null>();
  for (const [id, rows] of sortOutcomes(table, times)) {
    const timerSamples = records.timerSamples
      .filter(({ device }) => device === id)
      .sort((a, b) => a.beforeNs - b.beforeNs);
    const device = records.devices.get(id);
    const time = isLevelZero(device, table.operation(rows[0]).functionId) ? timeLevelZeroCommands : timeOpenclCommands;
    clocks.set(id, time({ header, device, table, times, rows, timerSamples, lifetimeNs }));
  }
  findHiddenFailures(table, times, records.userEvents);
  return clocks;
}

function nameOperation(operation: Operation, { names, programs }: ProcessRecords): void {
  operation.name = commandName(names, operation.functionId, operation.nameId);
  if (operation.kind !== "kernel") return;
  operation.program = programs.programOf(operation.nameId);
  operation.variant = programs.variants.labelOf(operation.name, operation.program);
}

function sumTotals(totals: Totals, records: ProcessRecords) {
  const operationTotals: OperationSums[] = [];
  const queueTotals = new Map<number, CommandSums>();
  for (const stored of totals.commands) {
    const device = records.devices.get(stored.device);
    const sums = CommandSums.ofTotals(
      isLevelZero(device, stored.functionId) ? levelZeroTotalsInNs(stored, device) : stored,
    );
    if (stored.queue) {
      entryOf(queueTotals, stored.queue.id, () => new CommandSums()).merge(sums);
      continue;
    }
    const flags = stored.unrolled ? CommandFlag.unrolled : 0;
    const operation = new Operation(LOST_OPERATION, { ...new StoredCommand(), ...stored, queue: 0, flags }, 0, 0);
    nameOperation(operation, records);
    operationTotals.push({ operation, sums, isTotals: true });
  }
  return { operationTotals, queueTotals };
}

function numberQueues({ operations }: CommandTable, totals: Totals): Map<number, Queue> {
  const queues = new Map<number, Omit<Queue, "number">>();
  for (const { isShown, isTimedByCall, queue, device, flags } of operations.all) {
    if (isShown && !isTimedByCall)
      entryOf(queues, queue, () => ({ device, outOfOrder: (flags & CommandFlag.outOfOrder) !== 0 }));
  }
  for (const { queue, device } of totals.commands)
    if (queue && queue.id !== creationQueue - device)
      entryOf(queues, queue.id, () => ({ device, outOfOrder: queue.outOfOrder }));
  return new Map(
    [...queues].sort(([a], [b]) => a - b).map(([id, queue], position) => [id, { ...queue, number: position + 1 }]),
  );
}

/** The count ends in a record that gives the number of the others. */
function wholeLeaks(records: Stored<"leak">[]): Stored<"leak">[] | null {
  const groups = records.filter(({ functionId }) => functionId !== 0);
  return records.find(({ functionId }) => functionId === 0)?.count === groups.length ? groups : null;
}

function damageOf(header: Header, scan: ScanResult, totals: Totals): Damage {
  // A counter that is itself damaged can claim more records than the file has room for.
  const isCountPossible = header.records * 8 <= Math.max(header.fileBytes, scan.fileBytes);
  return {
    missingRecords: isCountPossible ? Math.max(0, header.records - scan.records) : 1,
    gaps: scan.gaps + totals.damaged + (header.isDamaged ? 1 : 0),
    isCutOff: scan.fileBytes < header.fileBytes,
  };
}

/** How long a process is known to have lived, given the time of its last record. */
export function lifetimeOf(header: Header, { livedNs }: TracedProcess, lastRecordNs: number): number {
  return Math.round(
    Math.max(lastRecordNs, header.latestNs, livedNs, ...header.openCalls.map(({ startNs }) => startNs)),
  );
}

function interpret(
  traced: TracedProcess,
  header: Header,
  records: ProcessRecords,
  scan: ScanResult,
  totals: Totals,
): ProcessModel {
  const { commands, host, names, userEvents } = records;
  const lifetimeNs = lifetimeOf(header, traced, Math.max(host.lastCallNs, records.lastSteeringNs));
  const notices = records.notices.map(({ code, nameId }) => ({ code, text: names.get(nameId) ?? "unnamed" }));
  const coverage = new Coverage(header, lifetimeNs, records.pauses, notices, damageOf(header, scan, totals));
  const openCalls = header.openCalls.map((call) => ({ ...call, endNs: lifetimeNs }));
  records.sieve.finish();
  host.finish(openCalls, lifetimeNs);
  records.blocked.finish(header, host.lastCallNs, lifetimeNs);
  records.ranges.endOpenRanges(coverage.timelineEndNs);
  records.programs.finish(names);
  for (const operation of commands.operations.all) nameOperation(operation, records);

  const times = new CommandTimes(commands);
  const clocks = timeCommands(header, records, times, Math.max(host.lastCallNs, header.latestNs));
  const isSampled = coverage.settings.sample !== null || records.eventCosts.length > 0;
  if (isSampled) {
    // A wait leaves no record in a pause, or once the timeline has stopped.
    const unseenNs = coverage.hasWholeTimeline ? (coverage.pauses.at(-1)?.startNs ?? 0) : lifetimeNs;
    findUnfinishedUnsampled(commands, times, Math.max(host.lastWaitNs, unseenNs));
  }
  const devicesWithEarlyMarkers = measureReplays(commands, times, userEvents);
  const rows = rowsWhere(commands.rowsInOrder(), (row) => {
    const { isShown } = commands.operation(row);
    const code = isShown && times.outcome.at(row) === Outcome.untimed ? commands.untimed.at(row) : 0;
    if (code) coverage.untimed.set(code, (coverage.untimed.get(code) ?? 0) + 1);
    return isShown;
  });
  return {
    ...traced,
    ...records,
    ...{ header, lifetimeNs, coverage, times, rows, totals, openCalls, clocks, devicesWithEarlyMarkers },
    ...sumTotals(totals, records),
    sampling: isSampled ? new Sampling(commands, times, coverage.settings.sample === null) : null,
    timingCosts: new TimingCosts(records.eventCosts, commands),
    devices: new DeviceTable(records.devices, records.deviceTraits, names),
    queues: numberQueues(commands, totals),
    leaks: wholeLeaks(records.leaks),
  };
}

export interface LoadOptions {
  /** The model is then that of a file cut off after the chunk that holds this byte. */
  mostBytes?: number;
  /** Gives a sink that passes on only some of the records. */
  narrow?(sink: RecordSink, records: ProcessRecords): RecordSink;
}

/** Reads one trace file. */
export function loadProcess(
  traced: TracedProcess,
  watchers: CallWatcher[] = [],
  { mostBytes, narrow }: LoadOptions = {},
): ProcessModel {
  return withTraceFile(traced.path, (fd, header) => {
    const records = new ProcessRecords();
    records.stacks.sysroot = resolve(traced.path, "../sysroot");
    const sink = records.sink(watchers, lifetimeOf(header, traced, 0) + CLOCK_LAG_NS);
    const scan = scanRecords(fd, header, narrow?.(sink, records) ?? sink, mostBytes);
    return interpret(traced, header, records, scan, readTotals(fd, header));
  });
}
