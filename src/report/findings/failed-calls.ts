import { groupBy, sum } from "../../math/arithmetic.js";
import { errorName } from "../../model/error-names.js";
import { functionName, hasTrait } from "../../model/vocabulary.js";
import { counted } from "../../text/units.js";
import type { Detector } from "./detector.js";
export const failedCalls: Detector<{ calls: number }> = {
  id: "failed-calls",
  gain: "unknown",
  leastShare: 0,
  leastNs: 0,
  isAboutCalls: true,
  *observe({ part }) {
    for (const failures of groupBy(part.calls.failures.values(), ({ functionId }) => functionId)) {
      const [{ functionId, code, startNs, stack }] = failures;
      if (hasTrait(functionId, "query")) continue;
      yield {
        subject: functionName(functionId),
        savingNs: sum(failures, ({ totalNs }) => totalNs),
        sums: { calls: sum(failures, ({ calls }) => calls) },
        ...(code === null ? { example: null } : { about: errorName(code), example: { startNs, stack } }),
      };
    }
  },
  describe: ({ subject, about, sums: { calls } }) => ({
    message: `${subject} failed ${calls === 1 ? "once" : counted(calls, "time")}${about ? `${calls === 1 ? "" : ", first"} with ${about}` : ""}.`,
    fix: "Check the call's result: the program may be going on without work that it asked for.",
  }),
};
