import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import type { ClockRow, ClocksFields } from "./rows.js";
import { clockSection } from "./section.js";
export const clocksTopic: Topic<ClocksFields> = {
  measure({ devices }) {
    const clocks: ClockRow[] = [];
    const add = ({ process }: ProcessPart, position: number): void => {
      for (const [id, clock] of process.clocks) {
        clocks.push({
          process: position,
          device: devices.indexOf(process, id),
          method: clock?.method ?? "none",
          errorBoundNs: clock ? Math.ceil(clock.errorBoundNs) : null,
          offsetNs: clock ? String(clock.offsetNs) : null,
          driftPpm: typeof clock?.driftPpm === "number" ? Number(clock.driftPpm.toFixed(2)) + 0 : null,
        });
      }
    };
    return { add, finish: () => ({ clocks }) };
  },
  sections: clockSection,
  csv: ({ clocks }) =>
    clocks.map((row) => ({
      section: "clock",
      ...row,
      kind: row.method,
      offsetNs: row.offsetNs && BigInt(row.offsetNs),
    })),
};
