// What tracing itself added to a run. docs/performance.md has the measurements behind these costs.

import { sum } from "../../math/arithmetic.js";
import { apiOfFunction, CommandFlag, functionOfCall, hasCallSite, isPoll } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import type { Overhead, OverheadFields } from "./rows.js";
import { describeOverhead, overheadSection } from "./section.js";

const CLOCK_READS_A_CALL = 2.8;
/** For traces that do not say. */
const USUAL_CLOCK_READ_NS = 15;
const TRACING_LAYER_NS = 130;
const STACK_NS = 500;
/** As in native/core/trace/sampling.c. */
const LONG_KERNEL_NS = 200_000;

/** What the driver spent on stamps. The running totals do not tell whose the events were, so they count as ours. */
function costInDriver({ process, operations }: ProcessPart): Pick<Overhead, "eventsNs" | "avoidableNs"> {
  let [eventsNs, avoidableNs] = [0, 0];
  for (const { operation, sums, isTotals } of operations) {
    if (operation.isTimedByCall) continue;
    const flags = isTotals ? CommandFlag.addsStamps | CommandFlag.addsProfiling : operation.flags;
    const ns = sums.count * process.timingCosts.enqueueNs({ ...operation, flags });
    eventsNs += ns;
    const isShort = operation.isWork && sums.totalNs < sums.timed * LONG_KERNEL_NS;
    if (process.header.sampleOneIn > 0 && isShort && !operation.has(CommandFlag.outOfOrder)) avoidableNs += ns;
  }
  return { eventsNs, avoidableNs };
}

function costsOf(part: ProcessPart): Omit<Overhead, "totalNs" | "share"> {
  const { header, coverage, lifetimeNs } = part.process;
  const { args, hashTransfers, savePrograms, apiOnly } = coverage.settings;
  const costs = { ...costOfCalls(part), ...costInDriver(part) };
  // The library's measured work is mostly for these options where one is on, and otherwise for commands.
  const ownNs = Math.round(Math.min(header.ownNs, lifetimeNs) * (part.during.total / (lifetimeNs || 1)));
  const isDetail = args || hashTransfers || savePrograms;
  if (isDetail) costs.detailNs += ownNs;
  costs[isDetail || apiOnly ? "callsNs" : "eventsNs"] += ownNs;
  return costs;
}

function costOfCalls({ process, calls, during, cut }: ProcessPart): Pick<Overhead, "callsNs" | "detailNs"> {
  const { header, totals, coverage } = process;
  // A loop of polls only waits. Stacks are taken only for the timeline.
  const unpolled = calls.count((detail) => !isPoll(detail));
  const levelZero = calls.count((detail) => !isPoll(detail) && apiOfFunction(functionOfCall(detail)) === "level-zero");
  const inTimeline = cut ? 1 : Math.max(0, 1 - sum(totals.calls, (entry) => entry.calls) / (calls.count() || 1));
  const stacksNs = coverage.settings.stacks ? calls.count(hasCallSite) * STACK_NS : 0;
  const allDetailNs = stacksNs * inTimeline;
  const plainNs = unpolled * CLOCK_READS_A_CALL * (header.clockReadNs ?? USUAL_CLOCK_READ_NS);
  const allThreadsNs = plainNs + levelZero * TRACING_LAYER_NS + allDetailNs;
  const byThread = [...calls.callsByThread.values()];
  const busiestShare = byThread.reduce((most, count) => Math.max(most, count), 0) / sum(byThread) || 1;
  // That work is done between calls, and so cannot be more than the time there.
  const betweenNs = Math.max(0, during.total - (header.threads === 1 ? calls.apiNs : 0));
  const callsNs = Math.round(Math.min(allThreadsNs * busiestShare, betweenNs));
  return { callsNs, detailNs: Math.round((callsNs * allDetailNs) / (allThreadsNs || 1)) };
}

export const overheadTopic: Topic<OverheadFields> = {
  isOnFirstScreen: true,
  measure() {
    let largest = { totalNs: 0, callsNs: 0, detailNs: 0, eventsNs: 0, avoidableNs: 0 };
    return {
      add(part) {
        const costs = costsOf(part);
        const totalNs = costs.callsNs + costs.eventsNs;
        if (totalNs > largest.totalNs) largest = { totalNs, ...costs };
      },
      finish({ wallNs }) {
        const totalNs = Math.min(largest.totalNs, wallNs);
        return { overhead: { ...largest, totalNs, share: totalNs / (wallNs || 1) } };
      },
    };
  },
  sections: overheadSection,
  csv: (report) => [
    {
      section: "overhead",
      totalNs: report.overhead.totalNs,
      share: report.overhead.share,
      message: describeOverhead(report),
    },
  ],
};
