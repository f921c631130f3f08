import { entryOf } from "../math/arithmetic.js";
import type { ProcessModel } from "../model/process.js";
import type { DeviceRow } from "../model/terms.js";
/** The devices of all processes. Those of one name at one position are one row, on whichever host. */
export class DeviceList {
  readonly rows: DeviceRow[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly known = new WeakMap<DeviceRow, number>();

  indexOf({ devices }: ProcessModel, id: number): number {
    const row = devices.describe(id);
    const index =
      this.known.get(row) ?? entryOf(this.indexes, JSON.stringify(row), () => this.rows.push({ ...row }) - 1);
    this.known.set(row, index);
    return index;
  }
}
