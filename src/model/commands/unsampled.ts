import { LossCode } from "../../format/generated/layout.js";
import { type CommandTable, type CommandTimes, Outcome } from "./table.js";

/**
 * A launch that --sample passed over has no event to tell that it ran. It is taken to have, unless nothing can have been
 * waited for after it and no later command of its queue has finished.
 */
export function findUnfinishedUnsampled(table: CommandTable, times: CommandTimes, lastWaitNs: number): void {
  const finishedQueues = new Set<number>();
  const rows = table.rowsInOrder();
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = rows[index];
    if (table.hasOutcome[row]) finishedQueues.add(table.queue[row]);
    if (table.untimed[row] !== LossCode.unsampled || table.callStartNs[row] < lastWaitNs) continue;
    if (finishedQueues.has(table.queue[row])) continue;
    table.untimed[row] = LossCode.none;
    times.outcome[row] = Outcome.unfinished;
  }
}
