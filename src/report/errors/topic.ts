// Which calls failed, and how?

import type { ErrorRow } from "../../analysis/inventory-rows.js";
import { errorName } from "../../model/error-names.js";
import type { HostActivity } from "../../model/host-steps.js";
import type { ProcessModel } from "../../model/process.js";
import { apiOfFunction, functionName, functionOfCall } from "../../model/vocabulary.js";
import { MergedRows } from "../merged-rows.js";

const NO_CODE = -(2 ** 31);

export class ErrorTallies {
  private readonly merged = new MergedRows<ErrorRow>();

  addProcess(process: ProcessModel, host: HostActivity): void {
    const add = (functionId: number, code: number | null, count: number, stack: number): void => {
      this.merged.rowFor([functionId, code], () => ({
        api: apiOfFunction(functionId),
        name: functionName(functionId),
        code: code === NO_CODE ? null : code,
        error: code === null ? null : errorName(code),
        count: 0,
        callSite: process.callSiteOf(stack),
      })).count += count;
    };
    for (const [functionId, { byCode }] of host.failures) {
      for (const [code, { calls, stack }] of byCode) add(functionId, code, calls, stack);
    }
    for (const { detail, errors } of process.totals.calls) if (errors > 0) add(functionOfCall(detail), null, errors, 0);
  }

  rows(): ErrorRow[] {
    return this.merged.rows().sort((a, b) => b.count - a.count);
  }
}
