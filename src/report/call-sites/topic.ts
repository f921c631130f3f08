// Which lines of the program took the time?

import { largestFirst } from "../../math/arithmetic.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { CommandSums } from "../../model/commands/sums.js";
import type { CallSite } from "../../model/terms.js";
import { apiOfFunction, functionName } from "../../model/vocabulary.js";
import { MergedRows, placeKey } from "../merged-rows.js";
import type { Topic } from "../topic.js";
import type { CallSiteRow, CallSitesFields } from "./rows.js";
import { callSiteSection } from "./section.js";
export const callSitesTopic: Topic<CallSitesFields> = {
  isOnFirstScreen: true,
  measure() {
    const merged = new MergedRows<{
      site: CallSite;
      functionId: number;
      calls: number;
      hostNs: number;
      work: CommandSums;
    }>();
    return {
      add(part) {
        for (const { stack, functionId, calls, hostNs, work } of part.symbolize().times) {
          const site = part.callSiteOf(stack) as CallSite;
          const sums = merged.rowFor([functionId, placeKey(site)], () => ({
            site,
            functionId,
            calls: 0,
            hostNs: 0,
            work: new CommandSums(),
          }));
          sums.calls += calls;
          sums.hostNs += hostNs;
          sums.work.merge(CommandSums.of(work));
        }
      },
      finish() {
        const rows = merged.rows().map(
          ({ site, functionId, calls, hostNs, work }): CallSiteRow => ({
            ...{ api: apiOfFunction(functionId), name: functionName(functionId), ...site, calls, hostNs },
            ...{ commands: work.count, timed: work.timed, deviceNs: work.totalNs, ...work.estimateField() },
          }),
        );
        return { callSites: largestFirst(rows, (row) => row.hostNs + wholeNs(row, row.deviceNs)) };
      },
    };
  },
  sections: callSiteSection,
  csv: ({ callSites }) =>
    callSites.map((row) => ({
      section: "call-site",
      ...row,
      count: row.calls,
      deviceNs: row.timed > 0 ? row.deviceNs : null,
    })),
};
