// Findings about large transfers. They go by the device's times, so a blocking read that waits for a kernel is not one.

import { sum } from "../../math/arithmetic.js";
import { rowsWhere } from "../../math/rows.js";
import type { Timeline } from "../../model/graph/graph.js";
import { directionName } from "../../model/vocabulary.js";
import { commandExample, type Observation } from "../../report/findings/detector.js";

export const SMALL_BYTES = 65536;
const FEWEST_ALTERNATIONS = 4;
/** From this ratio of transfers to kernels, hiding transfers wins little, and avoiding them is the advice. */
const TRANSFER_BOUND_RATIO = 1.5;

export function* observeTransfers(timeline: Timeline): Generator<Observation> {
  const { commands, times } = timeline.process;
  const { kernels, gate } = timeline;
  const crossesBus = (row: number): boolean =>
    /^(host-to-device|device-to-host)$/.test(directionName(commands.direction[row]) ?? "");
  const large = rowsWhere(timeline.work, (row) => commands.bytes[row] >= SMALL_BYTES && crossesBus(row));
  if (large.length === 0) return;
  const exposedNs = (row: number): number =>
    times.endNs[row] - times.startNs[row] - kernels.covered(times.startNs[row], times.endNs[row]);
  const allNs = timeline.occupancy(large)[1].union(kernels).total - kernels.total;
  const example = commandExample(
    timeline,
    large.reduce((a, b) => (exposedNs(b) > exposedNs(a) ? b : a)),
  );
  const shared = { count: large.length, example };

  if (allNs >= kernels.total * TRANSFER_BOUND_RATIO) {
    // Data must go in and come out once. Buffers are not recorded, so one transfer of each size and direction stays.
    const needed = new Map(
      Array.from(large, (row) => [commands.bytes[row] * 8 + commands.direction[row], row]).reverse() as [
        number,
        number,
      ][],
    );
    yield {
      id: "transfer-bound",
      ...shared,
      costNs: Math.max(0, allNs - sum(needed.values(), exposedNs)),
      other: kernels.total,
    };
    return;
  }
  const alternations = large.filter((row) => gate[row] >= 0 && !timeline.isTransfer(gate[row])).length;
  const hiddenNs = sum(large, (row) => times.endNs[row] - times.startNs[row] - exposedNs(row));
  if (alternations < FEWEST_ALTERNATIONS || hiddenNs > allNs / 4) return;
  // The first upload and the last download have nothing to hide behind.
  const costNs = (Math.min(allNs, kernels.total - hiddenNs) * (alternations - 1)) / alternations;
  yield { id: "no-overlap", ...shared, costNs, other: kernels.total };
}
