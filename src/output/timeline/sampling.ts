// What tells a reader that a process was sampled, and what its kernels took in all.

import { untimedStretches } from "../../model/commands/untimed-stretches.js";
import { isWindow } from "../../read/selection.js";
import { kernelSumsOf } from "../../report/commands/kernel-sums.js";
import { demangle } from "../../text/kernel-name.js";
import { type ExportedProcess, remembered } from "./tracks.js";

function writeStretches(tracks: ExportedProcess): void {
  const { process, timeline } = tracks;
  const rowOf = remembered((device: number) =>
    remembered((queue: number) => tracks.row(`queue ${process.queues.get(queue)?.number}, untimed stretches`, device)),
  );
  const displayName = remembered(demangle);
  for (const { device, queue, count, names, ...span } of untimedStretches(process)) {
    const [startNs, endNs] = [tracks.at(span.startNs), tracks.at(span.endNs)];
    if (!timeline.shows({ startNs, endNs })) continue;
    const args = { count, holds: names.map(([name, times]) => `${times} × ${displayName(name)}`).join(", ") };
    rowOf(device)(queue).add({ name: "untimed commands (inferred)", category: "sampled", startNs, endNs, args });
  }
}

export function writeSampling(tracks: ExportedProcess): void {
  const { process, timeline } = tracks;
  if (!process.sampling) return;
  writeStretches(tracks);
  const kernels = kernelSumsOf(tracks.part).filter(({ estimate }) => estimate);
  const [startNs, endNs] = [tracks.at(0), tracks.at(process.lifetimeNs)];
  const { sample } = process.coverage.settings;
  const banner = sample
    ? `only about 1 in ${sample} launches of short kernels has a slice`
    : "only some short commands have a slice";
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
