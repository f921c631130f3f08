// What does each kernel need, and which work-groups does it allow?

import type { KernelRow } from "../../analysis/inventory-rows.js";
import type { ProcessModel } from "../../model/process.js";
import { demangle } from "../../text/kernel-name.js";
import type { DeviceList } from "../device-list.js";
import { MergedRows } from "../merged-rows.js";

export class KernelList {
  private readonly merged = new MergedRows<KernelRow>();

  constructor(private readonly devices: DeviceList) {}

  addProcess(process: ProcessModel): void {
    for (const kernel of process.objects.programs.kernels) {
      const name = process.names.get(kernel.name) ?? "unnamed kernel";
      const row = {
        ...kernel,
        name,
        displayName: demangle(name),
        device: this.devices.indexOf(process, kernel.device),
      };
      this.merged.rowFor([row], () => row);
    }
  }

  rows(): KernelRow[] {
    return this.merged.rows();
  }
}
