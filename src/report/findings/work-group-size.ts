// A device runs a work-group in whole multiples of some size, so what is left of the last multiple stays idle.

import { groupRows, rowsWhere } from "../../math/rows.js";
import type { Operation } from "../../model/commands/operation.js";
import type { WorkSize } from "../../model/terms.js";
import type { Stored } from "../../model/vocabulary.js";
import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { kernelText, largestOf } from "./detector.js";

type StoredKernel = Stored<"kernel">;

const MOST_USED_SHARE = 0.75;
/** With less work than this many multiples, no choice of size would fill a device. */
const FEWEST_MULTIPLES = 8;

const volume = (sizes: number[]): number => sizes.reduce((product, size) => product * size, 1);

/** The share of its lanes that a launch leaves idle although it need not; 0 where it fits well enough. */
export function idleShare(kernel: StoredKernel, shape: WorkSize | null): number {
  const { preferredMultiple: multiple, maxWorkGroupSize: most, requiredWorkGroupSize } = kernel;
  if (!shape?.local || !multiple || requiredWorkGroupSize || (most ?? multiple) < multiple) return 0;
  if (volume(shape.global) < multiple * FEWEST_MULTIPLES) return 0;
  const items = volume(shape.local);
  const used = items / (Math.ceil(items / multiple) * multiple);
  return used <= MOST_USED_SHARE ? 1 - used : 0;
}

const keyOf = (name: number, device: number): number => name * 65536 + device;

/** Older traces do not tell kernels of one name apart, so those that differ in their limits are left out. */
function unambiguous(kernels: StoredKernel[]): Map<number, StoredKernel | null> {
  const limits = (kernel?: StoredKernel | null): string =>
    String([kernel?.preferredMultiple, kernel?.maxWorkGroupSize, kernel?.requiredWorkGroupSize]);
  const known = new Map<number, StoredKernel | null>();
  for (const kernel of kernels) {
    const key = keyOf(kernel.nameId, kernel.device);
    known.set(key, !known.has(key) || limits(known.get(key)) === limits(kernel) ? kernel : null);
  }
  return known;
}

export const workGroupSize: Detector<{ launches: number; runningNs: number }> = {
  id: "work-group-size",
  leastShare: 0.1,
  *observe(scene) {
    const { commands, programs } = scene.process;
    const { all } = commands.operations;
    const kernels = unambiguous(all.some(({ shape }) => shape?.local) ? programs.kernels : []);
    const kernelOf = ({ kind, nameId, device }: Operation) =>
      kind === "kernel" ? kernels.get(keyOf(nameId, device)) : null;
    const idleShares = all.map((operation) => {
      const kernel = kernelOf(operation);
      return kernel ? idleShare(kernel, operation.shape) : 0;
    });
    if (!idleShares.some(Boolean)) return;
    const misfits = rowsWhere(scene.work, (row) => idleShares[commands.operation(row).index] > 0);
    for (const rows of groupRows(misfits, (row) =>
      keyOf(commands.operation(row).nameId, commands.operation(row).device),
    ).values()) {
      const runningNs = scene.runningNs(rows);
      if (runningNs < scene.leastNs) continue;
      const savingNs = scene.saving((whatIf) => {
        for (const row of rows)
          whatIf.shortenCommand(row, scene.graph.runningNs(row) * idleShares[commands.operation(row).index]);
      });
      const longest = largestOf(rows, (row) => scene.graph.runningNs(row));
      const operation = commands.operation(longest);
      const { preferredMultiple, maxWorkGroupSize: most } = kernelOf(operation) ?? {};
      const about = `in work-groups such as ${operation.shape?.local?.join("x")}, where the device prefers multiples of ${preferredMultiple}${most ? `, up to ${most}` : ""}`;
      yield {
        subject: operation.title,
        savingNs,
        sums: { launches: rows.length, runningNs },
        about,
        example: scene.commandExample(longest),
      };
    }
  },
  describe: ({ subject, about, sums: { launches, runningNs } }) => ({
    message: `${counted(launches, "launch", "launches")} of ${kernelText(subject)} ran for ${formatDuration(runningNs)} ${about}.`,
    fix: "Use a multiple of that size, or let the driver choose; a kernel that is bound by memory will gain less than this.",
  }),
};
