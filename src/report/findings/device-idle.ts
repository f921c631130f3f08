import type { TimeSpan } from "../../math/intervals.js";
import { Intervals } from "../../math/intervals.js";
import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";

/** A shorter gap between calls is the loop around them. */
const SHORTEST_GAP_NS = 50_000;

/** The time before the first call is the program's start, and that after the last its exit. Neither counts. */
export const deviceIdle: Detector<{ gaps: number; idleNs: number; busyNs: number }> = {
  id: "device-idle",
  leastShare: 0.25,
  leastNs: 100e6,
  *observe(scene) {
    const { graph, part, work } = scene;
    const { host, commands, coverage } = scene.process;
    if (work.length === 0) return;
    const notIdle = graph.busy.union(graph.unknown).union(coverage.paused);
    const gaps: TimeSpan[] = [];
    let longest = { startNs: 0, idleNs: 0 };
    const savingNs = scene.saving((whatIf) => {
      for (let position = 0; position < graph.orders.steps; position++) {
        const step = graph.orders.stepAt(position);
        const endNs = host.startNs.at(step);
        const startNs = graph.hostLinks.ownCodeFromNs(step);
        if (endNs - startNs < SHORTEST_GAP_NS || startNs === 0) continue;
        for (const [fromNs, toNs] of part.during.inside(startNs, endNs)) {
          const idleNs = toNs - fromNs - notIdle.covered(fromNs, toNs);
          if (idleNs < SHORTEST_GAP_NS) continue;
          whatIf.shortenOwnCodeBefore(step, idleNs);
          gaps.push({ startNs: fromNs, endNs: toNs });
          if (idleNs > longest.idleNs) longest = { startNs: fromNs, idleNs };
        }
      }
    });
    if (savingNs === 0) return;
    const ownCode = Intervals.ofSpans(gaps);
    const sums = {
      gaps: gaps.length,
      idleNs: ownCode.total - notIdle.overlap(ownCode),
      busyNs: graph.busy.overlap(part.during),
    };
    // The enqueue that ends the gap is the nearest line that the trace knows.
    const next = work.find((row) => commands.callStartNs.at(row) > longest.startNs);
    yield {
      savingNs,
      sums,
      example: { startNs: longest.startNs, stack: next === undefined ? 0 : commands.operation(next).stack },
    };
  },
  describe: ({ sums: { gaps, idleNs, busyNs } }) => ({
    message: `The device sat idle while the host ran its own code for ${formatDuration(idleNs)}, in ${counted(gaps, "gap")}; it worked for ${formatDuration(busyNs)}.`,
    fix: "Shorten that host work, or enqueue the next commands before doing it; a CPU profiler will show what it is.",
  }),
};
