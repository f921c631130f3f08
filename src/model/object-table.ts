import { leakRecordLayout, RecordType } from "../format/generated/layout.js";
import type { Fields } from "../format/words.js";
import { AllocationTable, type MemorySeries } from "./allocation-table.js";
import type { RecordContext } from "./record-context.js";

export type { MemorySeries };

/** The objects that one function made from one stack, and that the process still held when it had exited. */
export interface StoredLeak {
  functionId: number;
  stack: number;
  count: number;
  bytes: number;
}

/** What one process's records say about its programs, kernels and memory. */
export class ObjectTable {
  readonly allocations = new AllocationTable();
  private readonly leakRecords: StoredLeak[] = [];

  read(type: number, fields: Fields, context: RecordContext): void {
    if (type === RecordType.allocation) this.allocations.readAllocation(fields, context);
    else if (type === RecordType.deallocation) this.allocations.readDeallocation(fields, context);
    else if (type === RecordType.leak) this.readLeak(fields);
  }

  private readLeak(fields: Fields): void {
    const layout = leakRecordLayout;
    this.leakRecords.push({
      functionId: fields.u32(layout.function),
      stack: fields.u32(layout.stack),
      count: fields.u64(layout.count),
      bytes: fields.u64(layout.bytes),
    });
  }

  /** Null unless the process left a whole count, which ends in a record that gives the number of the others. */
  leaks(): StoredLeak[] | null {
    const groups = this.leakRecords.filter(({ functionId }) => functionId !== 0);
    return this.leakRecords.find(({ functionId }) => functionId === 0)?.count === groups.length ? groups : null;
  }

  /** Host memory is left out. A series ends where the timeline stops. */
  memoryOverTime(): MemorySeries[] {
    return [...this.allocations.rowsByDevice()]
      .filter(([device]) => device !== 0)
      .map(([device, rows]) => ({ device, ...this.allocations.seriesOf(rows) }));
  }
}
