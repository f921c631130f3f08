// From the counted copy's counters to totals, and to counts for each line.
import { sum } from "../../math/arithmetic.js";
import type { Launch } from "../launch.js";
import type { CountedRun } from "./counted-run.js";
import type { Counts, Distinct, Explanation, Line, Operations, Place, Uncounted } from "./explanation.js";
import type { Charge } from "./probes.js";

const floating = ["float", "double", "half"];
export const flopsOf = ({ float, double, half }: Operations): number => float + double + half;

/** What lines and branches are weighed by: operations and memory accesses. */
export const workOf = (charge: Charge): number =>
  charge.kind === "operation" ? charge.amount : Number(charge.kind === "access" || charge.kind === "uncounted");

export const allWork = ({ charges, blockRuns }: CountedRun): number =>
  sum(charges, (charge) => blockRuns[charge.block] * workOf(charge));

export function totalCounts({ charges, blockRuns, sites, siteBytes, outputs }: CountedRun): Counts {
  const operations: Operations = {
    ...{ float: 0, double: 0, half: 0, integer: 0, transcendental: 0, builtIn: 0 },
    ...{ atomic: 0, imageRead: 0, imageWrite: 0, barrier: 0 },
  };
  const uncounted: Uncounted[] = [];
  for (const charge of charges) {
    const executions = blockRuns[charge.block];
    if (charge.kind === "operation") operations[charge.operation] += executions * charge.amount;
    if (charge.kind === "uncounted" && executions) uncounted.push({ name: charge.name, ...charge.place, executions });
  }
  for (const [index, { kind, place }] of sites.entries()) {
    const executions = siteBytes[index];
    if (kind === "unplaced" && executions) uncounted.push({ name: "a generic pointer", ...place, executions });
  }
  const traffic = (space: string) => {
    const bytesExcept = (other: string): number =>
      sum(sites.entries(), ([index, site]) =>
        site.kind === "access" && site.space === space && site.direction !== other ? siteBytes[index] : 0,
      );
    return { loadBytes: bytesExcept("store"), storeBytes: bytesExcept("load") };
  };
  const requested = { global: traffic("global"), constant: traffic("constant"), local: traffic("local") };
  return { operations, requested, uncounted, outputs };
}

export function lineCounts(run: CountedRun): Pick<Explanation, "lines" | "sources"> {
  const texts = new Map(run.program.units.flatMap(({ sources }) => [...sources]));
  const lines = new Map<string, Line>();
  const lineAt = (place: Place): Line => {
    const key = `${place.line} ${place.file}`;
    const text = texts.get(place.file)?.get(place.line) ?? "";
    if (!lines.has(key))
      lines.set(key, { ...place, text, executions: 0, flops: 0, globalBytes: 0, localBytes: 0, share: 0 });
    return lines.get(key) as Line;
  };
  const withStatements = new Set(run.charges.flatMap(({ kind, place }) => (kind === "statement" ? lineAt(place) : [])));
  const work = allWork(run);
  for (const charge of run.charges) {
    const [line, runs] = [lineAt(charge.place), run.blockRuns[charge.block]];
    if (charge.kind === "statement" || !withStatements.has(line)) line.executions = Math.max(line.executions, runs);
    if (charge.kind === "operation" && floating.includes(charge.operation)) line.flops += runs * charge.amount;
    line.share += runs * workOf(charge);
  }
  for (const line of lines.values()) line.share /= work || 1;
  for (const [index, site] of run.sites.entries()) {
    if (site.kind !== "access") continue;
    const bytes = run.siteBytes[index] * (site.direction === "update" ? 2 : 1);
    lineAt(site.place)[site.space === "local" ? "localBytes" : "globalBytes"] += bytes;
  }
  const files = new Set([...lines.values()].map(({ file }) => file));
  return {
    lines: [...lines.values()].sort((a, b) => b.share - a.share || b.executions - a.executions || a.line - b.line),
    sources: [...files].map((file) => ({
      file,
      lines: [...(texts.get(file) ?? [])].map(([line, text]) => ({ line, text })),
    })),
  };
}

/** Pixels are not followed one by one: an image counts as whole, as far as there were accesses enough for that. */
function imageBytes({ memories }: Launch, { imageRead, imageWrite }: Operations): number {
  const touched = (accesses: number, isWritten: boolean): number => {
    const images = memories.filter(({ image, after }) => image && (after !== null) === isWritten);
    const pixels = sum(images, ({ image }) => image?.region.reduce((product, size) => product * size) ?? 0);
    return Math.round(sum(images, ({ bytes }) => bytes) * Math.min(1, accesses / (pixels || 1)));
  };
  return touched(imageRead, false) + touched(imageWrite, true);
}

export function distinctBytes(launch: Launch, counted?: { run: CountedRun; counts: Counts }): Distinct {
  if (!counted) {
    const bytes = sum(launch.memories, (memory) => memory.bytes);
    return { bytes, footprintBytes: bytes, isExact: false };
  }
  const { loadBytes, storeBytes, eitherBytes } = counted.run.distinct;
  const { operations, uncounted } = counted.counts;
  const images = imageBytes(launch, operations);
  return {
    bytes: loadBytes + storeBytes + images,
    footprintBytes: eitherBytes + images,
    isExact: operations.imageRead + operations.imageWrite + uncounted.length === 0,
  };
}
