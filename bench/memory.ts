import { benchProgram, captured, figureOf, target } from "./measure.js";

/** 32 MB, and 4 MB for the one thread that makes calls. */
const MOST_MEGABYTES = 36;

const runs = [
  ["waits", 1e6],
  ["waits", 1e7],
  ["no-waits", 1e6],
  ["no-waits", 1e7],
  ["churn", 1e6],
] as const;

export function benchMemory(): void {
  console.log("\nMegabytes of peak resident memory, traced minus bare");
  for (const [mode, launches] of runs) {
    const command = [benchProgram("memory"), mode, String(launches)];
    target(
      `${mode}, ${launches / 1e6} million launches`,
      figureOf(captured(command)) - figureOf(command),
      MOST_MEGABYTES,
    );
  }
}
