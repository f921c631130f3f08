import { countAtMost, quantile, rowsWhere } from "../../math/rows.js";
import { OUTLYING_DELAY_NS } from "../../model/graph/what-if.js";
import { Role } from "../../model/vocabulary.js";
import { counted } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { each, typical } from "./detector.js";
import { BYTES_PER_NS } from "./small-transfers.js";

const FEWEST_ALLOCATIONS = 20;
/** Drivers need up to this long to start any command. */
const USUAL_DELAY_NS = 40_000;

/** Churn is what lies between the first free and the last allocation: set-up and tear-down are not. */
export const allocationChurn: Detector<{ allocations: number; lostNs: number }> = {
  id: "allocation-churn",
  leastShare: 0.1,
  isAboutCalls: true,
  *observe(scene) {
    const { work, graph } = scene;
    const { host, commands } = scene.process;
    const [allocations, frees] = [scene.steps(Role.allocate), scene.steps(Role.free)];
    const fromNs = frees.reduce((first, step) => Math.min(first, host.startNs.at(step)), Number.POSITIVE_INFINITY);
    const toNs = allocations.reduce((last, step) => Math.max(last, host.startNs.at(step)), 0);
    const again = allocations.filter((step) => host.startNs.at(step) > fromNs);
    const freed = frees.filter((step) => host.startNs.at(step) < toNs);
    if (Math.min(again.length, freed.length) < FEWEST_ALLOCATIONS) return;

    // A driver may put an allocation off until its first use.
    const enqueuedNs = (position: number): number => commands.callStartNs.at(work[position]);
    const nextWork = new Set(again.map((step) => countAtMost(work.length, enqueuedNs, host.startNs.at(step))));
    const firstUses = [...nextWork].flatMap((position) => work[position] ?? []);
    const longestDelayNs = quantile(firstUses, (row) => graph.commandLinks.delayNs(row), 0.5) * 10 + OUTLYING_DELAY_NS;
    // A copy at creation would become a write.
    const copies = rowsWhere(work, (row) => commands.operation(row).isTimedByCall);
    const copyingNs = new Map(
      Array.from(copies, (row) => [graph.commandLinks.enqueuedIn.at(row), commands.bytes.at(row) / BYTES_PER_NS]),
    );
    const savingNs = scene.saving((whatIf) => {
      for (const step of [...again, ...freed])
        whatIf.shortenCall(step, host.durationNs(step) - (copyingNs.get(step) ?? 0));
      for (const row of firstUses) {
        const delayNs = graph.commandLinks.delayNs(row);
        if (delayNs < longestDelayNs) whatIf.startSooner(row, delayNs - USUAL_DELAY_NS);
      }
    });
    const example = scene.stepExample(typical(again, (step) => host.stack.at(step)));
    yield { savingNs, sums: { allocations: again.length, lostNs: savingNs }, example };
  },
  describe: ({ sums: { allocations, lostNs } }) => ({
    message: `Device memory was freed and allocated again ${counted(allocations, "time")}, at ${each(lostNs, allocations)} each time.`,
    fix: "Allocate once outside the loop, and reuse the memory.",
  }),
};
