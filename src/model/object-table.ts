import { leakRecordLayout, RecordType, uploadRecordLayout } from "../format/generated/layout.js";
import type { Fields } from "../format/words.js";
import { AllocationTable, type MemorySeries } from "./objects/allocation-table.js";
import { ProgramTable } from "./objects/program-table.js";
import type { RecordContext } from "./record-context.js";

export { MemoryFlag, UploadCode } from "../format/generated/layout.js";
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
  readonly programs = new ProgramTable();
  /** Under --hash-transfers: the call of each hashed upload, its position among that call's commands, and its UploadCode. */
  readonly uploads = {
    tid: [] as number[],
    callStartNs: [] as number[],
    position: [] as number[],
    verdict: [] as number[],
  };
  private readonly leakRecords: StoredLeak[] = [];

  read(type: number, fields: Fields, context: RecordContext): void {
    if (type === RecordType.allocation) this.allocations.readAllocation(fields, context);
    else if (type === RecordType.deallocation) this.allocations.readDeallocation(fields, context);
    else if (type === RecordType.leak) this.readLeak(fields);
    else if (type === RecordType.compilation) this.programs.readCompilation(fields, context);
    else if (type === RecordType.kernel) this.programs.readKernel(fields);
    else if (type === RecordType.upload) this.readUpload(fields, context);
  }

  private readUpload(fields: Fields, context: RecordContext): void {
    this.uploads.tid.push(context.tid);
    this.uploads.callStartNs.push(context.timeAt(fields, uploadRecordLayout.start));
    this.uploads.position.push(fields.u32(uploadRecordLayout.position));
    this.uploads.verdict.push(fields.u32(uploadRecordLayout.verdict));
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
