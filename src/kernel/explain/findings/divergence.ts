// A GPU runs a warp's work-items in step. Where they part ways, each waits while the others take their turn.
import { sum } from "../../../math/arithmetic.js";
import type { CountedRun } from "../counted-run.js";
import { allWork, workOf } from "../counts.js";
import type { KernelFinding } from "../explanation.js";
import { stepsAt, type Warp } from "./warps.js";

/** Against all the kernel's work, the waiting that one branch must add to be worth a finding. */
const WORTHWHILE = 0.4;

/** The work of each block over the whole launch, with its share of the functions that it calls. */
function workWithCalls({ blocks, charges, blockRuns }: CountedRun): number[] {
  const known = new Map<string, number>();
  const perCall = (owner: string): number => {
    if (!known.has(owner)) {
      known.set(owner, 0);
      const calls = blockRuns[blocks.findIndex((block) => block.owner === owner)];
      known.set(
        owner,
        sum(blocks.keys(), (block) => (blocks[block].owner === owner ? workIn(block) : 0)) / (calls || 1),
      );
    }
    return known.get(owner) as number;
  };
  const workIn = (block: number): number =>
    blockRuns[block] *
    sum(charges, (charge) =>
      charge.block !== block ? 0 : charge.kind === "call" ? perCall(charge.name) : workOf(charge),
    );
  return blocks.map((_, block) => workIn(block));
}

/** For each arm, the work-items that were held up for it over those that took it. */
function slowdowns(warps: Warp[], site: number, isLoop: boolean): Map<number, number> {
  if (isLoop) {
    const trips = warps.map((warp) => warp.map((item) => item.at(site).count).filter(Boolean));
    return new Map([[1, sum(trips, (counts) => counts.length * Math.max(0, ...counts)) / sum(trips.flat()) || 1]]);
  }
  const steps = stepsAt(warps, site).map((step) => step.map(({ value }) => value));
  const arms = steps.flat();
  const held = (arm: number): number => sum(steps, (step) => (step.includes(arm) ? step.length : 0));
  return new Map([...new Set(arms)].map((arm) => [arm, held(arm) / arms.filter((taken) => taken === arm).length]));
}

export function divergences(run: CountedRun, warps: Warp[]): KernelFinding[] {
  const work = workWithCalls(run);
  const enough = WORTHWHILE * allWork(run);
  const branches = run.sites.flatMap(({ kind, place }, site) => {
    if (kind === "access") return [];
    const factors = slowdowns(warps, site, kind === "loop");
    const inside = run.blocks.flatMap(({ arms }, block) =>
      arms.flatMap((arm) => (arm.site === site ? { work: work[block], factor: factors.get(arm.arm) ?? 1 } : [])),
    );
    const useful = sum(inside, ({ work }) => work);
    return { kind, place, useful, waiting: sum(inside, ({ work, factor }) => work * (factor - 1)) };
  });
  return branches
    .filter(({ waiting }) => waiting > enough)
    .sort((a, b) => b.waiting - a.waiting)
    .slice(0, 1)
    .map(({ kind, place, useful, waiting }) => ({
      id: "divergence",
      ...place,
      message:
        `Work-items that run in step ${kind === "loop" ? "leave this loop at different times" : `part ways at this ${kind}`}` +
        `, so on average ${Math.round((100 * useful) / (useful + waiting))}% of them work while the others wait.`,
      fix: "Assign the work so that runs of 32 or 64 neighbouring work-items take the same path.",
    }));
}
