// How much memory did a process hold at most, and what for?

import type { AllocationGroup, MemoryRow } from "../../analysis/inventory-rows.js";
import { sum } from "../../math/arithmetic.js";
import { objectTypeOf } from "../../model/object-types.js";
import type { ProcessModel } from "../../model/process.js";
import type { DeviceList } from "../device-list.js";
import { MergedRows, placeKey } from "../merged-rows.js";

const MOST_GROUPS = 20;

function groupsOf(process: ProcessModel, rows: number[]): AllocationGroup[] {
  const { functionId, bytes, stack } = process.objects.allocations;
  const merged = new MergedRows<AllocationGroup>();
  for (const row of rows) {
    const [type, eachBytes, callSite] = [objectTypeOf(functionId[row]), bytes[row], process.callSiteOf(stack[row])];
    const group = merged.rowFor([type, eachBytes, placeKey(callSite)], () => {
      return { type, count: 0, eachBytes, bytes: 0, callSite };
    });
    group.count++;
    group.bytes += eachBytes;
  }
  const groups = merged.rows().sort((a, b) => b.bytes - a.bytes);
  if (groups.length <= MOST_GROUPS) return groups;
  const rest = { type: "other allocation", count: 0, eachBytes: null, bytes: 0, callSite: null };
  for (const group of groups.splice(MOST_GROUPS)) {
    rest.count += group.count;
    rest.bytes += group.bytes;
  }
  return [...groups, rest];
}

export function memoryRows(process: ProcessModel, index: number, originNs: number, devices: DeviceList): MemoryRow[] {
  const table = process.objects.allocations;
  return [...table.rowsByDevice()].map(([device, rows]) => {
    const { timesNs, bytes } = table.seriesOf(rows);
    const peak = bytes.reduce((best, held, step) => (held > bytes[best] ? step : best), 0);
    const alive = rows.filter((row) => table.madeNs[row] <= timesNs[peak] && table.freedNs[row] > timesNs[peak]);
    return {
      process: index,
      device: device === 0 ? null : devices.indexOf(process, device),
      allocations: rows.length,
      allocatedBytes: sum(rows, (row) => table.bytes[row]),
      peakBytes: Math.max(0, bytes[peak]),
      peakNs: Math.round(originNs + timesNs[peak]),
      atPeak: groupsOf(process, alive),
    };
  });
}
