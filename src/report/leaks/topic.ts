// What did the program never release?

import { apiOfFunction, hasTrait, objectTypeOf } from "../../model/vocabulary.js";
import { MergedRows, placeKey } from "../merged-rows.js";
import { notRecorded, RecordedBy } from "../recorded-by.js";
import type { Topic } from "../topic.js";
import type { LeakRow, LeaksFields } from "./rows.js";
import { leakSection } from "./section.js";
export const leaksTopic: Topic<LeaksFields> = {
  measure({ caveats }) {
    const merged = new MergedRows<LeakRow>();
    const checked = new RecordedBy();
    return {
      add(part) {
        const { leaks, ending } = part.process;
        if (part.cut || !checked.add(part.process, leaks && ending.how === "exit")) return;
        for (const { functionId, stack, count, bytes } of leaks ?? []) {
          const [api, type, callSite] = [
            apiOfFunction(functionId),
            objectTypeOf(functionId),
            part.callSiteOf(stack),
          ] as const;
          const row = merged.rowFor([api, type, placeKey(callSite)], () => ({
            api,
            type,
            count: 0,
            bytes: null,
            callSite,
          }));
          row.count += count;
          if (hasTrait(functionId, "makesMemory")) row.bytes = (row.bytes ?? 0) + bytes;
        }
      },
      finish() {
        // Where no process was checked, the report says so in the place of the leaks.
        if (checked.having === 0) return { leaks: null };
        checked.noteLacking(
          caveats,
          "leaks-not-checked",
          (whose) => `Leaks${whose} were not checked, which needs a normal exit.`,
        );
        return {
          leaks: merged
            .rows()
            .sort((a, b) => (b.bytes ?? 0) - (a.bytes ?? 0) || b.count - a.count || (a.type < b.type ? -1 : 1)),
        };
      },
    };
  },
  sections: leakSection,
  *csv({ leaks }) {
    for (const { callSite, type, ...row } of leaks ?? []) yield { section: "leak", ...callSite, ...row, kind: type };
    yield* notRecorded("leaks", leaks);
  },
};
