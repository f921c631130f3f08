import type { Stored } from "../../format/records.js";

/** The memory that one process had allocated on one device: `bytes[i]` from `timesNs[i]` on, in order of time. */
export interface MemorySeries {
  /** A key of the process's `devices`. */
  device: number;
  timesNs: Float64Array;
  bytes: Float64Array;
}

/** What one process allocated, in columns. Views of other memory, such as sub-buffers, are not here. */
export class AllocationTable {
  readonly id: number[] = [];
  readonly functionId: number[] = [];
  /** 0 for memory of no device, which is the host's. */
  readonly device: number[] = [];
  /** A set of MemoryFlag. */
  readonly flags: number[] = [];
  readonly stack: number[] = [];
  readonly bytes: number[] = [];
  readonly madeNs: number[] = [];
  /** Infinity for what was never freed. */
  readonly freedNs: number[] = [];
  /** By id. Threads are read in turns, so an allocation's end may come before its start. */
  private readonly openRows = new Map<number, number>();
  private readonly earlyEndsNs = new Map<number, number>();

  add({ id, functionId, device, flags, stack, bytes, timeNs: madeNs }: Stored<"allocation">): void {
    this.id.push(id);
    this.functionId.push(functionId);
    this.device.push(device);
    this.flags.push(flags);
    this.stack.push(stack);
    this.bytes.push(bytes);
    this.madeNs.push(madeNs);
    const row = this.freedNs.push(Math.max(madeNs, this.earlyEndsNs.get(id) ?? Number.POSITIVE_INFINITY)) - 1;
    if (!this.earlyEndsNs.delete(id)) this.openRows.set(id, row);
  }

  free({ id, timeNs: ns }: Stored<"deallocation">): void {
    const row = this.openRows.get(id);
    if (row === undefined) this.earlyEndsNs.set(id, ns);
    else this.freedNs[row] = Math.max(ns, this.madeNs[row]);
    this.openRows.delete(id);
  }

  rowsByDevice(): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const [row, device] of this.device.entries()) if (!groups.get(device)?.push(row)) groups.set(device, [row]);
    return groups;
  }

  /** Host memory is left out. A series ends where the timeline stops. */
  memoryOverTime(): MemorySeries[] {
    return [...this.rowsByDevice()].flatMap(([device, rows]) =>
      device === 0 ? [] : { device, ...this.seriesOf(rows) },
    );
  }

  /** One step for each moment at which one of the rows was made or freed. */
  seriesOf(rows: number[]): Omit<MemorySeries, "device"> {
    const { madeNs, freedNs } = this;
    const made = rows.toSorted((a, b) => madeNs[a] - madeNs[b]);
    const freed = rows.filter((row) => Number.isFinite(freedNs[row])).sort((a, b) => freedNs[a] - freedNs[b]);
    const timesNs = new Float64Array(made.length + freed.length);
    const bytes = new Float64Array(timesNs.length);
    let [steps, held, nextMade, nextFreed] = [0, 0, 0, 0];
    while (nextMade + nextFreed < timesNs.length) {
      const isMade = nextFreed === freed.length || madeNs[made[nextMade]] <= freedNs[freed[nextFreed]];
      const row = isMade ? made[nextMade++] : freed[nextFreed++];
      const ns = isMade ? madeNs[row] : freedNs[row];
      held += isMade ? this.bytes[row] : -this.bytes[row];
      if (steps === 0 || timesNs[steps - 1] !== ns) steps++;
      timesNs[steps - 1] = ns;
      bytes[steps - 1] = held;
    }
    return { timesNs: timesNs.subarray(0, steps), bytes: bytes.subarray(0, steps) };
  }
}
