// Neighbouring work-items whose addresses lie far apart use only a little of each piece of memory that is fetched.
import { sum } from "../../../math/arithmetic.js";
import { formatCount } from "../../../text/units.js";
import type { CountedRun } from "../counted-run.js";
import { allWork } from "../counts.js";
import type { KernelFinding, Place } from "../explanation.js";
import type { SampledItem } from "../recorder.js";
import { distance, neighbourStride, piecesOf, quoted, stepsAt, usual, type Warp } from "./warps.js";

/** To be worth a finding, a line must waste this part of all bytes fetched, and half as many bytes for each operation. */
const WORTHWHILE = 0.2;

/** How far a site's first address moves with each step of the global id in one dimension. */
function strideAlong(items: SampledItem[], site: number, dimension: number): number | undefined {
  const last = new Map<string, SampledItem>();
  const strides = items.flatMap((item) => {
    if (!item.at(site).count) return [];
    const key = item.id.with(dimension, 0).join();
    const before = last.get(key);
    last.set(key, item);
    if (!before) return [];
    return distance(before.at(site).values[0], item.at(site).values[0]) / (item.id[dimension] - before.id[dimension]);
  });
  return usual(strides);
}

/** Whether a work-item itself uses what lies between, as with the fields of a small struct. */
function fillsGaps(item: SampledItem, site: number, stride: number, sites: number[]): boolean {
  const used = new Set<number>();
  for (const { values, bytes } of sites.map(item.at)) {
    for (const address of values) {
      const offset = distance(item.at(site).values[0], address);
      if (Math.abs(offset) >= stride) continue;
      for (let byte = 0; byte < Math.min(bytes, stride); byte++) used.add((offset + stride + byte) % stride);
    }
  }
  return used.size > stride / 2;
}

export function stridedAccesses(run: CountedRun, warps: Warp[], isGpu: boolean): KernelFinding[] {
  const pieceBytes = isGpu ? 32 : 64;
  const accesses = run.sites.flatMap((access, site) => {
    if (access.kind !== "access" || access.space !== "global") return [];
    const steps = stepsAt(warps, site);
    const { bytes = 1, item } = steps[0]?.[0] ?? {};
    // From the sampled steps to the whole launch.
    const scale = run.siteBytes[site] / sum(steps, (step) => step.length * bytes);
    const fetched = item
      ? scale * sum(steps, (step) => piecesOf(step, pieceBytes).size * pieceBytes)
      : run.siteBytes[site];
    const wanted = item ? scale * sum(steps, (step) => new Set(step.map(({ value }) => value)).size * bytes) : fetched;
    return { ...access, site, item, bytes, fetched, wanted, stride: neighbourStride(steps) ?? 0 };
  });
  const enough =
    WORTHWHILE *
    Math.max(
      sum(accesses, ({ fetched }) => fetched),
      allWork(run) / 2,
    );
  const lanesAlong = run.local.findIndex((size) => size > 1);
  const sites = accesses.map(({ site }) => site);
  const isDenseAlong = ({ site, bytes }: (typeof accesses)[number], dimension: number): boolean =>
    Math.abs(strideAlong(run.items, site, dimension) ?? Number.POSITIVE_INFINITY) <= bytes;

  const strided = accesses.flatMap((access) => {
    const { site, item, bytes, fetched, wanted } = access;
    const stride = Math.abs(access.stride);
    if (!item || stride <= bytes || fetched < 1.9 * wanted) return [];
    if (stride <= 64 && fillsGaps(item, site, stride, sites)) return [];
    const dimension = [0, 1, 2].find((other) => other !== lanesAlong && isDenseAlong(access, other));
    // A CPU runs one work-item's loop at a time, so a stretch of memory for each suits it.
    const [first, second] = item.at(site).values;
    const walksOn = second !== undefined && Math.abs(distance(first, second)) < pieceBytes;
    return !isGpu && walksOn && dimension === undefined ? [] : { ...access, dimension };
  });
  const wasteOn = ({ file, line }: Place): number =>
    sum(strided, ({ place, fetched, wanted }) => (place.file === file && place.line === line ? fetched - wanted : 0));

  // An unrolled loop spreads its waste over many lines.
  const stridedLines = new Set(strided.map(({ place }) => place)).size;
  return strided
    .filter(({ place }) => wasteOn(place) >= enough * Math.min(1, 3 / stridedLines))
    .sort((a, b) => b.fetched - a.fetched)
    .map(({ place, text, stride, bytes, fetched, wanted, dimension }) => {
      const spoiled = accesses.filter(
        (other) => dimension !== undefined && Math.abs(other.stride) <= other.bytes && !isDenseAlong(other, dimension),
      );
      const swapHelps = sum(spoiled, (other) => other.wanted) < wanted / 2;
      const along = dimension === undefined ? "" : ` Along dimension ${dimension} it would be contiguous.`;
      return {
        id: "strided-access",
        ...place,
        message:
          `Neighbouring work-items use ${quoted(text)} ${formatCount(Math.abs(stride))} bytes apart, ${bytes} at a ` +
          `time, so ${Math.round((100 * wanted) / fetched)}% of what is fetched is used.${along}`,
        fix:
          dimension === undefined
            ? "Arrange the data, or the indexes, so that neighbouring work-items take neighbouring elements."
            : swapHelps
              ? `Swap dimensions ${lanesAlong} and ${dimension}, in the kernel and in its sizes.`
              : "Another access runs the other way, so pass a square tile through local memory.",
        strideBytes: stride,
        contiguousDimension: dimension ?? null,
      };
    });
}
