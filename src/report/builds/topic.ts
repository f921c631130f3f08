// What was built, how, and with what outcome?

import type { BuildRow } from "../../analysis/inventory-rows.js";
import { errorName } from "../../model/error-names.js";
import type { ProcessModel } from "../../model/process.js";
import { apiOfFunction, functionName } from "../../model/vocabulary.js";
import { MergedRows } from "../merged-rows.js";

export class BuildTallies {
  private readonly merged = new MergedRows<BuildRow>();

  addProcess(process: ProcessModel): void {
    for (const build of process.objects.programs.builds) {
      const { functionId, sourceHash, options, result, isAsynchronous } = build;
      const row = this.merged.rowFor([functionId, sourceHash, options, result, isAsynchronous], () => ({
        ...{
          api: apiOfFunction(functionId),
          name: functionName(functionId),
          sourceHash,
          options,
          count: 0,
          totalNs: 0,
        },
        ...{ asynchronous: isAsynchronous, error: result ? errorName(result) : null, log: null, files: [] },
        callSite: process.callSiteOf(build.stack),
      }));
      row.count++;
      row.totalNs += Math.round(build.durationNs);
      row.log ??= build.log || null;
      for (const file of build.files) if (!row.files.includes(file)) row.files.push(file);
    }
  }

  rows(): BuildRow[] {
    return this.merged.rows().sort((a, b) => Number(!a.error) - Number(!b.error) || b.totalNs - a.totalNs);
  }
}
