// What did the program never release?

import type { LeakRow } from "../../analysis/inventory-rows.js";
import type { StoredLeak } from "../../model/object-table.js";
import { makesMemory, objectTypeOf } from "../../model/object-types.js";
import type { ProcessModel } from "../../model/process.js";
import { apiOfFunction } from "../../model/vocabulary.js";
import { MergedRows, placeKey } from "../merged-rows.js";

export class LeakTallies {
  private readonly merged = new MergedRows<LeakRow>();

  addProcess(process: ProcessModel, leaks: StoredLeak[]): void {
    for (const { functionId, stack, count, bytes } of leaks) {
      const [api, type, callSite] = [
        apiOfFunction(functionId),
        objectTypeOf(functionId),
        process.callSiteOf(stack),
      ] as const;
      const row = this.merged.rowFor([api, type, placeKey(callSite)], () => {
        return { api, type, count: 0, bytes: null, callSite };
      });
      row.count += count;
      if (makesMemory(functionId)) row.bytes = (row.bytes ?? 0) + bytes;
    }
  }

  rows(): LeakRow[] {
    return this.merged
      .rows()
      .sort((a, b) => (b.bytes ?? 0) - (a.bytes ?? 0) || b.count - a.count || (a.type < b.type ? -1 : 1));
  }
}
