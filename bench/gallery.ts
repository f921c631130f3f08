import { readdirSync } from "node:fs";
import { median } from "../src/math/arithmetic.js";
import { summarize } from "../src/report/summarize.js";
import { compile } from "../test/support/compile.js";
import { type BenchOptions, inScratchFolder, outputOf, target, traced } from "./measure.js";

const gallery = new URL("../examples/gallery", import.meta.url);

/** Two ranks as a launcher would start them, so that the benchmark needs no MPI. */
const asTwoRanks = (command: string[]): string[] => [
  "sh",
  "-c",
  'PMI_RANK=0 "$@" & PMI_RANK=1 "$@"; wait',
  "sh",
  ...command,
];

function measure(id: string, rounds: number) {
  const program = compile(`examples/gallery/${id}.c`, { flags: ["-lOpenCL"] });
  const command = (version: string): string[] =>
    id === "rank-imbalance" ? asTwoRanks([program, version]) : [program, version];
  return inScratchFolder((folder) => {
    const bareNs = (version: string): number =>
      Math.max(...outputOf(command(version), folder).trim().split("\n").map(Number));
    const estimateNs = (version: string): number | undefined =>
      inScratchFolder((output) => {
        outputOf(
          traced(command(version), "-o", output, ...(id === "repeated-upload" ? ["--hash-transfers"] : [])),
          folder,
        );
        return summarize([output]).findings.find((finding) => finding.id === id)?.costNs;
      });
    // Fills the driver's cache, and slow-build's.
    bareNs("fixed");
    const results = Array.from({ length: rounds }, () => [bareNs("slow") - bareNs("fixed"), estimateNs("slow") ?? 0]);
    const [measuredNs, estimatedNs] = [0, 1].map((column) => median(results.map((result) => result[column])));
    return { id, measuredNs, estimatedNs, firesWhenFixed: estimateNs("fixed") !== undefined };
  });
}

export function benchGallery({ rounds }: BenchOptions): void {
  const ids = readdirSync(gallery).flatMap((file) => /^(.*)\.c$/.exec(file)?.[1] ?? []);
  const results = ids.map((id) => measure(id, rounds)).sort((a, b) => b.measuredNs - a.measuredNs);
  const error = ({ estimatedNs, measuredNs }: (typeof results)[number]): number => (estimatedNs / measuredNs - 1) * 100;
  console.log(`\nMilliseconds won by each fix in the gallery: medians of ${rounds}, measured without queuescope`);
  console.log(`  ${"".padEnd(18)}estimated  measured`);
  for (const result of results) {
    const [estimated, measured] = [result.estimatedNs, result.measuredNs].map((ns) =>
      (ns / 1e6).toFixed(0).padStart(9),
    );
    const verdict = result.estimatedNs === 0 ? "not found" : `${error(result).toFixed(0)}%`;
    console.log(`  ${result.id.padEnd(18)}${estimated} ${measured}  ${verdict.padStart(9)}`);
  }
  target("worst error, in percent", Math.max(...results.map((result) => Math.abs(error(result)))), 20);
  target("findings that remain after their fix", results.filter(({ firesWhenFixed }) => firesWhenFixed).length, 0);
}
