import { LossCode } from "../../format/generated/layout.js";
import type { CommandTable } from "./table.js";
import { type CommandTimes, Outcome } from "./times.js";

/**
 * A command that sampling passed over has no event to tell that it ran. It is taken to have, unless nothing can have been
 * waited for after it and no later command of its queue has finished.
 */
export function findUnfinishedUnsampled(table: CommandTable, times: CommandTimes, lastWaitNs: number): void {
  const finishedQueues = new Set<number>();
  const rows = table.rowsInOrder();
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = rows[index];
    if (table.seenNs.at(row) >= 0) finishedQueues.add(table.operation(row).queue);
    if (table.untimed.at(row) !== LossCode.unsampled || table.callStartNs.at(row) <= lastWaitNs) continue;
    if (finishedQueues.has(table.operation(row).queue)) continue;
    table.untimed.set(row, LossCode.none);
    times.outcome.set(row, Outcome.unfinished);
  }
}
