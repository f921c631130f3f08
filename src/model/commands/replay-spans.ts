// A command buffer's event may cover none of its work. This finds when each replay could really begin.

import { CommandFlag, StageCode, Stamp } from "../../format/generated/layout.js";
import { hasTrait } from "../vocabulary.js";
import type { CommandTable } from "./table.js";
import { type CommandTimes, Outcome, SpanSource, StampState } from "./times.js";

type UserEvents = Map<number, { timeNs: number }>;

/** What a queue has been given so far. */
interface QueueState {
  previous: number;
  barrier: number;
}

/** Stamps of neighbouring commands may be taken in either order by this much. */
const EARLY_MARKER_NS = 20_000;

function measureReplay(table: CommandTable, times: CommandTimes, row: number, before: number, userEvents: UserEvents) {
  const isUnrolled = (table.operation(row).flags & CommandFlag.unrolled) !== 0;
  const hasMarker = (table.operation(row).flags & CommandFlag.afterMarker) !== 0;
  const waits = [...table.waitList(row)];
  let startNs = table.callStartNs.at(row) || 0;
  let origin = -1;
  let isComplete = !Number.isNaN(table.callStartNs.at(row));

  const stamp = isUnrolled ? Stamp.start : Stamp.end;
  const earlier = isUnrolled ? waits.slice(0, 1) : before >= 0 ? [...waits, table.id.at(before)] : waits;
  for (const id of earlier) {
    const other = table.find(id);
    const ns = other < 0 ? userEvents.get(id)?.timeNs : (isUnrolled ? times.startNs : times.endNs).at(other);
    if (ns === undefined || Number.isNaN(ns)) isComplete &&= other === before && other >= 0 && hasMarker;
    else if (ns >= startNs) [startNs, origin] = [ns, other];
  }
  startNs = Math.min(startNs, times.endNs.at(row));
  const sharesClock = origin >= 0 && table.operation(origin).device === table.operation(row).device;
  const spanNs = sharesClock
    ? Number(table.rawStamp(row, Stamp.end) - table.rawStamp(origin, stamp)) -
      (isUnrolled ? 0 : times.childrenNs(origin))
    : Math.round(times.endNs.at(row) - startNs);
  if (!isUnrolled && times.durationNs(row) * 2 >= spanNs) return;

  times.spanSource.set(row, isUnrolled ? SpanSource.unrolled : hasMarker ? SpanSource.marker : SpanSource.dependencies);
  if (!isComplete) times.isDoubtful.set(row, 1);
  times.startNs.set(row, startNs);
  times.setStampState(row, Stamp.start, StampState.derived);
  times.setStageNs(row, StageCode.running, Math.max(spanNs, 0));
  // The event's own QUEUED and SUBMIT are those of a trailing marker, so the wait counts from the call.
  times.setStampState(row, Stamp.queued, StampState.derived);
  times.setStageNs(row, StageCode.untilStart, Math.round(startNs - table.callStartNs.at(row)));
  times.setStageNs(row, StageCode.queued, Number.NaN);
  times.setStageNs(row, StageCode.submitted, Number.NaN);
}

/** Returns the devices on which a marker was seen to end before the work ahead of it. */
export function measureReplays(table: CommandTable, times: CommandTimes, userEvents: UserEvents): Set<number> {
  const earlyMarkers = new Set<number>();
  if (!table.operations.all.some((operation) => operation.has(CommandFlag.replay))) return earlyMarkers;
  const queues = new Map<number, QueueState>();
  const rows = table.rowsInOrder();
  for (const row of rows) {
    const queue = queues.get(table.operation(row).queue) ?? { previous: -1, barrier: -1 };
    queues.set(table.operation(row).queue, queue);
    const inOrder = !(table.operation(row).flags & CommandFlag.outOfOrder);
    const isMarker = hasTrait(table.operation(row).functionId, "marker");
    const { previous } = queue;
    // Only commands of one thread are sure to be in the queue in the order of their ids.
    const follows = inOrder && previous >= 0 && table.operation(previous).tid === table.operation(row).tid;
    if (isMarker && follows && times.endNs.at(previous) - times.endNs.at(row) > EARLY_MARKER_NS) {
      earlyMarkers.add(table.operation(row).device);
    }
    if (table.operation(row).flags & CommandFlag.replay && times.outcome.at(row) === Outcome.timed) {
      measureReplay(table, times, row, inOrder ? (follows ? previous : -1) : queue.barrier, userEvents);
    }
    if (hasTrait(table.operation(row).functionId, "barrier")) queue.barrier = row;
    if (!(table.operation(row).flags & CommandFlag.hidden)) queue.previous = row;
  }
  for (const row of rows) {
    if (times.spanSource.at(row) !== SpanSource.event && earlyMarkers.has(table.operation(row).device))
      times.isDoubtful.set(row, 1);
  }
  return earlyMarkers;
}
