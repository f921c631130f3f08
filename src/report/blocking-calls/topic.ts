// How much of a blocking call is waiting for other commands, and how much its own work?

import { entryOf, largestFirst } from "../../math/arithmetic.js";
import { functionName, Role } from "../../model/vocabulary.js";
import type { Topic } from "../topic.js";
import type { BlockingCallsFields } from "./rows.js";
import { blockingSection } from "./section.js";
export const blockingCallsTopic: Topic<BlockingCallsFields> = {
  measure() {
    const byFunction = new Map<number, { calls: number; totalNs: number; waitedNs: number }>();
    const none = () => ({ calls: 0, totalNs: 0, waitedNs: 0 });
    let isExplained = true;
    return {
      add(part) {
        const { commandLinks, hostLinks, obstacle, process } = part.graph();
        const { host, times } = process;
        isExplained &&= !obstacle;
        for (let step = 0; step < host.firstOpenCall && isExplained; step++) {
          if (host.role(step) !== Role.wait || !part.holdsStep(step)) continue;
          const last = hostLinks.awaited.at(step);
          const awaited = last >= 0 && commandLinks.enqueuedIn.at(last) === step ? commandLinks.gate.at(last) : last;
          const waitedUntilNs = awaited < 0 ? 0 : Math.min(times.endNs.at(awaited), host.endNs.at(step));
          const sums = entryOf(byFunction, host.functionId(step), none);
          sums.calls++;
          sums.totalNs += host.durationNs(step);
          sums.waitedNs += Math.max(0, waitedUntilNs - host.startNs.at(step));
        }
      },
      finish() {
        const rows = [...byFunction].map(([id, sums]) => ({
          name: functionName(id),
          ...sums,
          ownNs: sums.totalNs - sums.waitedNs,
        }));
        return { blockingCalls: isExplained ? largestFirst(rows, (row) => row.totalNs) : [] };
      },
    };
  },
  sections: blockingSection,
  csv: ({ blockingCalls }) => blockingCalls.map((row) => ({ section: "blocking-call", ...row, count: row.calls })),
};
