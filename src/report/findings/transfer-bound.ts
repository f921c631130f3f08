import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { largestOf } from "./detector.js";
import type { Scene } from "./scene.js";

/** From this ratio of transfers to kernels, hiding transfers wins little, and avoiding them is the advice. */
const TRANSFER_BOUND_RATIO = 1.5;

/** This goes by the device's times, so a blocking read that waits for a kernel is not a long transfer. */
export function weighLargeTransfers(scene: Scene) {
  const { graph, part } = scene;
  const { startNs, endNs } = scene.process.times;
  const rows = graph.kernels === graph.busy ? new Uint32Array() : scene.largeTransfers();
  if (rows.length === 0) return null;
  const running = graph.timeRunning(rows);
  const [kernelsNs, hiddenNs] = [graph.kernels.overlap(part.during), graph.kernels.overlap(running)];
  const exposedNs = running.total - hiddenNs;
  const longest = largestOf(
    rows,
    (row) => graph.runningNs(row) - graph.kernels.covered(startNs.at(row), endNs.at(row)),
  );
  return {
    rows,
    kernelsNs,
    hiddenNs,
    exposedNs,
    dominates: exposedNs >= kernelsNs * TRANSFER_BOUND_RATIO,
    example: scene.commandExample(longest),
  };
}

export const transferBound: Detector<{ transfers: number; repeatedNs: number; kernelsNs: number }> = {
  id: "transfer-bound",
  leastShare: 0.2,
  *observe(scene) {
    const large = weighLargeTransfers(scene);
    if (!large?.dominates) return;
    const { commands } = scene.process;
    // Data must go in and come out once, so one transfer of each size and direction stays.
    const needed = new Set<number>();
    const keyOf = (row: number): number => commands.bytes.at(row) * 16 + commands.operation(row).direction;
    const repeats = large.rows.filter((row) => needed.size === needed.add(keyOf(row)).size);
    const savingNs = scene.saving((whatIf) => {
      for (const row of repeats) whatIf.merge(row, scene.graph.runningNs(row));
    });
    const sums = { transfers: large.rows.length, repeatedNs: scene.runningNs(repeats), kernelsNs: large.kernelsNs };
    yield { savingNs, sums, example: large.example };
  },
  describe: ({ sums: { transfers, repeatedNs, kernelsNs } }) => ({
    message: `${counted(transfers, "large transfer")} between host and device repeat the same sizes for ${formatDuration(repeatedNs)}, against ${formatDuration(kernelsNs)} of kernels.`,
    fix: "Keep the data on the device between kernels, and move only what has changed.",
  }),
};
