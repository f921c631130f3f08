import { counted } from "../../../text/units.js";
import type { DeviceFacts } from "../../protocol.js";
import type { CountedRun } from "../counted-run.js";
import type { KernelFinding, Place } from "../explanation.js";
import { bankConflicts } from "./bank-conflicts.js";
import { divergences } from "./divergence.js";
import { stridedAccesses } from "./strided-access.js";
import { warpsOf } from "./warps.js";

type Device = Pick<DeviceFacts, "type" | "hasLocalMemory" | "computeUnits">;

/** What the sampled work-groups show, for at most three lines of each kind. */
export function sampledFindings(run: CountedRun, device: Device, preferredMultiple: number): KernelFinding[] {
  const isGpu = device.type === "GPU";
  const warps = warpsOf(run.items, isGpu && preferredMultiple === 64 ? 64 : 32);
  const found = [
    ...stridedAccesses(run, warps, isGpu),
    ...(isGpu && device.hasLocalMemory ? bankConflicts(run, warpsOf(run.items, 32)) : []),
    ...(isGpu ? divergences(run, warps) : []),
  ];
  const keys = found.map(({ id, file, line }) => `${id} ${line} ${file}`);
  return found
    .filter((_, index) => keys.indexOf(keys[index]) === index)
    .filter(({ id }, index, all) => all[index - 3]?.id !== id);
}

export function tooFewGroups(groups: number | null, { computeUnits }: Device, place: Place): KernelFinding[] {
  if (groups === null || groups >= computeUnits) return [];
  const message =
    `The launch has ${counted(groups, "work-group")}, and each runs on one compute unit, ` +
    `so ${computeUnits - groups} of ${computeUnits} have nothing to do.`;
  const fix = "Split the work among more work-groups: less for each work-item, or a smaller local size.";
  return [{ id: "too-few-groups", ...place, message, fix }];
}
