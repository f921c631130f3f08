// Estimates against true savings, on random programs that the findings were not written for.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "../src/math/arithmetic.js";
import { summarize } from "../src/report/summarize.js";
import { plantedCauses, plantedProgram } from "../test/support/planted-programs.js";
import { scriptedDriverAlone } from "../test/support/scripted-opencl.js";
import { type BenchOptions, benchProgram, captured, figureOf, inScratchFolder, outputOf, target } from "./measure.js";

const PROGRAMS_A_CAUSE = 5;
const MOST_ERROR = 0.15;

function measure(seed: number, rounds: number) {
  const env = { ...scriptedDriverAlone(), TEST_PLATFORM: "" };
  return inScratchFolder((folder) => {
    const [slow, fixed] = [false, true].map((isFixed) => {
      const file = join(folder, `steps-${isFixed}`);
      writeFileSync(
        file,
        plantedProgram(seed, isFixed)
          .steps.map((step) => step.join(" "))
          .join("\n"),
      );
      return [benchProgram("planted"), file];
    });
    const findingsOf = (command: string[]) =>
      inScratchFolder((place) => {
        outputOf(captured(command), place, env);
        return summarize([join(place, "trace")]).findings;
      });
    const { cause } = plantedProgram(seed, false);
    const medianOf = (figure: () => number): number => median(Array.from({ length: rounds }, figure));
    const savingNs = medianOf(() => figureOf(slow, env) - figureOf(fixed, env));
    const estimateNs = medianOf(() => findingsOf(slow).find(({ id }) => id === cause)?.costNs ?? 0);
    // What is left of a healthy program is its kernels.
    const left = findingsOf(fixed).flatMap(({ id }) => (id === "kernel-bound" ? [] : id));
    const figures = [estimateNs, savingNs].map((ns) => (ns / 1e6).toFixed(0).padStart(6)).join("");
    console.log(`  ${String(seed).padStart(2)} ${cause.padEnd(16)}${figures}  ${left.join(" ")}`);
    return { error: estimateNs / savingNs - 1, left };
  });
}

export function benchPlanted({ rounds }: BenchOptions): void {
  console.log("\nPlanted causes: milliseconds estimated, and won without queuescope; findings on the fixed twin");
  const results = Array.from({ length: plantedCauses.length * PROGRAMS_A_CAUSE }, (_, seed) => measure(seed, rounds));
  const close = results.filter(({ error }) => Math.abs(error) <= MOST_ERROR);
  target("share of estimates within 15%", close.length / results.length, 0.9, "least");
  target("twins with a finding", results.filter(({ left }) => left.length > 0).length, 0);
}
