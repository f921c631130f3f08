// Which calls failed, and how?

import { largestFirst } from "../../math/arithmetic.js";
import { errorName } from "../../model/error-names.js";
import { apiOfFunction, functionName } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import { MergedRows } from "../merged-rows.js";
import type { Topic } from "../topic.js";
import type { ErrorRow, ErrorsFields } from "./rows.js";
import { errorSection } from "./section.js";

const NO_CODE = -(2 ** 31);

export const errorsTopic: Topic<ErrorsFields> = {
  measure() {
    const merged = new MergedRows<ErrorRow>();
    const add = (part: ProcessPart): void => {
      for (const { functionId, code, calls, stack } of part.calls.failures.values()) {
        merged.rowFor([functionId, code], () => ({
          api: apiOfFunction(functionId),
          name: functionName(functionId),
          code: code === NO_CODE ? null : code,
          error: code === null ? null : errorName(code),
          count: 0,
          callSite: part.callSiteOf(stack),
        })).count += calls;
      }
    };
    return { add, finish: () => ({ errors: largestFirst(merged.rows(), (row) => row.count) }) };
  },
  sections: errorSection,
  csv: ({ errors }) => errors.map(({ callSite, ...row }) => ({ section: "error", ...callSite, ...row })),
};
