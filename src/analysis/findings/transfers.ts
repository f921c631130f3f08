// Findings about transfers. They go by the device's times, so a blocking read that waits for a kernel is not one.
import { rowsWhere } from "../../model/rows.js";
import { directionName } from "../../model/vocabulary.js";
import type { Timeline } from "../timeline.js";
import { addedNs, sumWithoutOutliers } from "./launches.js";
import { commandExample, type Observation, sumOf, typical } from "./observation.js";

const SMALL_BYTES = 65536;
const FEWEST_SMALL_TRANSFERS = 50;
/** What a merged transfer is taken to manage. */
const BYTES_PER_NS = 10;
const FEWEST_ALTERNATIONS = 4;
/** From this ratio of transfers to kernels, hiding transfers wins little, and avoiding them is the advice. */
const TRANSFER_BOUND_RATIO = 1.5;

/** Only those that directly follow another small one in the same direction could be merged. */
function* smallTransfers(timeline: Timeline, transfers: Uint32Array): Generator<Observation> {
  const { bytes, direction, functionId } = timeline.process.commands;
  const { gate } = timeline;
  const isSmall = (row: number): boolean => row >= 0 && bytes[row] > 0 && bytes[row] < SMALL_BYTES;
  const small = rowsWhere(
    transfers,
    (row) => isSmall(row) && isSmall(gate[row]) && direction[row] === direction[gate[row]],
  );
  if (small.length < FEWEST_SMALL_TRANSFERS) return;
  const costNs = sumWithoutOutliers(small, (row) =>
    Math.max(0, addedNs(timeline, gate[row], row) - bytes[row] / BYTES_PER_NS),
  );
  const example = typical(small, (row) => functionId[row]);
  const other = sumOf(small, (row) => bytes[row]);
  const subject = timeline.nameOf(example);
  yield {
    id: "small-transfers",
    subject,
    count: small.length,
    costNs,
    other,
    example: commandExample(timeline, example),
  };
}

function* largeTransfers(timeline: Timeline, transfers: Uint32Array): Generator<Observation> {
  const { commands, times } = timeline.process;
  const { kernels, gate } = timeline;
  const crossesBus = (row: number): boolean =>
    /^(host-to-device|device-to-host)$/.test(directionName(commands.direction[row]) ?? "");
  const large = rowsWhere(transfers, (row) => commands.bytes[row] >= SMALL_BYTES && crossesBus(row));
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
      costNs: Math.max(0, allNs - sumOf(needed.values(), exposedNs)),
      other: kernels.total,
    };
    return;
  }
  const alternations = large.filter((row) => gate[row] >= 0 && !timeline.isTransfer(gate[row])).length;
  const hiddenNs = sumOf(large, (row) => times.endNs[row] - times.startNs[row] - exposedNs(row));
  if (alternations < FEWEST_ALTERNATIONS || hiddenNs > allNs / 4) return;
  // The first upload and the last download have nothing to hide behind.
  const costNs = (Math.min(allNs, kernels.total - hiddenNs) * (alternations - 1)) / alternations;
  yield { id: "no-overlap", ...shared, costNs, other: kernels.total };
}

export function* observeTransfers(timeline: Timeline): Generator<Observation> {
  const transfers = rowsWhere(timeline.work, (row) => timeline.isTransfer(row));
  yield* smallTransfers(timeline, transfers);
  yield* largeTransfers(timeline, transfers);
}
