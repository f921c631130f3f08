import { CommandFlag } from "../../format/generated/layout.js";
import type { Header } from "../../format/header.js";
import type { Stored } from "../../format/records.js";
import type { CommandTable } from "../commands/table.js";
import type { CommandTimes } from "../commands/times.js";
import type { ClockFit } from "./fit.js";

/** What each API's timing code is given for one device. It fills in `times` for the `rows`. */
export interface DeviceCommands {
  header: Header;
  device: Stored<"device"> | undefined;
  table: CommandTable;
  times: CommandTimes;
  /** The commands that finished with stamps, in the order of their enqueues. */
  rows: Uint32Array;
  timerSamples: Stored<"timerSample">[];
  lifetimeNs: number;
}

export interface DeviceClock extends ClockFit {
  /** The device's clock less CLOCK_MONOTONIC_RAW, at its first command. */
  offsetNs: bigint;
  /** The furthest that the fit put a command outside its window. */
  overhangNs?: number;
}

/** Beyond the fit's own error, a command this far outside its window has stamps from some other clock. */
const STRAY_NS = 100_000;

/** Puts a command on the timeline, never before its enqueue or after it was seen to be over. Returns how far out it was. */
export function placeCommand(
  { table, times }: DeviceCommands,
  row: number,
  fit: ClockFit,
  startNs: number,
  endNs: number,
): number {
  const isOurs = table.operation(row).flags & CommandFlag.hidden;
  const earliest = isOurs ? 0 : table.callStartNs.at(row) || 0;
  const latest = Math.max(earliest, table.seenNs.at(row));
  const strayNs = Math.max(earliest - startNs, endNs - latest);
  if (fit.wrongRate || strayNs > fit.errorBoundNs + STRAY_NS) times.isDoubtful.set(row, 1);
  const lengthNs = Math.min(Math.max(Math.round(endNs - startNs), 0), latest - earliest);
  const placedNs = Math.max(earliest, Math.min(Math.round(startNs), latest - lengthNs));
  times.startNs.set(row, placedNs);
  times.endNs.set(row, placedNs + lengthNs);
  return Math.max(strayNs, 0);
}
