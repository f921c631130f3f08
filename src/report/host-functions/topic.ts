// What did the host run while the device idled?

import { sum } from "../../math/arithmetic.js";
import { Intervals, type TimeSpan } from "../../math/intervals.js";
import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import { IdleFunctions } from "./idle-functions.js";
import type { HostFunctionsFields } from "./rows.js";
import { hostFunctionSection } from "./section.js";

/** From the first call until `stopNs`: the host's own code, while nothing ran on a device or may have. */
function idleTimeOf(part: ProcessPart, stopNs: number): Intervals {
  const graph = part.graph();
  const { host, coverage } = graph.process;
  const ownCode: TimeSpan[] = [{ startNs: host.lastCallNs, endNs: stopNs }];
  for (let position = 0; position < graph.orders.steps; position++) {
    const step = graph.orders.stepAt(position);
    const startNs = graph.hostLinks.ownCodeFromNs(step);
    if (startNs > 0) ownCode.push({ startNs, endNs: host.startNs.at(step) });
  }
  const notIdle = graph.busy.union(graph.unknown).union(Intervals.ofSpans(coverage.blanks()));
  const idle = new Intervals();
  for (const own of Intervals.ofSpans(ownCode.filter(({ startNs, endNs }) => endNs > startNs)).inside(
    host.firstCallNs,
    stopNs,
  ))
    for (const chosen of part.during.inside(...own))
      for (const piece of notIdle.outside(...chosen)) idle.append(...piece);
  return idle;
}

export const hostFunctionsTopic: Topic<HostFunctionsFields> = {
  isOnFirstScreen: true,
  measure() {
    const functions = new IdleFunctions();
    let idle: { idleNs: number; isUserOnly: boolean } | undefined;
    return {
      add(part) {
        const samples = part.hostSamples();
        if (!samples) return;
        const idleTime = idleTimeOf(part, samples.stopNs);
        functions.add(part, samples, idleTime);
        idle = { idleNs: (idle?.idleNs ?? 0) + Math.round(idleTime.total), isUserOnly: samples.isUserOnly };
      },
      finish() {
        const hostFunctions = functions.rows();
        const runningNs = sum(hostFunctions, (row) => row.idleNs);
        return { hostFunctions, hostIdle: idle ? { ...idle, blockedNs: Math.max(0, idle.idleNs - runningNs) } : null };
      },
    };
  },
  sections: hostFunctionSection,
  csv: ({ hostFunctions }) => hostFunctions.map((row) => ({ section: "host-function", ...row, totalNs: row.idleNs })),
};
