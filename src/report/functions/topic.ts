import { entryOf, groupBy, sum } from "../../math/arithmetic.js";
import { apiOfFunction, backendOfCall, CallFlag, functionName, functionOfCall } from "../../model/vocabulary.js";
import { CallTally } from "../../read/call-tally.js";
import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import type { FunctionRow, FunctionsFields } from "./rows.js";
import { functionSections } from "./section.js";
/** Calls by function and backend, over any number of processes. */
export class FunctionSums {
  /** By a detail without flags: the calls that do not block, and those that do. */
  private readonly tallies = new Map<number, [nonBlocking?: CallTally, blocking?: CallTally]>();

  add({ calls }: ProcessPart): this {
    for (const [detail, tally] of calls.tallies) {
      const pair = entryOf(
        this.tallies,
        detail & ~(CallFlag.blocking | CallFlag.nested),
        (): [CallTally?, CallTally?] => [],
      );
      const side = detail & CallFlag.blocking ? 1 : 0;
      pair[side] = (pair[side] ?? new CallTally()).merge(tally);
    }
    return this;
  }

  finish(): FunctionsFields {
    const rows = [...this.tallies].map(([detail, [nonBlocking, blocking]]): FunctionRow => {
      const both =
        nonBlocking && blocking ? new CallTally().merge(nonBlocking).merge(blocking) : (nonBlocking ?? blocking);
      return {
        api: apiOfFunction(functionOfCall(detail)),
        backend: backendOfCall(detail),
        name: functionName(functionOfCall(detail)),
        ...(both as CallTally).statistics(),
        share: 0,
        blocking: blocking?.statistics() ?? null,
        nonBlocking: nonBlocking?.statistics() ?? null,
      };
    });
    for (const backend of groupBy(rows, (row) => row.backend)) {
      const totalNs = sum(backend, (row) => row.totalNs);
      for (const row of backend) row.share = row.totalNs / (totalNs || 1);
    }
    return { functions: rows.sort((a, b) => b.totalNs - a.totalNs || b.calls - a.calls || (a.name < b.name ? -1 : 1)) };
  }
}

export const functionsTopic: Topic<FunctionsFields> = {
  isOnFirstScreen: true,
  measure: () => new FunctionSums(),
  sections: functionSections,
  *csv({ functions }) {
    for (const row of functions) yield { section: "function", ...row, count: row.calls };
    for (const { api, backend, name, blocking, nonBlocking } of functions) {
      for (const [kind, part] of Object.entries({ blocking, "non-blocking": nonBlocking })) {
        if (part) yield { section: "function-part", ...part, api, backend, name, kind, count: part.calls };
      }
    }
  },
};
