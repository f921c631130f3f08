import type { ProcessModel } from "../model/process.js";
import type { Caveats } from "../read/caveats.js";
import { counted } from "../text/units.js";
import type { CsvLine } from "./topic.js";
/** Counts the processes that have a kind of record, to say for which it is missing. */
export class RecordedBy {
  /** Of all processes, those whose format has such records, and those of them that do have them. */
  private all = 0;
  able = 0;
  having = 0;

  /** Returns whether the process has them. */
  add({ header }: ProcessModel, has: unknown): boolean {
    const isRecorded = header.recordsObjects && Boolean(has);
    this.all++;
    this.able += Number(header.recordsObjects);
    this.having += Number(isRecorded);
    return isRecorded;
  }

  noteLacking(caveats: Caveats, id: string, message: (whose: string) => string, count = this.able - this.having): void {
    if (count > 0) caveats.note(id, message(count === this.all ? "" : ` of ${counted(count, "process", "processes")}`));
  }

  noteOlderFormats(caveats: Caveats): void {
    const message = (whose: string) =>
      `Builds, kernels, memory and leaks${whose} were not recorded, as the trace is from an older release.`;
    this.noteLacking(caveats, "older-trace", message, this.all - this.able);
  }
}

/** In CSV, a table that is null differs from one that is empty by this line. */
export const notRecorded = (name: string, rows: unknown[] | null): CsvLine[] =>
  rows ? [] : [{ section: "not-recorded", name }];
