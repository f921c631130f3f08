// How the report's answers differ between the sides: where the time went, and what was found.
import { groupBy, largestFirst, sum } from "../math/arithmetic.js";
import type { Breakdown } from "../report/breakdown/rows.js";
import type { Sides } from "./conditions.js";
import { onBothSides } from "./conditions.js";
import type { RunSample } from "./run-sample.js";
import type { FindingChange, PartChange } from "./shape.js";

export function breakdownChanges(runs: Sides<RunSample[]>): PartChange[] {
  const all = [...runs.before, ...runs.after];
  if (all.some(({ breakdown }) => !breakdown)) return [];
  const parts = new Set(all.flatMap(({ breakdown }) => Object.keys(breakdown ?? {}) as (keyof Breakdown)[]));
  const changes = [...parts].map((part) => {
    const { before, after } = onBothSides(runs, (side) =>
      Math.round(sum(side, ({ breakdown }) => breakdown?.[part] ?? 0) / side.length),
    );
    return { part, beforeNs: before, afterNs: after };
  });
  return largestFirst(changes, ({ beforeNs, afterNs }) => Math.abs(afterNs - beforeNs));
}

function onlyIn(side: RunSample[], other: RunSample[], change: FindingChange["change"]): FindingChange[] {
  // A run without a breakdown was not searched for most findings.
  if (other.some(({ breakdown }) => !breakdown)) return [];
  const has = (id: string) => (run: RunSample) => run.findings.some((finding) => finding.id === id);
  return groupBy(
    side.flatMap(({ findings }) => findings),
    ({ id }) => id,
  ).flatMap((same) => {
    const { id, message, costNs, gain } = largestFirst(same, (finding) => finding.costNs)[same.length >> 1];
    return side.filter(has(id)).length * 2 > side.length && !other.some(has(id))
      ? { id, change, message, costNs, gain }
      : [];
  });
}

export const findingChanges = ({ before, after }: Sides<RunSample[]>): FindingChange[] => [
  ...onlyIn(before, after, "gone"),
  ...onlyIn(after, before, "new"),
];
