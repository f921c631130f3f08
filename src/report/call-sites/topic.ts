import { SampledSum, wholeNs } from "../../model/commands/sampled-sum.js";
import type { ProcessModel } from "../../model/process.js";
import { apiOfFunction, functionName } from "../../model/vocabulary.js";
import type { StackTime } from "../../read/stack-times.js";
import { placeKey } from "../merged-rows.js";
import type { CallSiteRow } from "../report.js";

/** Sums time by call site and API function, over any number of processes. */
export class CallSiteTallies {
  private readonly bySite = new Map<string, CallSiteRow>();
  private readonly sampled = new Map<CallSiteRow, SampledSum>();

  addProcess(process: ProcessModel, times: StackTime[]): void {
    for (const { stack, functionId, calls, hostNs, commands, timed, device } of times) {
      const site = process.callSiteOf(stack);
      if (!site) continue;
      const key = JSON.stringify([functionId, placeKey(site)]);
      const row = this.bySite.get(key) ?? {
        ...{ api: apiOfFunction(functionId), name: functionName(functionId), ...site },
        ...{ calls: 0, hostNs: 0, commands: 0, timed: 0, deviceNs: 0 },
      };
      this.bySite.set(key, row);
      row.calls += calls;
      row.hostNs += hostNs;
      row.commands += commands;
      row.timed += timed;
      const all = this.sampled.get(row) ?? new SampledSum();
      this.sampled.set(row, all);
      for (const { measuredNs, sampled } of device.values()) {
        row.deviceNs += measuredNs;
        all.merge(sampled);
      }
    }
  }

  rows(): CallSiteRow[] {
    const rows = [...this.sampled].map(([row, sampled]) => ({ ...row, ...sampled.field(row.deviceNs) }));
    const timeOf = (row: CallSiteRow): number => row.hostNs + wholeNs(row, row.deviceNs);
    return rows.sort((a, b) => timeOf(b) - timeOf(a));
  }
}
