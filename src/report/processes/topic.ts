import { sum } from "../../math/arithmetic.js";
import type { ProcessModel } from "../../model/process.js";
import { processorTimeOf } from "../../model/run/starvation.js";
import { functionName } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import type { ProcessActivity } from "./ranks.js";
import { activityOf, rankSpread } from "./ranks.js";
import type { ProcessesFields, ProcessRow } from "./rows.js";
import { openCallSection, processSection, rankSection, timelineSection } from "./section.js";

function processRow(part: ProcessPart, { row }: ProcessActivity): ProcessRow {
  const { pid, program, ending, header, coverage, openCalls, originNs } = part.process;
  return {
    ...{
      pid,
      program,
      end: ending,
      calls: part.calls.count(),
      commands: sum(part.operations, ({ sums }) => sums.count),
      ...row,
    },
    processorNs: processorTimeOf(header),
    waitingNs: header.load?.waitingNs ?? null,
    threads: header.threads,
    openCalls: (part.cut ? [] : openCalls).map(({ tid, functionId, startNs }) => {
      return { tid, function: functionName(functionId), sinceStartNs: originNs + startNs };
    }),
    timelineStopsNs: timelineStopOf(part.process),
    pauses: coverage.pauses.length,
    pausedNs: coverage.paused.total,
  };
}

/** From the trace's start; 0 if there never was a timeline, and null if it is whole. */
export const timelineStopOf = ({ coverage, originNs }: ProcessModel): number | null =>
  coverage.hasWholeTimeline ? null : coverage.stopNs && originNs + coverage.stopNs;

export const processesTopic: Topic<ProcessesFields> = {
  isOnFirstScreen: true,
  measure({ trace, selection }) {
    const processes: ProcessRow[] = [];
    const activities: ProcessActivity[] = [];
    return {
      add(part, position) {
        activities.push(activityOf(part));
        processes.push(processRow(part, activities[position]));
      },
      finish() {
        const launched = trace.launched.filter(({ rank }) => rank === null || rank === (selection.rank ?? rank));
        return { launched, processes, ranks: rankSpread(activities) };
      },
    };
  },
  sections: (report, detail) => [
    processSection(report, detail),
    ...(report.ranks ? [rankSection(report.ranks)] : []),
    timelineSection(report, detail),
  ],
  *csv({ launched, processes, ranks }) {
    for (const row of launched) yield { section: "launched", ...row, ...row.end, name: row.program, kind: row.end.how };
    for (const [process, row] of processes.entries()) {
      const { program, end, calls, openCalls } = row;
      const deviceNs = row.deviceNs || null;
      yield { section: "process", ...row, ...end, process, name: program, kind: end.how, count: calls, deviceNs };
      for (const call of openCalls) yield { section: "open-call", ...call, process, name: call.function };
    }
    for (const row of ranks?.rows ?? []) {
      const kind = row.rank === ranks?.slowest ? "slowest" : null;
      yield {
        section: "rank",
        ...row,
        kind,
        deviceNs: row.deviceNs || null,
        message: ranks?.isEstimate && "deviceNs is an estimate",
      };
    }
  },
};

export const openCallsTopic: Topic = { isOnFirstScreen: true, sections: openCallSection };
