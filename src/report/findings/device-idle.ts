import type { TimeSpan } from "../../math/intervals.js";
import { Intervals } from "../../math/intervals.js";
import { counted, formatDuration } from "../../text/units.js";
import { nameHostCode } from "../host-functions/for-finding.js";
import type { Detector } from "./detector.js";
import { type Gap, typicalGap } from "./typical-gap.js";

/** A shorter gap between calls is the loop around them. */
const SHORTEST_GAP_NS = 50_000;

/** The time before the first call is the program's start, and that after the last its exit. Neither counts. */
export const deviceIdle: Detector<{
  gaps: number;
  idleNs: number;
  busyNs: number;
  runningNs: number;
  blockedNs: number;
}> = {
  id: "device-idle",
  leastShare: 0.25,
  leastNs: 100e6,
  *observe(scene) {
    const { graph, part, work } = scene;
    const { host, coverage, blocked } = scene.process;
    if (work.length === 0) return;
    const notIdle = graph.busy.union(graph.unknown).union(coverage.paused);
    const gaps: (Gap & TimeSpan)[] = [];
    let [measuredNs, blockedNs] = [0, 0];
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
          blockedNs += idleNs * blocked.shareOf(host.tid.at(step), fromNs, toNs);
          measuredNs += blocked.isKnown ? idleNs : 0;
          gaps.push({ step, startNs: fromNs, endNs: toNs, idleNs });
        }
      }
    });
    if (savingNs === 0) return;
    const ownCode = Intervals.ofSpans(gaps);
    const sums = {
      gaps: gaps.length,
      idleNs: ownCode.total - notIdle.overlap(ownCode),
      busyNs: graph.busy.overlap(part.during),
      runningNs: measuredNs - blockedNs,
      blockedNs,
    };
    yield { savingNs, sums, ...nameHostCode(part, ownCode, notIdle), example: typicalGap(scene, gaps) };
  },
  describe({ sums: { gaps, idleNs, busyNs, runningNs, blockedNs }, about = "", advice = "" }) {
    const isBlocked = blockedNs > runningNs;
    const how = isBlocked ? " (mostly blocked)" : runningNs > 0 ? " (mostly computing)" : "";
    return {
      message: `The device sat idle while the host ran its own code for ${formatDuration(idleNs)}${how}, in ${counted(gaps, "gap")}; it worked for ${formatDuration(busyNs)}.${about}`,
      fix: isBlocked
        ? "Shorten that wait (a sleep, I/O, a lock or another thread), or enqueue the next commands before it."
        : `Shorten that host work, or enqueue the next commands before doing it${advice}.`,
    };
  },
};
