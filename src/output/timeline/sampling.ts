// What tells a reader that a process was sampled, and what its kernels took in all.
import { kernelsOf } from "../../analysis/kernel-estimates.js";
import { demangle } from "../../model/kernel-name.js";
import { CaptureFlag } from "../../model/vocabulary.js";
import { type ProcessTracks, remembered } from "./tracks.js";

export function writeSampling(tracks: ProcessTracks, lifetimeNs: number): void {
  const { process, timeline } = tracks;
  if (!(process.header.options & CaptureFlag.sample)) return;
  const kernels = kernelsOf(process).filter(({ estimate }) => estimate);
  const [startNs, endNs] = [tracks.at(0), tracks.at(lifetimeNs)];
  const rowOf = remembered((device: number) => {
    const row = tracks.row("sampling", device);
    const name = `only about 1 in ${process.header.sampleOneIn} launches of short kernels has a slice`;
    row.add({ name, category: "sampled", startNs, endNs });
    return row;
  });
  // In an export of a part, totals of the whole run would be taken for those of the part.
  const isWhole = (timeline.window.fromNs ?? timeline.window.toNs) === undefined;
  for (const { name, device, count, estimate } of kernels) {
    const row = rowOf(device);
    const args = { count, ...estimate };
    if (isWhole) row.add({ name: `${demangle(name)} (estimated)`, category: "estimate", startNs, endNs: null, args });
  }
}
