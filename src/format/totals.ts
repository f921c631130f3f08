import { copiesAtCreation, makesCommands } from "./command-records.js";
import { tracedFunctions } from "./generated/functions.js";
import {
  callTotalsCount,
  callTotalsLayout,
  callTotalsOffset,
  commandTotalsCount,
  commandTotalsLayout,
  commandTotalsOffset,
  functionBits,
  StageCode,
} from "./generated/layout.js";
import { type Header, readRegion } from "./header.js";
import { type Fields, FUNCTION_MASK } from "./words.js";

export interface CallTotals {
  /** As in a call record. */
  detail: number;
  calls: number;
  errors: number;
  totalNs: number;
  minNs: number;
  maxNs: number;
}

/** As stored, in the host's ticks. */
type CallTicks = Pick<CallTotals, "detail" | "calls" | "errors"> & Record<"ticks" | "minTicks" | "maxTicks", number>;

/** Times are in the device's own unit. Each command counts in two entries: one for its name, one for its queue. */
export interface CommandTotals {
  /** Null in an entry for a name. */
  queue: { id: number; outOfOrder: boolean } | null;
  nameId: number;
  functionId: number;
  direction: number;
  device: number;
  unrolled: boolean;
  count: number;
  bytes: number;
  timedBytes: number;
  failed: number;
  untimed: number;
  derived: number;
  min: number;
  max: number;
  /** By StageCode. */
  stages: { count: number; total: number }[];
}

export interface Totals {
  calls: CallTotals[];
  commands: CommandTotals[];
  /** Entries that are missing, or are left out as they fail their check or contradict themselves. */
  damaged: number;
}

const inverted = (fields: Fields, offset: number): number => Number(BigInt.asUintN(64, ~fields.exact(offset)));

/** One update may be half done, hence the slack of one. */
const isPossible = (count: number, total: number, min: number, max: number): boolean =>
  Number.isSafeInteger(count + total) && (count === 0 || (total >= count * min && total <= (count + 1) * max));

const scramble = (value: bigint): bigint => BigInt.asUintN(64, value * 0x9e3779b97f4a7c15n);

/** The check of an entry while no update of it is under way. */
export function entryCheck(entry: Fields, checkOffset: number): bigint {
  const scrambled = scramble(entry.exact(0));
  const seed = scrambled ^ (scrambled >> 32n);
  let sum = 0n;
  for (let field = 1; field * 8 < checkOffset; field++) {
    sum += BigInt.asUintN(64, entry.exact(field * 8) * (scramble(seed + BigInt(field)) | 1n)) >> 16n;
  }
  return BigInt.asUintN(64, sum << 16n);
}

/** Drivers' own threads update totals too, from callbacks, and are not among those that the header counts. */
const UNCOUNTED_THREADS = 4;

interface Table<Entry> {
  offset: number;
  count: number;
  layout: { size: number; check: number };
  read(fields: Fields): Entry;
  isSound(entry: Entry): boolean;
}

/** The entries in use, with null for each that is damaged. */
function readEntries<Entry>(fd: number, { offset, count, layout, read, isSound }: Table<Entry>, threads: number) {
  const fields = readRegion(fd, offset, count * layout.size);
  const entries: (Entry | null)[] = [];
  for (let at = 0; at < count * layout.size; at += layout.size) {
    if (fields.moveTo(at).u64(0) === 0) continue;
    const check = fields.exact(layout.check);
    const isWhole = check === entryCheck(fields, layout.check);
    if (isWhole && check === 0n) continue;
    const underWay = fields.u16(layout.check);
    // An entry of a running process can also change while it is being read.
    const isChanging = (): boolean =>
      (underWay > 0 && underWay <= threads + UNCOUNTED_THREADS) ||
      readRegion(fd, offset + at, layout.size).words.some((word, index) => word !== fields.words[fields.first + index]);
    const entry = read(fields);
    entries.push((isWhole || isChanging()) && isSound(entry) ? entry : null);
  }
  return entries;
}

function readCallTotals(fields: Fields): CallTicks {
  return {
    detail: fields.u64(callTotalsLayout.key),
    calls: fields.u64(callTotalsLayout.calls),
    errors: fields.u64(callTotalsLayout.errors),
    ticks: fields.u64(callTotalsLayout.ticks),
    minTicks: inverted(fields, callTotalsLayout.invertedMin),
    maxTicks: fields.u64(callTotalsLayout.max),
  };
}

function readCommandTotals(fields: Fields): CommandTotals {
  const key = fields.u32(commandTotalsLayout.key);
  const name = fields.u32(commandTotalsLayout.key + 4);
  return {
    queue: key & (1 << 15) ? { id: name, outOfOrder: (key & (1 << 14)) !== 0 } : null,
    nameId: name,
    functionId: key & FUNCTION_MASK,
    direction: (key >>> functionBits) & 7,
    device: key >>> 16,
    unrolled: (key & (1 << 13)) !== 0,
    count: fields.u64(commandTotalsLayout.count),
    bytes: fields.u64(commandTotalsLayout.bytes),
    timedBytes: fields.u64(commandTotalsLayout.timedBytes),
    failed: fields.u64(commandTotalsLayout.failed),
    untimed: fields.u64(commandTotalsLayout.untimed),
    derived: fields.u64(commandTotalsLayout.derived),
    min: inverted(fields, commandTotalsLayout.invertedMin),
    max: fields.u64(commandTotalsLayout.max),
    stages: Object.values(StageCode).map((stage) => ({
      count: fields.u64(commandTotalsLayout.stageCounts + stage * 8),
      total: fields.u64(commandTotalsLayout.stageTotals + stage * 8),
    })),
  };
}

const isSoundCall = ({ detail, calls, errors, ticks, minTicks, maxTicks }: CallTicks): boolean =>
  detail < 1 << 15 &&
  tracedFunctions[detail & FUNCTION_MASK] !== undefined &&
  errors <= calls &&
  isPossible(calls, ticks, minTicks, maxTicks);

function isSoundCommand({ queue, functionId, stages, min, max, ...counts }: CommandTotals): boolean {
  const running = stages[StageCode.running];
  const numbers = [counts.count, counts.bytes, counts.timedBytes, counts.failed, counts.untimed, counts.derived];
  return (
    (queue !== null || makesCommands(functionId)) &&
    [...numbers, ...stages.map(({ count, total }) => count + total)].every(Number.isSafeInteger) &&
    // The extremes take in children, except in older formats.
    [0, stages[StageCode.children].total].some((childrenNs) =>
      isPossible(running.count, running.total + childrenNs, min, max),
    )
  );
}

const callTable: Table<CallTicks> = {
  offset: callTotalsOffset,
  count: callTotalsCount,
  layout: callTotalsLayout,
  read: readCallTotals,
  isSound: isSoundCall,
};

const commandTable: Table<CommandTotals> = {
  offset: commandTotalsOffset,
  count: commandTotalsCount,
  layout: commandTotalsLayout,
  read: readCommandTotals,
  isSound: isSoundCommand,
};

export function readTotals(fd: number, { threads, totalsEntries, nsPerTick }: Header): Totals {
  const allCalls = readEntries(fd, callTable, threads);
  const allCommands = readEntries(fd, commandTable, threads);
  const toNs = (ticks: number): number => Math.round(ticks * nsPerTick);
  const calls = allCalls
    .filter((entry) => entry !== null)
    .map(({ ticks, minTicks, maxTicks, ...counts }) => ({
      ...counts,
      totalNs: toNs(ticks),
      minNs: toNs(minTicks),
      maxNs: toNs(maxTicks),
    }));
  const commands = allCommands.filter((entry) => entry !== null);
  for (const entry of commands) {
    if (!copiesAtCreation(entry.functionId)) continue;
    [entry.min, entry.max] = [toNs(entry.min), toNs(entry.max)];
    entry.stages[StageCode.running].total = toNs(entry.stages[StageCode.running].total);
  }
  const written = Math.min(totalsEntries, callTotalsCount + commandTotalsCount);
  const expected = Math.max(written, allCalls.length + allCommands.length);
  return { calls, commands, damaged: expected - calls.length - commands.length };
}
