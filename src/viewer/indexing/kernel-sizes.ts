import { entryOf, groupBy, largestFirst } from "../../math/arithmetic.js";
import { CommandSums } from "../../model/commands/sums.js";
import type { WorkSize } from "../../model/terms.js";
import type { ProcessPart } from "../../read/part.js";
import type { DeviceList } from "../../report/device-list.js";
import type { KernelSize } from "../engine/contents.js";
import { nameOfOperation } from "./command-styles.js";
import type { IndexWriter } from "./index-writer.js";

const MOST_SIZES = 12;

export const describeShape = ({ global, local }: WorkSize): string =>
  `${global.join(" × ")}, local ${local?.join(" × ") ?? "chosen by the driver"}`;

/** Each kernel's launches by work size, over all processes. */
export class KernelSizes {
  private readonly all = new Map<string, { name: number; device: number; size: string; sums: CommandSums }>();

  add({ process, operations }: ProcessPart, index: IndexWriter, devices: DeviceList): void {
    for (const { operation, sums } of operations) {
      if (!operation.shape) continue;
      const [name, device, size] = [
        nameOfOperation(index, operation),
        devices.indexOf(process, operation.device),
        describeShape(operation.shape),
      ];
      entryOf(this.all, `${name} ${device} ${size}`, () => ({
        name,
        device,
        size,
        sums: new CommandSums(),
      })).sums.merge(sums);
    }
  }

  /** Of each kernel, those that take most time. */
  finish(): KernelSize[] {
    return groupBy(this.all.values(), ({ name, device }) => `${name} ${device}`)
      .flatMap((sizes) => largestFirst(sizes, ({ sums }) => sums.totalNs).slice(0, MOST_SIZES))
      .map(({ sums, ...size }) => ({
        ...size,
        count: sums.count,
        meanNs: sums.timed ? sums.totalNs / sums.timed : null,
      }));
  }
}
