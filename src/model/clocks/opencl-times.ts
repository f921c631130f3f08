// From one OpenCL device's raw stamps to times on the host's clock.

import { Stamp } from "../../format/generated/layout.js";
import { quantile, rowsWhere } from "../../math/rows.js";
import { Outcome } from "../commands/times.js";
import { type DeviceClock, type DeviceCommands, placeCommand } from "./device-clock.js";
import { Evidence } from "./evidence.js";
import { fitClock } from "./fit.js";
import { checkStamps } from "./stamp-check.js";

export function timeOpenclCommands(device: DeviceCommands): DeviceClock | null {
  const { header, table, times, timerSamples } = device;
  checkStamps(table, times, device.rows, device.lifetimeNs);
  const rows = rowsWhere(device.rows, (row) => times.outcome.at(row) === Outcome.timed);
  if (rows.length === 0) return null;

  // Counted from a typical stamp, and not from the first, which may be wild.
  const baseHigh = quantile(rows, (row) => table.startHighWord(row), 0.5);
  const base = BigInt(baseHigh) << 32n;

  // Our own markers are enqueued just before the call that they belong to.
  const shown = rowsWhere(rows, (row) => table.operation(row).isShown);
  const windows = new Evidence(shown, (row, into) => {
    const startNs = table.startSince(row, baseHigh);
    into.set(startNs, startNs + table.sinceStart(row, Stamp.end), table.callStartNs.at(row), table.seenNs.at(row));
  });
  const enqueues = new Evidence(
    rowsWhere(shown, (row) => times.canUse(row, Stamp.queued)),
    (row, into) => {
      const queuedNs = table.startSince(row, baseHigh) + table.sinceStart(row, Stamp.queued);
      const callStartNs = table.callStartNs.at(row);
      into.set(queuedNs, queuedNs, callStartNs, callStartNs + table.callNs.at(row));
    },
  );
  const timers = Evidence.of(
    timerSamples.map(({ deviceTime, beforeNs, afterNs }) => [
      Number(deviceTime - base),
      Number(deviceTime - base),
      beforeNs,
      afterNs,
    ]),
  );
  const errorsNs = [Number(header.originRawNs - header.originMonotonicNs)];
  const hostClock = { offsetNs: Number(base - header.originRawNs), errorsNs };
  const fit = fitClock({ windows, enqueues, timers, hostClock });
  if (!fit) return null;

  let overhangNs = 0;
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position];
    const startNs = table.startSince(row, baseHigh);
    const endNs = startNs + table.sinceStart(row, Stamp.end) + times.childrenNs(row);
    overhangNs = Math.max(overhangNs, placeCommand(device, row, fit, fit.toHostNs(startNs), fit.toHostNs(endNs)));
  }
  const typical = rows.find((row) => !times.isDoubtful.at(row)) ?? rows[0];
  const hostNs = header.originRawNs + BigInt(Math.round(fit.toHostNs(table.startSince(typical, baseHigh))));
  return { ...fit, overhangNs, offsetNs: table.rawStamp(typical, Stamp.start) - hostNs };
}
