// What each thread was running, under --cpu.

import { entryOf } from "../../math/arithmetic.js";
import type { HostSamples } from "../../model/host-samples.js";
import { bareName } from "../../model/symbols/call-site.js";
import { type IndexWriter, TrackWriter } from "./index-writer.js";

/** Samples' stacks are numbered from here, past those of calls. */
export const FIRST_SAMPLE_STACK = 1 << 17;

const REMARK = "A sample: what the thread was running at its end. It stands for that much processor time.";

/** The tracks by thread, and the stacks of the samples that they kept. */
export function sampleTracks(index: IndexWriter, process: number, originNs: number, samples: HostSamples | null) {
  const [tracks, stacks] = [new Map<number, TrackWriter>(), new Set<number>()];
  if (!samples) return { tracks, stacks };
  for (const { timeNs, tid, stack } of samples.all) {
    const track = entryOf(tracks, tid, () => new TrackWriter(index, { process, track: "samples", owner: tid }));
    const style = index.style(index.name(bareName(samples.placeOf(stack).function)), "sample", null, REMARK);
    const endNs = originNs + timeNs;
    const startNs = Math.min(endNs, Math.max(endNs - samples.periodNs, track.top?.endNs ?? 0));
    if (track.addAt(0, startNs, endNs, style, FIRST_SAMPLE_STACK + stack)) stacks.add(stack);
  }
  return { tracks, stacks };
}
