// What was built, how, and with what outcome?
import { errorName } from "../model/error-names.js";
import type { ProcessModel } from "../model/process.js";
import { apiOfFunction, functionName } from "../model/vocabulary.js";
import { MergedRows } from "./merged-rows.js";
import type { Api, CallSite } from "./report.js";

/** The builds of one source with the same options and outcome, over all processes. */
export interface BuildRow {
  api: Api;
  /** The function that built it. */
  name: string;
  /** Null for a program without a source or code of its own, such as a linked one. */
  sourceHash: string | null;
  options: string;
  count: number;
  /** Inside the calls. */
  totalNs: number;
  /** The call had a callback, so the build may have gone on, or failed, after it. */
  asynchronous: boolean;
  error: string | null;
  /** Of a failed build, where there is one to be had. */
  log: string | null;
  /** Under --save-programs, as paths from the trace's folder. */
  files: string[];
  callSite: CallSite | null;
}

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
