import { sum } from "../../math/arithmetic.js";
import { rowsWhere } from "../../math/rows.js";
import { OUTLYING_DELAY_NS } from "../../model/graph/what-if.js";
import { counted, formatBytes } from "../../text/units.js";
import { nameBuffers } from "../buffers/groups.js";
import type { Detector } from "./detector.js";
import { each, typical } from "./detector.js";

const FEWEST_SMALL_TRANSFERS = 50;
/** What a merged transfer is taken to manage. */
export const BYTES_PER_NS = 10;

/** A small read that only ends a kernel's round trip is a wait, and is left to sync-per-launch. */
export const smallTransfers: Detector<{ transfers: number; bytes: number; lostNs: number }> = {
  id: "small-transfers",
  leastShare: 0.1,
  isAboutLatency: true,
  *observe(scene) {
    const { graph } = scene;
    const { commands } = scene.process;
    if (graph.kernels === graph.busy) return;
    const small = rowsWhere(scene.smallWork(false), (row) => graph.isTransfer(row));
    if (small.length < FEWEST_SMALL_TRANSFERS) return;
    const savingNs = scene.saving((whatIf) => {
      for (const row of small)
        whatIf.merge(row, Math.min(graph.runningNs(row), OUTLYING_DELAY_NS) - commands.bytes.at(row) / BYTES_PER_NS);
    });
    const example = typical(small, (row) => commands.operation(row).functionId);
    const sums = { transfers: small.length, bytes: sum(small, (row) => commands.bytes.at(row)), lostNs: savingNs };
    const about = nameBuffers(scene.part, small);
    yield { subject: commands.operation(example).name, about, savingNs, sums, example: scene.commandExample(example) };
  },
  describe: ({ subject, about, sums: { transfers, bytes, lostNs } }) => ({
    message: `${counted(transfers, "small transfer")}, mostly ${subject}${about ? ` of ${about}` : ""}, move ${formatBytes(bytes)} in all and cost ${each(lostNs, transfers)} each.`,
    fix: "Pack the pieces into one transfer, or keep them on the device.",
  }),
};
