// Decides which of a driver's stamps can be believed, and so what became of each OpenCL command.

import { LossCode, Stamp } from "../../format/generated/layout.js";
import { rowsWhere } from "../../math/rows.js";
import { type CommandTable, type CommandTimes, Outcome, STAMPS, StampState } from "../commands/table.js";

/** Room for a coarse device timer, when a length is compared with the host's. */
const SLACK_NS = 50_000;
const SLACK_RATIO = 1.01;

function checkPresence(table: CommandTable, times: CommandTimes, row: number): void {
  for (let stamp = 0; stamp < STAMPS; stamp++) {
    const low = table.stampLow(row, stamp);
    const isBlank = low === table.stampHigh(row, stamp) && (low === 0 || low === 0xffffffff);
    times.setStampState(row, stamp, isBlank ? StampState.missing : StampState.measured);
  }
}

function flag(times: CommandTimes, row: number, state: number, ...stamps: number[]): void {
  for (const stamp of stamps) if (times.canUse(row, stamp)) times.setStampState(row, stamp, state);
}

const ALL_STAMPS = Object.values(Stamp);

/** START and END are what matters most, so a stamp that disagrees with them is the one that is flagged. */
function checkOrder(table: CommandTable, times: CommandTimes, row: number): void {
  let rising = 1;
  while (rising < STAMPS && table.between(row, rising - 1, row, rising) >= 0) rising++;
  if (rising === STAMPS) return;
  const precedes = (later: number, earlier: number): boolean =>
    times.canUse(row, earlier) && times.canUse(row, later) && table.between(row, earlier, row, later) < 0;
  if (precedes(Stamp.end, Stamp.start)) flag(times, row, StampState.unordered, Stamp.start, Stamp.end);
  if (precedes(Stamp.start, Stamp.queued)) flag(times, row, StampState.unordered, Stamp.queued);
  if (precedes(Stamp.start, Stamp.submit) || precedes(Stamp.submit, Stamp.queued)) {
    flag(times, row, StampState.unordered, Stamp.submit);
  }
  if (precedes(Stamp.complete, Stamp.end)) flag(times, row, StampState.unordered, Stamp.complete);
}

const isRunning = (times: CommandTimes, row: number): boolean =>
  times.canUse(row, Stamp.start) && times.canUse(row, Stamp.end);

/** rusticl answers with the number of the stamp; others may give every command the same values. */
function checkConstants(table: CommandTable, times: CommandTimes, rows: Uint32Array): void {
  const running = rowsWhere(rows, (row) => isRunning(times, row));
  const [first] = running;
  const repeats = (row: number): boolean =>
    table.between(first, Stamp.start, row, Stamp.start) === 0 && table.between(first, Stamp.end, row, Stamp.end) === 0;
  const allAlike = running.length > 2 && running.every(repeats);
  for (const row of running) {
    const isOwnNumber = table.stampHigh(row, Stamp.end) === 0 && table.stampLow(row, Stamp.end) <= Stamp.end;
    if (allAlike || isOwnNumber) flag(times, row, StampState.constant, ...ALL_STAMPS);
  }
}

/**
 * Nothing can last longer than from its enqueue until it was seen to be over. Where most of a device's commands do,
 * the fault is in its clock's rate, which is the clock fit's business; then only absurd lengths are flagged.
 */
function checkLengths(table: CommandTable, times: CommandTimes, rows: Uint32Array, lifetimeNs: number): void {
  const longestFor = (row: number): number =>
    (table.seenNs[row] - (table.callStartNs[row] || 0)) * SLACK_RATIO + SLACK_NS;
  let running = 0;
  let tooLong = 0;
  for (const row of rows) {
    if (!isRunning(times, row)) continue;
    running++;
    if (table.between(row, Stamp.start, row, Stamp.end) > longestFor(row)) tooLong++;
  }
  const clockRunsFast = tooLong * 2 > running;
  for (const row of rows) {
    if (!isRunning(times, row)) continue;
    const longest = clockRunsFast ? lifetimeNs * 1000 + 1e10 : longestFor(row);
    const runningNs = table.between(row, Stamp.start, row, Stamp.end);
    if (runningNs > longest) flag(times, row, StampState.impossible, Stamp.start, Stamp.end);
    else if (runningNs > longestFor(row)) times.isDoubtful[row] = 1;
    if (table.between(row, Stamp.queued, row, Stamp.start) > longest)
      flag(times, row, StampState.impossible, Stamp.queued);
    if (table.between(row, Stamp.submit, row, Stamp.start) > longest)
      flag(times, row, StampState.impossible, Stamp.submit);
    if (table.between(row, Stamp.end, row, Stamp.complete) > longest)
      flag(times, row, StampState.impossible, Stamp.complete);
  }
}

/** `rows` are one device's commands that finished with stamps. */
export function checkStamps(table: CommandTable, times: CommandTimes, rows: Uint32Array, lifetimeNs: number): void {
  for (const row of rows) {
    checkPresence(table, times, row);
    checkOrder(table, times, row);
  }
  checkConstants(table, times, rows);
  checkLengths(table, times, rows, lifetimeNs);
  for (const row of rows) {
    if (isRunning(times, row)) {
      times.outcome[row] = Outcome.timed;
      if (table.refused[row] & (1 << Stamp.complete)) times.setStampState(row, Stamp.complete, StampState.derived);
      times.takeStagesFromStamps(row);
    } else {
      times.outcome[row] = Outcome.untimed;
      table.untimed[row] = LossCode.badStamps;
    }
  }
}

/** Intel's runtime reports success, with no START, for a command that failed because what it waited for did. */
export function findHiddenFailures(
  table: CommandTable,
  times: CommandTimes,
  userEvents: Map<number, { status: number }>,
): void {
  if (![...userEvents.values()].some(({ status }) => status < 0) && !times.outcome.includes(Outcome.failed)) return;
  const hasFailed = (id: number): boolean =>
    (userEvents.get(id)?.status ?? 0) < 0 || times.outcome[table.find(id)] === Outcome.failed;
  for (const row of table.rowsInOrder()) {
    const neverStarted = table.untimed[row] === LossCode.badStamps && !times.canUse(row, Stamp.start);
    if (neverStarted && table.waitList(row).some(hasFailed)) times.outcome[row] = Outcome.failed;
  }
}
