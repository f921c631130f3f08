// What tells a reader that a process was sampled, and what its kernels took in all.

import { isWindow } from "../../read/selection.js";
import { kernelSumsOf } from "../../report/commands/kernel-sums.js";
import { demangle } from "../../text/kernel-name.js";
import { type ExportedProcess, remembered } from "./tracks.js";

export function writeSampling(tracks: ExportedProcess): void {
  const { process, timeline } = tracks;
  if (!process.coverage.settings.sample) return;
  const kernels = kernelSumsOf(tracks.part).filter(({ estimate }) => estimate);
  const [startNs, endNs] = [tracks.at(0), tracks.at(process.lifetimeNs)];
  const banner = `only about 1 in ${process.coverage.settings.sample} launches of short kernels has a slice`;
  for (const device of new Set(kernels.map((kernel) => kernel.device))) {
    tracks.row("sampling", device).add({ name: banner, category: "sampled", startNs, endNs });
  }
  // In an export of a part, totals of the whole run would be taken for those of the part.
  if (isWindow(timeline.window)) return;
  const rowOf = remembered((device: number) => tracks.row("estimates", device));
  for (const { name, device, count, estimate } of kernels) {
    const args = { count, ...estimate };
    rowOf(device).add({ name: `${demangle(name)} (estimated)`, category: "estimate", startNs, endNs: null, args });
  }
}
