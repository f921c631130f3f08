// From one Level Zero device's raw stamps to the five stages, and to times on the host's clock.

import { LossCode, StageCode, Stamp } from "../../format/generated/layout.js";
import type { Stored } from "../../format/records.js";
import type { CommandTotals } from "../../format/totals.js";
import { firstRows } from "../../math/rows.js";
import type { CommandTable } from "../commands/table.js";
import { Outcome, StampState } from "../commands/times.js";
import { type DeviceClock, type DeviceCommands, placeCommand } from "./device-clock.js";
import { Evidence } from "./evidence.js";
import { type ClockFit, fitClock } from "./fit.js";
import { Anchors, type Reading, type Timer } from "./level-zero-anchors.js";
import { levelZeroDurationNs, levelZeroDurationTicks } from "./level-zero-time.js";
import { type StampedCommand, submittedNs, unwindSpans } from "./level-zero-wraps.js";

function timerOf(device: Stored<"device"> | undefined): Timer | null {
  const isUsable = device && device.hz > 0n && device.kernelBits >= 8 && device.kernelBits <= 64;
  return isUsable ? { hz: device.hz, validBits: device.kernelBits } : null;
}

const ticksToNs = (ticks: bigint, hz: bigint): number =>
  Number(levelZeroDurationNs({ startTicks: 0n, endTicks: BigInt.asUintN(64, ticks), hz, validBits: 64 }));

const globalPair = (table: CommandTable, row: number, { hz, validBits }: Timer) => ({
  startTicks: table.rawStamp(row, Stamp.start),
  endTicks: table.rawStamp(row, Stamp.end),
  hz,
  validBits,
});

function reject({ table, times }: DeviceCommands, row: number, state: number): void {
  times.setStampState(row, Stamp.start, state);
  times.setStampState(row, Stamp.end, state);
  times.outcome.set(row, Outcome.untimed);
  table.untimed.set(row, LossCode.badStamps);
}

/** The commands whose stamps are neither blank nor too far apart, in the order of their submission. */
function plausibleSpans(device: DeviceCommands, timer: Timer): StampedCommand[] {
  const { table, times } = device;
  const spans: StampedCommand[] = [];
  for (const row of device.rows) {
    const pair = globalPair(table, row, timer);
    const lengthNs = Number(levelZeroDurationNs(pair));
    // Drivers clear an event to zeros or to ones; Intel's, to the number 1.
    const isBlank = lengthNs === 0 && BigInt.asUintN(timer.validBits, pair.startTicks + 1n) <= 2n;
    if (isBlank) reject(device, row, StampState.missing);
    else spans.push({ row, lengthNs, deviceNs: 0, hostNs: 0, fits: true, spareWraps: 0, fillsWraps: false });
  }
  const isTooLong = ({ row, lengthNs }: StampedCommand): boolean =>
    lengthNs > (table.seenNs.at(row) - submittedNs(table, row)) * 1.01 + 50_000;
  const tooLong = spans.filter(isTooLong).length;
  const clockRunsFast = tooLong > 2 && tooLong * 2 > spans.length;
  return spans.filter((span) => {
    if (!isTooLong(span)) return true;
    times.isDoubtful.set(span.row, 1);
    if (clockRunsFast && span.lengthNs < device.lifetimeNs * 100) return true;
    reject(device, span.row, StampState.impossible);
    return false;
  });
}

/** Without the device's timer: in each stretch of time, the command that has the least room in its window. */
function readingsFromCommands(table: CommandTable, spans: StampedCommand[], { hz, validBits }: Timer): Reading[] {
  const stretchNs = Math.min((2 ** validBits / Number(hz)) * 1e9, 10e9);
  const best = new Map<number, Reading>();
  for (const { row, lengthNs } of spans) {
    const errorNs = Math.max(0, table.seenNs.at(row) - submittedNs(table, row) - lengthNs) / 2;
    const hostNs = submittedNs(table, row) + errorNs;
    const stretch = Math.floor(hostNs / stretchNs);
    if (!(errorNs >= (best.get(stretch)?.errorNs ?? Infinity)))
      best.set(stretch, { ticks: table.rawStamp(row, Stamp.start), hostNs, errorNs });
  }
  return [...best.values()].sort((a, b) => a.hostNs - b.hostNs);
}

/** The timer's readings are the anchors if it runs at its stated rate, and most commands agree with it. */
function unwindByTimer(device: DeviceCommands, spans: StampedCommand[], timer: Timer): Evidence | null {
  const { table, timerSamples } = device;
  if (timerSamples.length === 0 || (device.device?.clockBits ?? 0) < timer.validBits) return null;
  const readings = timerSamples.map(({ deviceTime, beforeNs, afterNs }) => {
    return { ticks: deviceTime, hostNs: (beforeNs + afterNs) / 2, errorNs: (afterNs - beforeNs) / 2 };
  });
  const anchors = new Anchors(timer, readings);
  // A reading stands for the whole tick that it falls in.
  const tickNs = 1e9 / Number(timer.hz);
  const timers = Evidence.of(
    timerSamples.map(({ beforeNs, afterNs }, index) => [
      anchors.deviceNs(index),
      anchors.deviceNs(index),
      beforeNs - tickNs,
      afterNs,
    ]),
  );
  if (timers.wrongRate()) return null;
  unwindSpans(table, anchors, spans, true);
  return spans.filter(({ fits }) => fits).length * 2 >= spans.length ? timers : null;
}

function setStages(device: DeviceCommands, fit: ClockFit, { row, deviceNs, lengthNs }: StampedCommand): void {
  const { table, times } = device;
  placeCommand(device, row, fit, fit.toHostNs(deviceNs), fit.toHostNs(deviceNs + lengthNs));
  times.setStampState(row, Stamp.start, StampState.measured);
  times.setStampState(row, Stamp.end, StampState.measured);
  times.setStampState(row, Stamp.complete, StampState.derived);
  times.setStampState(row, Stamp.queued, StampState.derived);
  times.setStageNs(row, StageCode.running, lengthNs);
  times.setStageNs(row, StageCode.children, 0);
  const queuedNs = Math.round(table.appendNs.at(row));
  const [submitNs, startNs] = [Math.round(table.callStartNs.at(row)), Math.round(times.startNs.at(row))];
  times.setStageNs(row, StageCode.untilStart, Math.max(0, startNs - queuedNs));
  // Damage can take the call that submitted it.
  if (Number.isNaN(submitNs)) return;
  times.setStampState(row, Stamp.submit, StampState.derived);
  times.setStageNs(row, StageCode.queued, Math.max(0, submitNs - queuedNs));
  times.setStageNs(row, StageCode.submitted, startNs - submitNs);
}

export function timeLevelZeroCommands(device: DeviceCommands): DeviceClock | null {
  const { header, table, times } = device;
  const timer = timerOf(device.device);
  if (!timer) for (const row of device.rows) reject(device, row, StampState.impossible);
  let spans = timer ? plausibleSpans(device, timer) : [];
  if (!timer || spans.length === 0) return null;

  const timers = unwindByTimer(device, spans, timer);
  if (timers) {
    for (const { row, fits } of spans) if (!fits) reject(device, row, StampState.impossible);
    spans = spans.filter(({ fits }) => fits);
  } else {
    unwindSpans(table, new Anchors(timer, readingsFromCommands(table, spans, timer)), spans, false);
  }

  for (const span of spans) {
    const { row, spareWraps } = span;
    if (span.fillsWraps) {
      const ticks =
        levelZeroDurationTicks(globalPair(table, row, timer)) + (BigInt(spareWraps) << BigInt(timer.validBits));
      span.lengthNs = ticksToNs(ticks, timer.hz);
    } else if (spareWraps > 0) {
      times.isDoubtful.set(row, 1);
    }
  }
  const windows = new Evidence(firstRows(spans.length), (span, into) => {
    const { row, deviceNs, lengthNs } = spans[span];
    into.set(deviceNs, deviceNs + lengthNs, submittedNs(table, row), table.seenNs.at(row));
  });
  const fit = fitClock({ windows, enqueues: Evidence.of([]), timers: timers ?? Evidence.of([]) });
  if (!fit) {
    for (const { row } of spans) reject(device, row, StampState.impossible);
    return null;
  }
  for (const span of spans) setStages(device, fit, span);
  const typical = spans.find(({ row }) => !times.isDoubtful.at(row)) ?? spans[0];
  const clockNs = levelZeroDurationNs({ ...timer, startTicks: 0n, endTicks: table.rawStamp(typical.row, Stamp.start) });
  return { ...fit, offsetNs: clockNs - header.originRawNs - BigInt(Math.round(fit.toHostNs(typical.deviceNs))) };
}

/** The capture sums a Level Zero device's lengths in its ticks. */
export function levelZeroTotalsInNs(totals: CommandTotals, device: Stored<"device"> | undefined): CommandTotals {
  const timer = timerOf(device);
  const running = totals.stages[StageCode.running];
  if (running.count === 0) return totals;
  if (!timer) {
    const stages = totals.stages.map(() => ({ count: 0, total: 0 }));
    return { ...totals, stages, untimed: totals.untimed + running.count };
  }
  const toNs = (ticks: number): number => ticksToNs(BigInt(ticks), timer.hz);
  const stages = totals.stages.map(({ count, total }) => ({ count, total: toNs(total) }));
  return { ...totals, stages, min: toNs(totals.min), max: toNs(totals.max) };
}
