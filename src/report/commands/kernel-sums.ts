import { groupBy, largestFirst } from "../../math/arithmetic.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { CommandSums } from "../../model/commands/sums.js";
import type { ProcessPart } from "../../read/part.js";
/** One process's kernels by name, program and device, as the report sums them, for outputs that otherwise have single commands. */
export function kernelSumsOf({ operations }: ProcessPart) {
  const kernels = operations.filter(({ operation }) => operation.kind === "kernel");
  const rows = groupBy(kernels, ({ operation }) => `${operation.device} ${operation.program} ${operation.name}`).map(
    (same) => {
      const [{ name, program, variant, device }, sums] = [same[0].operation, CommandSums.of(same)];
      return {
        name,
        program,
        variant,
        device,
        count: sums.count,
        timed: sums.timed,
        totalNs: sums.totalNs,
        ...sums.estimateField(),
      };
    },
  );
  return largestFirst(rows, (row) => wholeNs(row, row.totalNs));
}
