// How much memory did a process hold at most, and what for?

import { largestFirst, sum } from "../../math/arithmetic.js";
import { LossCode, MemoryFlag, objectTypeOf } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { DeviceList } from "../device-list.js";
import { MergedRows, placeKey } from "../merged-rows.js";
import { notRecorded, RecordedBy } from "../recorded-by.js";
import type { Topic } from "../topic.js";
import type { AllocationGroup, MemoryFields, MemoryRow } from "./rows.js";
import { memorySections } from "./section.js";

const MOST_GROUPS = 20;

function groupsOf(part: ProcessPart, rows: number[]): AllocationGroup[] {
  const { functionId, bytes, stack } = part.process.allocations;
  const merged = new MergedRows<AllocationGroup>();
  for (const row of rows) {
    const [type, eachBytes, callSite] = [objectTypeOf(functionId[row]), bytes[row], part.callSiteOf(stack[row])];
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

function memoryRows(part: ProcessPart, index: number, devices: DeviceList): MemoryRow[] {
  const { process } = part;
  const table = process.allocations;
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
      peakNs: process.originNs + timesNs[peak],
      atPeak: groupsOf(part, alive),
    };
  });
}

export const memoryTopic: Topic<MemoryFields> = {
  measure({ caveats, devices }) {
    const rows: MemoryRow[] = [];
    const recorded = new RecordedBy();
    return {
      add(part, position) {
        const { allocations, coverage, header } = part.process;
        if (part.cut) return;
        // One lost record could put the peak anywhere.
        if (recorded.add(part.process, coverage.hasWholeTimeline && coverage.damage.missingRecords === 0))
          rows.push(...memoryRows(part, position, devices));
        if (allocations.flags.some((flags) => flags & MemoryFlag.anyDevice)) {
          caveats.note(
            "memory-of-several-devices",
            "Memory of a context with several devices is counted on the first, as the driver does not say where it lies.",
          );
        }
        if (header.losses[LossCode.untrackedObject])
          caveats.note(
            "objects-untracked",
            "Some objects were not tracked, so there may be more memory and more leaks than are shown.",
          );
      },
      finish() {
        recorded.noteLacking(
          caveats,
          "memory-not-recorded",
          (whose) => `Memory use${whose} is not known, as that needs a whole timeline.`,
        );
        return { memory: recorded.having > 0 ? largestFirst(rows, (row) => row.peakBytes) : null };
      },
    };
  },
  sections: memorySections,
  *csv({ memory }) {
    for (const { process, device, allocations, allocatedBytes, peakBytes, peakNs, atPeak } of memory ?? []) {
      const place = { process, device };
      yield { section: "memory", ...place, count: allocations, bytes: allocatedBytes, peakBytes, sinceStartNs: peakNs };
      for (const { callSite, type, ...row } of atPeak)
        yield { section: "at-peak", ...callSite, ...place, ...row, kind: type };
    }
    yield* notRecorded("memory", memory);
  },
};
