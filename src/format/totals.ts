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
import { readRegion } from "./header.js";
import type { Fields } from "./words.js";

export interface CallTotals {
  /** As in a call record. */
  detail: number;
  calls: number;
  errors: number;
  ticks: number;
  minTicks: number;
  maxTicks: number;
}

/** Times are in the device's own unit. Each command counts in two entries: one for its name, one for its queue. */
export interface CommandTotals {
  /** Null in an entry for a name. */
  queue: { id: number; outOfOrder: boolean } | null;
  name: number;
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
  /** Entries that contradict themselves, and are left out. */
  damaged: number;
}

const FUNCTION_MASK = (1 << functionBits) - 1;
const inverted = (fields: Fields, offset: number): number => Number(BigInt.asUintN(64, ~fields.exact(offset)));

/** The tables change in place and so have no check. One update may be half done, hence the slack of one. */
const isPossible = (count: number, total: number, min: number, max: number): boolean =>
  Number.isSafeInteger(count + total) && (count === 0 || (total >= count * min && total <= (count + 1) * max));

function readEntries<Entry>(fd: number, offset: number, count: number, size: number, read: (fields: Fields) => Entry) {
  const fields = readRegion(fd, offset, count * size);
  const entries: Entry[] = [];
  for (let index = 0; index < count; index++) if (fields.moveTo(index * size).u64(0) !== 0) entries.push(read(fields));
  return entries;
}

function readCallTotals(fields: Fields): CallTotals {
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
    name,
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

const isSoundCall = ({ detail, calls, errors, ticks, minTicks, maxTicks }: CallTotals): boolean =>
  detail < 1 << 15 &&
  tracedFunctions[detail & FUNCTION_MASK] !== undefined &&
  errors <= calls &&
  isPossible(calls, ticks, minTicks, maxTicks);

function isSoundCommand({ queue, functionId, stages, min, max, ...counts }: CommandTotals): boolean {
  const running = stages[StageCode.running];
  const numbers = [counts.count, counts.bytes, counts.timedBytes, counts.failed, counts.untimed, counts.derived];
  return (
    (queue !== null || tracedFunctions[functionId]?.command !== undefined) &&
    [...numbers, ...stages.map(({ count, total }) => count + total)].every(Number.isSafeInteger) &&
    isPossible(running.count, running.total, min, max)
  );
}

export function readTotals(fd: number): Totals {
  const allCalls = readEntries(fd, callTotalsOffset, callTotalsCount, callTotalsLayout.size, readCallTotals);
  const { size } = commandTotalsLayout;
  const allCommands = readEntries(fd, commandTotalsOffset, commandTotalsCount, size, readCommandTotals);
  const calls = allCalls.filter(isSoundCall);
  const commands = allCommands.filter(isSoundCommand);
  return { calls, commands, damaged: allCalls.length - calls.length + allCommands.length - commands.length };
}
