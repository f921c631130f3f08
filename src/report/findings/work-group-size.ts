// A device runs a work-group in whole multiples of some size, so what is left of the last multiple stays idle.
import type { WorkShape } from "../../model/commands/table.js";
import type { Timeline } from "../../model/graph/graph.js";
import type { StoredKernel } from "../../model/objects/program-table.js";
import { commandKindOf } from "../../model/vocabulary.js";
import { commandExample, type Observation } from "./detector.js";

const MOST_USED_SHARE = 0.75;
/** With less work than this many multiples, no choice of size would fill a device. */
const FEWEST_MULTIPLES = 8;

const volume = (sizes: number[]): number => sizes.reduce((product, size) => product * size, 1);

/** The share of its lanes that a launch leaves idle although it need not; 0 where it fits well enough. */
export function idleShare(kernel: StoredKernel, shape: WorkShape | null): number {
  const { preferredMultiple: multiple, maxWorkGroupSize: most, requiredWorkGroupSize } = kernel;
  if (!shape?.local || !multiple || requiredWorkGroupSize || (most ?? multiple) < multiple) return 0;
  if (volume(shape.global) < multiple * FEWEST_MULTIPLES) return 0;
  const items = volume(shape.local);
  const used = items / (Math.ceil(items / multiple) * multiple);
  return used <= MOST_USED_SHARE ? 1 - used : 0;
}

const keyOf = (name: number, device: number): number => name * 65536 + device;

/** A launch names only its kernel, so kernels of one name that differ in their limits are left out. */
function unambiguous(kernels: StoredKernel[]): Map<number, StoredKernel | null> {
  const limits = (kernel?: StoredKernel | null): string =>
    String([kernel?.preferredMultiple, kernel?.maxWorkGroupSize, kernel?.requiredWorkGroupSize]);
  const known = new Map<number, StoredKernel | null>();
  for (const kernel of kernels) {
    const key = keyOf(kernel.name, kernel.device);
    known.set(key, !known.has(key) || limits(known.get(key)) === limits(kernel) ? kernel : null);
  }
  return known;
}

interface Misfit {
  kernel: StoredKernel;
  count: number;
  runningNs: number;
  idleNs: number;
  longest: number;
}

export function* observeWorkGroups(timeline: Timeline): Generator<Observation> {
  const { commands, objects } = timeline.process;
  const kernels = unambiguous(objects.programs.kernels);
  const misfits = new Map<StoredKernel, Misfit>();
  for (const row of timeline.work) {
    const shape = commands.shapes[commands.shape[row]];
    if (!shape?.local || commandKindOf(commands.functionId[row]) !== "kernel") continue;
    const kernel = kernels.get(keyOf(commands.name[row], commands.device[row]));
    const share = kernel ? idleShare(kernel, shape) : 0;
    if (!kernel || !share) continue;
    const misfit = misfits.get(kernel) ?? { kernel, count: 0, runningNs: 0, idleNs: 0, longest: row };
    misfits.set(kernel, misfit);
    const ns = timeline.runningNs(row);
    misfit.count++;
    misfit.runningNs += ns;
    misfit.idleNs += ns * share;
    if (ns > timeline.runningNs(misfit.longest)) misfit.longest = row;
  }
  for (const { kernel, count, runningNs, idleNs, longest } of misfits.values()) {
    const local = commands.shapes[commands.shape[longest]]?.local?.join("x");
    const most = kernel.maxWorkGroupSize ? `, up to ${kernel.maxWorkGroupSize}` : "";
    yield {
      ...{ id: "work-group-size", subject: timeline.nameOf(longest), count, costNs: idleNs, other: runningNs },
      detail: `in work-groups such as ${local}, where the device prefers multiples of ${kernel.preferredMultiple}${most}`,
      example: commandExample(timeline, longest),
    };
  }
}
