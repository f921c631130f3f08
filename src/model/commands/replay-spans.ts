// A command buffer's event may cover none of its work. This finds when each replay could really begin.
import { tracedFunctions } from "../../format/generated/functions.js";
import { CommandFlag, StageCode, Stamp } from "../../format/generated/layout.js";
import { type CommandTable, type CommandTimes, Outcome, SpanSource, StampState } from "./table.js";

type UserEvents = Map<number, { ns: number }>;

/** What a queue has been given so far. */
interface QueueState {
  previous: number;
  barrier: number;
}

/** Stamps of neighbouring commands may be taken in either order by this much. */
const EARLY_MARKER_NS = 20_000;

const nameOf = (table: CommandTable, row: number): string => tracedFunctions[table.functionId[row]]?.name ?? "";

function measureReplay(table: CommandTable, times: CommandTimes, row: number, before: number, userEvents: UserEvents) {
  const isUnrolled = (table.flags[row] & CommandFlag.unrolled) !== 0;
  const hasMarker = (table.flags[row] & CommandFlag.afterMarker) !== 0;
  const waits = [...table.waitList(row)];
  let startNs = table.callStartNs[row] || 0;
  let origin = -1;
  let isComplete = !Number.isNaN(table.callStartNs[row]);

  const stamp = isUnrolled ? Stamp.start : Stamp.end;
  const earlier = isUnrolled ? waits.slice(0, 1) : before >= 0 ? [...waits, table.id[before]] : waits;
  for (const id of earlier) {
    const other = table.find(id);
    const ns = other < 0 ? userEvents.get(id)?.ns : (isUnrolled ? times.startNs : times.endNs)[other];
    if (ns === undefined || Number.isNaN(ns)) isComplete &&= other === before && other >= 0 && hasMarker;
    else if (ns >= startNs) [startNs, origin] = [ns, other];
  }
  startNs = Math.min(startNs, times.endNs[row]);
  const sharesClock = origin >= 0 && table.device[origin] === table.device[row];
  const spanNs = sharesClock ? table.between(origin, stamp, row, Stamp.end) : Math.round(times.endNs[row] - startNs);
  if (!isUnrolled && times.stageNs(row, StageCode.running) * 2 >= spanNs) return;

  times.spanSource[row] = isUnrolled ? SpanSource.unrolled : hasMarker ? SpanSource.marker : SpanSource.dependencies;
  if (!isComplete) times.isDoubtful[row] = 1;
  times.startNs[row] = startNs;
  times.setStampState(row, Stamp.start, StampState.derived);
  times.setStageNs(row, StageCode.running, Math.max(spanNs, 0));
  // The event's own QUEUED and SUBMIT are those of a trailing marker, so the wait counts from the call.
  times.setStampState(row, Stamp.queued, StampState.derived);
  times.setStageNs(row, StageCode.untilStart, Math.round(startNs - table.callStartNs[row]));
  times.setStageNs(row, StageCode.queued, Number.NaN);
  times.setStageNs(row, StageCode.submitted, Number.NaN);
}

/** Returns the devices on which a marker was seen to end before the work ahead of it. */
export function measureReplays(table: CommandTable, times: CommandTimes, userEvents: UserEvents): Set<number> {
  const earlyMarkers = new Set<number>();
  let flagsUsed = 0;
  for (let row = 0; row < table.length; row++) flagsUsed |= table.flags[row];
  if (!(flagsUsed & CommandFlag.replay)) return earlyMarkers;
  const queues = new Map<number, QueueState>();
  const rows = table.rowsInOrder();
  for (const row of rows) {
    const queue = queues.get(table.queue[row]) ?? { previous: -1, barrier: -1 };
    queues.set(table.queue[row], queue);
    const inOrder = !(table.flags[row] & CommandFlag.outOfOrder);
    const isMarker = nameOf(table, row).includes("Marker");
    const { previous } = queue;
    // Only commands of one thread are sure to be in the queue in the order of their ids.
    const follows = inOrder && previous >= 0 && table.tid[previous] === table.tid[row];
    if (isMarker && follows && times.endNs[previous] - times.endNs[row] > EARLY_MARKER_NS) {
      earlyMarkers.add(table.device[row]);
    }
    if (table.flags[row] & CommandFlag.replay && times.outcome[row] === Outcome.timed) {
      measureReplay(table, times, row, inOrder ? (follows ? previous : -1) : queue.barrier, userEvents);
    }
    if (nameOf(table, row).includes("Barrier")) queue.barrier = row;
    if (!(table.flags[row] & CommandFlag.hidden)) queue.previous = row;
  }
  for (const row of rows) {
    if (times.spanSource[row] !== SpanSource.event && earlyMarkers.has(table.device[row])) times.isDoubtful[row] = 1;
  }
  return earlyMarkers;
}
