// What tracing itself added to a run. docs/performance.md has the measurements behind these costs.

import { sum } from "../../math/arithmetic.js";
import type { DeviceRow } from "../../model/terms.js";
import { apiOfFunction, functionName, functionOfCall, hasCallSite, isPoll } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import type { Overhead, OverheadFields } from "./rows.js";
import { describeOverhead, overheadSection } from "./section.js";

const CLOCK_READS_A_CALL = 2.8;
/** For traces that do not say. */
const USUAL_CLOCK_READ_NS = 15;
const TRACING_LAYER_NS = 130;
const STACK_NS = 500;
const ARGUMENTS_NS = 380;
const EVENT_NS = { nvidia: 9000, levelZero: 1500, other: 400 };
/** As in native/core/trace/sampling.c. */
const LONG_KERNEL_NS = 200_000;

/** About how many commands a program times itself with each call of these. */
const timingsByFunction: Record<string, number | undefined> = {
  clGetEventProfilingInfo: 0.5,
  zeEventQueryKernelTimestamp: 1,
};

function eventNs({ api, platform }: DeviceRow): number {
  return api === "level-zero" ? EVENT_NS.levelZero : platform.includes("NVIDIA") ? EVENT_NS.nvidia : EVENT_NS.other;
}

function costOfEvents({ process, operations, calls }: ProcessPart): Pick<Overhead, "eventsNs" | "avoidableNs"> {
  let [events, eventsNs, avoidableNs] = [0, 0, 0];
  for (const { operation, sums } of operations) {
    if (operation.isTimedByCall) continue;
    const ns = sums.timed * eventNs(process.devices.describe(operation.device));
    events += sums.timed;
    eventsNs += ns;
    if (operation.kind === "kernel" && sums.totalNs < sums.timed * LONG_KERNEL_NS) avoidableNs += ns;
  }
  // A program that times its own commands pays for their events anyway.
  const ownTimings = sum(
    calls.tallies,
    ([detail, tally]) => tally.calls * (timingsByFunction[functionName(functionOfCall(detail))] ?? 0),
  );
  const ours = Math.max(0, 1 - ownTimings / (events || 1));
  return { eventsNs: Math.round(eventsNs * ours), avoidableNs: Math.round(avoidableNs * ours) };
}

function costOfCalls({ process, calls, during, cut }: ProcessPart): Pick<Overhead, "callsNs" | "detailNs"> {
  const { header, totals, coverage } = process;
  // A loop of polls only waits. Stacks and arguments are taken only for the timeline.
  const unpolled = calls.count((detail) => !isPoll(detail));
  const levelZero = calls.count((detail) => !isPoll(detail) && apiOfFunction(functionOfCall(detail)) === "level-zero");
  const inTimeline = cut ? 1 : Math.max(0, 1 - sum(totals.calls, (entry) => entry.calls) / (calls.count() || 1));
  const stacksNs = coverage.settings.stacks ? calls.count(hasCallSite) * STACK_NS : 0;
  const allDetailNs = (stacksNs + (coverage.settings.args ? unpolled * ARGUMENTS_NS : 0)) * inTimeline;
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
        const costs = { ...costOfCalls(part), ...costOfEvents(part) };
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
