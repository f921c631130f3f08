import type { ProcessModel } from "../model/process.js";
import { ApiCode, backendName } from "../model/vocabulary.js";
import type { ClockRow, DeviceRow } from "./report.js";

/** The devices of all processes. Those of one name at one position are one row, on whichever host. */
export class DeviceList {
  readonly rows: DeviceRow[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(process: ProcessModel, id: number): number {
    const row = describe(process, id);
    const key = JSON.stringify(row);
    const index = this.indexes.get(key) ?? this.rows.push(row) - 1;
    this.indexes.set(key, index);
    return index;
  }
}

function positionOf({ devices }: ProcessModel, id: number): string {
  const steps: number[] = [];
  let device = devices.get(id);
  // A parent is always described first, so its id is lower.
  for (let child = id; device && device.parent !== 0 && device.parent < child; device = devices.get(child)) {
    steps.unshift(device.index);
    child = device.parent;
  }
  return device ? [device.platformIndex, device.index, ...steps].join(".") : "?";
}

function describe(process: ProcessModel, id: number): DeviceRow {
  const device = process.devices.get(id);
  return {
    api: device?.api === ApiCode.levelZero ? "level-zero" : "opencl",
    backend: backendName(device?.backend ?? 0),
    name: process.names.get(device?.name ?? 0) ?? "unknown device",
    platform: process.names.get(device?.platformName ?? 0) ?? "",
    position: positionOf(process, id),
  };
}

export function clockRows(process: ProcessModel, processIndex: number, devices: DeviceList): ClockRow[] {
  return [...process.clocks].map(([id, clock]) => ({
    process: processIndex,
    device: devices.indexOf(process, id),
    method: clock?.method ?? "none",
    errorBoundNs: clock ? Math.ceil(clock.errorBoundNs) : null,
    offsetNs: clock ? String(clock.offsetNs) : null,
    driftPpm: typeof clock?.driftPpm === "number" ? Number(clock.driftPpm.toFixed(2)) + 0 : null,
  }));
}
