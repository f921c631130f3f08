import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { weighLargeTransfers } from "./transfer-bound.js";

const FEWEST_ALTERNATIONS = 4;

export const noOverlap: Detector<{ transfers: number; kernelsNs: number }> = {
  id: "no-overlap",
  leastShare: 0.15,
  *observe(scene) {
    const large = weighLargeTransfers(scene);
    if (!large || large.dominates) return;
    const { graph } = scene;
    const { rows, kernelsNs, hiddenNs, exposedNs, example } = large;
    const { gate } = graph.commandLinks;
    const alternations = rows.filter((row) => gate.at(row) >= 0 && !graph.isTransfer(gate.at(row))).length;
    if (alternations < FEWEST_ALTERNATIONS || hiddenNs > exposedNs / 4) return;
    // The first upload and the last download have nothing to hide behind.
    const hideableNs = (Math.min(exposedNs, kernelsNs - hiddenNs) * (alternations - 1)) / alternations;
    const savingNs = scene.saving((whatIf) => {
      for (const row of rows) whatIf.shortenCommand(row, (graph.runningNs(row) * hideableNs) / (exposedNs + hiddenNs));
    });
    yield { savingNs, sums: { transfers: rows.length, kernelsNs }, example };
  },
  describe: ({ sums: { transfers, kernelsNs } }) => ({
    message: `${counted(transfers, "large transfer")} and ${formatDuration(kernelsNs)} of kernels take turns and hardly ever overlap.`,
    fix: "If the pieces are independent, move the next one on a second queue while the current one is computed.",
  }),
};
