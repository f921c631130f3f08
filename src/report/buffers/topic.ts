// Which memory did the transfers move?

import { entryOf, largestFirst } from "../../math/arithmetic.js";
import type { Operation } from "../../model/commands/operation.js";
import { CommandFlag, directionName, movesItsBytes } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import { rate, timeIfAny } from "../commands/topic.js";
import { MergedRows, placeKey } from "../merged-rows.js";
import type { Topic } from "../topic.js";
import { type BufferGroup, bufferGroupsOf } from "./groups.js";
import type { BufferRow, BuffersFields } from "./rows.js";
import { bufferSection, hostSideOf } from "./section.js";

interface Sums {
  row: BufferRow;
  /** Of the timed transfers that really move their bytes. */
  movedBytes: number;
  movingNs: number;
  /** The allocations that `row.buffers` has counted, in the current process. */
  counted: Set<number>;
}

function sumsFor(merged: MergedRows<Sums>, group: BufferGroup, operation: Operation): Sums {
  const { name, kind, eachBytes, callSite } = group;
  const how = {
    direction: directionName(operation.direction) ?? "unknown",
    pinned: operation.isPinned,
    timedByCall: operation.isTimedByCall,
  } as const;
  return merged.rowFor([name, kind, eachBytes, placeKey(callSite), how], () => ({
    row: { ...group, ...how, buffers: 0, count: 0, timed: 0, bytes: 0, totalNs: 0, bytesPerSecond: null },
    ...{ movedBytes: 0, movingNs: 0, counted: new Set() },
  }));
}

function addTransfers(merged: MergedRows<Sums>, part: ProcessPart): void {
  const { commands, times } = part.process;
  if (!part.operations.some(({ operation }) => operation.has(CommandFlag.hasBuffers))) return;
  const groups = bufferGroupsOf(part);
  const byOperation: Map<BufferGroup, Sums>[] = [];
  for (const row of part.rows) {
    const operation = commands.operation(row);
    const id = operation.has(CommandFlag.hasBuffers) ? commands.bufferOf(row) : 0;
    const group = id ? groups.get(id) : undefined;
    if (!group) continue;
    byOperation[operation.index] ??= new Map();
    const sums = entryOf(byOperation[operation.index], group, () => sumsFor(merged, group, operation));
    if (sums.counted.size < sums.counted.add(id).size) sums.row.buffers++;
    sums.row.count++;
    sums.row.bytes += commands.bytes.at(row);
    if (!times.isTimed(row)) continue;
    sums.row.timed++;
    sums.row.totalNs += times.workNs(row);
    if (!movesItsBytes(operation.functionId)) continue;
    sums.movedBytes += commands.bytes.at(row);
    sums.movingNs += times.workNs(row);
  }
  for (const ofOperation of byOperation) for (const sums of ofOperation?.values() ?? []) sums.counted.clear();
}

export const buffersTopic: Topic<BuffersFields> = {
  measure() {
    const merged = new MergedRows<Sums>();
    return {
      add: (part) => addTransfers(merged, part),
      finish() {
        const rows = merged
          .rows()
          .map(({ row, movedBytes, movingNs }) => ({ ...row, bytesPerSecond: rate(movedBytes, movingNs) }));
        return { buffers: rows.length > 0 ? largestFirst(rows, (row) => row.totalNs) : null };
      },
    };
  },
  sections: bufferSection,
  csv: ({ buffers }) =>
    (buffers ?? []).map(({ callSite, pinned, timedByCall, ...row }) => ({
      section: "buffer",
      ...callSite,
      ...row,
      totalNs: timeIfAny(row),
      message: hostSideOf({ pinned, timedByCall }),
    })),
};
