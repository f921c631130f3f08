// A GPU's local memory is split into banks, each of which serves one word at a time.
import { sum } from "../../../math/arithmetic.js";
import { formatCount } from "../../../text/units.js";
import type { CountedRun } from "../counted-run.js";
import { allWork } from "../counts.js";
import type { KernelFinding } from "../explanation.js";
import { neighbourStride, piecesOf, quoted, stepsAt, type Visit, type Warp } from "./warps.js";

const BANKS = 32;
/** Against all passes through memory, or a warp's operations, what conflicts must add to be worth a finding. */
const WORTHWHILE = 0.15;

function passes(step: Visit[]): number {
  const words = Array.from({ length: BANKS }, () => 0);
  for (const word of piecesOf(step, 4)) words[word % BANKS]++;
  return Math.max(...words);
}

export function bankConflicts(run: CountedRun, warps: Warp[]): KernelFinding[] {
  const accesses = run.sites.flatMap((access, site) => {
    const steps = access.kind === "access" ? stepsAt(warps, site) : [];
    if (access.kind !== "access" || !steps.length) return [];
    const scale = run.siteBytes[site] / sum(steps.flat(), ({ bytes }) => bytes);
    const least = scale * sum(steps, (step) => Math.ceil(piecesOf(step, 4).size / BANKS));
    return { ...access, steps, least, taken: access.space === "local" ? scale * sum(steps, passes) : least };
  });
  const all = Math.max(
    sum(accesses, ({ taken }) => taken),
    allWork(run) / BANKS / 4,
  );
  return accesses
    .filter(({ least, taken }) => taken >= 1.9 * least && taken - least >= WORTHWHILE * all)
    .sort((a, b) => b.taken - a.taken)
    .map(({ place, text, steps, least, taken }) => {
      const strideBytes = neighbourStride(steps);
      const apart = strideBytes
        ? ` Neighbouring work-items are ${formatCount(Math.abs(strideBytes))} bytes apart.`
        : "";
      return {
        id: "bank-conflicts",
        ...place,
        message: `${quoted(text)} takes ${Math.round(taken / least)} turns at local memory's banks instead of one.${apart}`,
        fix: "Pad each row of the array by one element, or let neighbouring work-items take neighbouring elements.",
        strideBytes,
      };
    });
}
