// A discrete GPU reaches only pinned memory directly. The driver copies any other through a buffer of its own.

import { sum } from "../../math/arithmetic.js";
import { rowsWhere } from "../../math/rows.js";
import type { Operation } from "../../model/commands/operation.js";
import { movesItsBytes } from "../../model/vocabulary.js";
import { counted, formatBandwidth, formatBytes } from "../../text/units.js";
import { nameBuffers } from "../buffers/groups.js";
import type { Detector } from "./detector.js";
import { largestOf } from "./detector.js";
import type { Scene } from "./scene.js";

/** Below this, a copy's rate says more about its launch than about the bus. */
const LEAST_BYTES = 1 << 20;
/** For a run without pinned copies to go by: about what PCIe 4 gives. An H200 on PCIe 5 reached 42 to 45. */
const USUAL_PINNED_BYTES_PER_NS = 24;
/** A smaller gain may be the guess's error. */
const LEAST_SPEED_UP = 1.5;

function largeCopies({ process: { commands, devices }, work }: Scene, isPinned: boolean): Uint32Array {
  const crossesBus = (operation: Operation): boolean => {
    const { backend, isDiscrete } = devices.describe(operation.device);
    return backend === "GPU" && isDiscrete === true && movesItsBytes(operation.functionId) && !operation.isTimedByCall;
  };
  const isWanted = commands.operations.all.map((operation) => operation.isPinned === isPinned && crossesBus(operation));
  if (!isWanted.includes(true)) return new Uint32Array();
  return rowsWhere(work, (row) => isWanted[commands.operation(row).index] && commands.bytes.at(row) >= LEAST_BYTES);
}

export const pageableTransfers: Detector<{ copies: number; bytes: number; runningNs: number; pinnedNs: number }> = {
  id: "pageable-transfers",
  leastShare: 0.05,
  *observe(scene) {
    const { graph, process } = scene;
    const bytesOf = (row: number): number => process.commands.bytes.at(row);
    const [pageable, pinned] = [largeCopies(scene, false), largeCopies(scene, true)];
    const bytesPerNs = sum(pinned, bytesOf) / scene.runningNs(pinned) || USUAL_PINNED_BYTES_PER_NS;
    const slow = rowsWhere(pageable, (row) => graph.runningNs(row) * bytesPerNs > bytesOf(row) * LEAST_SPEED_UP);
    if (slow.length === 0) return;
    const savingNs = scene.saving((whatIf) => {
      for (const row of slow) {
        const cutNs = graph.runningNs(row) - bytesOf(row) / bytesPerNs;
        whatIf.shortenCommand(row, cutNs);
        // Such a copy may hold up its call even where that was not asked to block.
        const [step, callNs] = [graph.commandLinks.enqueuedIn.at(row), process.commands.callNs.at(row)];
        const heldNs = process.commands.callStartNs.at(row) + callNs - process.times.startNs.at(row);
        if (step >= 0 && !process.host.isWait(step)) whatIf.shortenCall(step, Math.min(cutNs, heldNs));
      }
    });
    const bytes = sum(slow, bytesOf);
    const sums = { copies: slow.length, bytes, runningNs: scene.runningNs(slow), pinnedNs: bytes / bytesPerNs };
    yield {
      savingNs,
      sums,
      about: nameBuffers(scene.part, slow),
      example: scene.commandExample(largestOf(slow, bytesOf)),
    };
  },
  describe: ({ about, sums: { copies, bytes, runningNs, pinnedNs } }) => ({
    message: `${counted(copies, "large copy", "large copies")}${about ? ` of ${about}` : ""} moved ${formatBytes(bytes)} through pageable host memory at ${formatBandwidth((bytes / runningNs) * 1e9)}, where pinned memory should reach ${formatBandwidth((bytes / pinnedNs) * 1e9)}.`,
    fix: "Keep the host's data in pinned memory: map a CL_MEM_ALLOC_HOST_PTR buffer once, or use zeMemAllocHost.",
  }),
};
