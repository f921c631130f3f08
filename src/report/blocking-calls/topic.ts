import { Role } from "../../model/function-roles.js";
import type { Timeline } from "../../model/graph/graph.js";
import { functionName } from "../../model/vocabulary.js";
import type { BlockingCallRow } from "../report.js";

/** Splits the time of blocking calls into waiting for other commands and their own work. */
export class BlockingCalls {
  private readonly byFunction = new Map<number, { calls: number; totalNs: number; waitedNs: number }>();

  add(timeline: Timeline): void {
    const { spans } = timeline.host;
    for (const span of timeline.waits) {
      // A call that was still open at the end is in no table.
      if (spans.role[span] !== Role.wait || spans.endNs[span] > timeline.process.lastCallNs + 1) continue;
      const own = timeline.ownCommand[span];
      const awaited = own >= 0 ? timeline.gate[own] : timeline.releaser[span];
      const waitedUntilNs = awaited < 0 ? 0 : Math.min(timeline.process.times.endNs[awaited], spans.endNs[span]);
      const sums = this.byFunction.get(spans.functionId[span]) ?? { calls: 0, totalNs: 0, waitedNs: 0 };
      this.byFunction.set(spans.functionId[span], sums);
      sums.calls++;
      sums.totalNs += Math.round(spans.durationNs(span));
      sums.waitedNs += Math.round(Math.max(0, waitedUntilNs - spans.startNs[span]));
    }
  }

  rows(): BlockingCallRow[] {
    return [...this.byFunction]
      .map(([id, sums]) => ({ name: functionName(id), ...sums, ownNs: sums.totalNs - sums.waitedNs }))
      .sort((a, b) => b.totalNs - a.totalNs);
  }
}
