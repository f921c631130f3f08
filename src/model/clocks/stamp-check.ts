// Decides which of a driver's stamps can be believed, and so what became of each OpenCL command.

import { STAMPS } from "../../format/command-records.js";
import { LossCode, Stamp } from "../../format/generated/layout.js";
import { rowsWhere } from "../../math/rows.js";
import type { CommandTable } from "../commands/table.js";
import { ALL_BUT_COMPLETE_MEASURED, ALL_MEASURED, type CommandTimes, Outcome, StampState } from "../commands/times.js";

/** Room for a coarse device timer, when a length is compared with the host's. */
const SLACK_NS = 50_000;
const SLACK_RATIO = 1.01;

const ALL_ONES = 2n ** 64n - 1n;
/** Drivers give zeros, ones or small constants for stamps that they lack. A sum of doubles tells this far from those. */
const [LEAST_PLAIN_STAMP, MOST_PLAIN_STAMP] = [4096, 2 ** 63];

const distance = (table: CommandTable, row: number, from: number, to: number): number =>
  table.sinceStart(row, to) - table.sinceStart(row, from);

/** Nothing can last longer than from its enqueue until it was seen to be over. */
const longestFor = (table: CommandTable, row: number): number =>
  (table.seenNs.at(row) - (table.callStartNs.at(row) || 0)) * SLACK_RATIO + SLACK_NS;

/** Whether all checks of a single command would pass. This is far quicker than they are. */
function isPlain(table: CommandTable, row: number, hasComplete: boolean): boolean {
  const queued = table.sinceStart(row, Stamp.queued);
  const submit = table.sinceStart(row, Stamp.submit);
  const end = table.sinceStart(row, Stamp.end);
  const last = hasComplete ? table.sinceStart(row, Stamp.complete) : end;
  const start = table.startSince(row, 0);
  const isInOrder = queued <= submit && submit <= 0 && end >= 0 && last >= end;
  return (
    isInOrder &&
    start + queued > LEAST_PLAIN_STAMP &&
    start < MOST_PLAIN_STAMP &&
    last - queued <= longestFor(table, row)
  );
}

function checkPresence(table: CommandTable, times: CommandTimes, row: number): void {
  for (let stamp = 0; stamp < STAMPS; stamp++) {
    const raw = table.rawStamp(row, stamp);
    times.setStampState(row, stamp, raw === 0n || raw === ALL_ONES ? StampState.missing : StampState.measured);
  }
}

function flag(times: CommandTimes, row: number, state: number, ...stamps: number[]): void {
  for (const stamp of stamps) if (times.canUse(row, stamp)) times.setStampState(row, stamp, state);
}

const ALL_STAMPS = Object.values(Stamp);

/** START and END are what matters most, so a stamp that disagrees with them is the one that is flagged. */
function checkOrder(table: CommandTable, times: CommandTimes, row: number): void {
  const precedes = (later: number, earlier: number): boolean =>
    times.canUse(row, earlier) && times.canUse(row, later) && distance(table, row, earlier, later) < 0;
  if (precedes(Stamp.end, Stamp.start)) flag(times, row, StampState.unordered, Stamp.start, Stamp.end);
  if (precedes(Stamp.start, Stamp.queued)) flag(times, row, StampState.unordered, Stamp.queued);
  if (precedes(Stamp.start, Stamp.submit) || precedes(Stamp.submit, Stamp.queued)) {
    flag(times, row, StampState.unordered, Stamp.submit);
  }
  if (precedes(Stamp.complete, Stamp.end)) flag(times, row, StampState.unordered, Stamp.complete);
}

const isRunning = (times: CommandTimes, row: number): boolean =>
  times.canUse(row, Stamp.start) && times.canUse(row, Stamp.end);

/** Some drivers give every command the same values. */
function areAllAlike(table: CommandTable, times: CommandTimes, rows: Uint32Array): boolean {
  const first = rows.find((row) => isRunning(times, row)) ?? 0;
  let alike = 0;
  for (const row of rows) {
    if (!isRunning(times, row)) continue;
    if ([Stamp.start, Stamp.end].some((stamp) => table.rawStamp(row, stamp) !== table.rawStamp(first, stamp)))
      return false;
    alike++;
  }
  return alike > 2;
}

/**
 * Where most of a device's commands last too long, the fault is in its clock's rate, which is the clock fit's
 * business. Only absurd lengths are then flagged.
 */
function checkLengths(
  table: CommandTable,
  times: CommandTimes,
  odd: number[],
  plainCount: number,
  lifetimeNs: number,
): void {
  const running = odd.filter((row) => isRunning(times, row));
  const isTooLong = (row: number): boolean => table.sinceStart(row, Stamp.end) > longestFor(table, row);
  const clockRunsFast = running.filter(isTooLong).length * 2 > running.length + plainCount;
  for (const row of running) {
    const longest = clockRunsFast ? lifetimeNs * 1000 + 1e10 : longestFor(table, row);
    const check = (from: number, to: number, ...suspects: number[]): void => {
      if (distance(table, row, from, to) > longest) flag(times, row, StampState.impossible, ...suspects);
    };
    check(Stamp.start, Stamp.end, Stamp.start, Stamp.end);
    check(Stamp.queued, Stamp.start, Stamp.queued);
    check(Stamp.submit, Stamp.start, Stamp.submit);
    check(Stamp.end, Stamp.complete, Stamp.complete);
    if (isRunning(times, row) && isTooLong(row)) times.isDoubtful.set(row, 1);
  }
}

/** `rows` are one device's commands that finished with stamps. */
export function checkStamps(table: CommandTable, times: CommandTimes, rows: Uint32Array, lifetimeNs: number): void {
  const hasComplete = (row: number): boolean => !(table.refused.at(row) & (1 << Stamp.complete));
  const odd: number[] = [];
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position];
    if (isPlain(table, row, hasComplete(row))) {
      times.stampStates.set(row, hasComplete(row) ? ALL_MEASURED : ALL_BUT_COMPLETE_MEASURED);
      continue;
    }
    odd.push(row);
    checkPresence(table, times, row);
    checkOrder(table, times, row);
    // rusticl answers with the number of the stamp.
    if (isRunning(times, row) && table.rawStamp(row, Stamp.end) <= Stamp.end)
      flag(times, row, StampState.constant, ...ALL_STAMPS);
  }
  const constant = areAllAlike(table, times, rows) ? rowsWhere(rows, (row) => isRunning(times, row)) : [];
  for (const row of constant) {
    checkPresence(table, times, row);
    flag(times, row, StampState.constant, ...ALL_STAMPS);
  }
  checkLengths(table, times, odd, rows.length - odd.length, lifetimeNs);
  for (const row of [...odd, ...constant]) {
    if (!isRunning(times, row)) {
      times.outcome.set(row, Outcome.untimed);
      table.untimed.set(row, LossCode.badStamps);
    } else if (!hasComplete(row)) {
      times.setStampState(row, Stamp.complete, StampState.derived);
    }
  }
}

/** Intel's runtime reports success, with no START, for a command that failed because what it waited for did. */
export function findHiddenFailures(
  table: CommandTable,
  times: CommandTimes,
  userEvents: Map<number, { status: number }>,
): void {
  const hasFailed = (id: number): boolean =>
    (userEvents.get(id)?.status ?? 0) < 0 ||
    (table.find(id) >= 0 && times.outcome.at(table.find(id)) === Outcome.failed);
  for (const row of rowsWhere(table.rowsInOrder(), (row) => table.untimed.at(row) === LossCode.badStamps)) {
    if (!times.canUse(row, Stamp.start) && table.waitList(row).some(hasFailed)) times.outcome.set(row, Outcome.failed);
  }
}
