import { sum } from "../../math/arithmetic.js";
import { Outcome } from "../../model/commands/table.js";
import type { Timeline } from "../../model/graph/graph.js";
import { UploadCode } from "../../model/object-table.js";
import { commandExample, type Observation } from "../../report/findings/detector.js";
import { judgedUploads } from "../../report/uploads/topic.js";

/** A repeat that a kernel ran beside cost nothing. */
export function* observeUploads(timeline: Timeline): Generator<Observation> {
  const { process, kernels } = timeline;
  if (process.objects.uploads.verdict.length === 0) return;
  const repeats: number[] = [];
  for (const [row, verdict] of judgedUploads(process)) {
    if (verdict === UploadCode.repeated && process.times.outcome[row] === Outcome.timed) repeats.push(row);
  }
  if (repeats.length === 0) return;
  const { bytes } = process.commands;
  yield {
    id: "repeated-upload",
    count: repeats.length,
    costNs: timeline.occupancy(Uint32Array.from(repeats))[1].union(kernels).total - kernels.total,
    other: sum(repeats, (row) => bytes[row]),
    example: commandExample(
      timeline,
      repeats.reduce((a, b) => (bytes[b] > bytes[a] ? b : a)),
    ),
  };
}
