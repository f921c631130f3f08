import { join } from "node:path";
import { summarize } from "../src/report/summarize.js";
import { openclProgram } from "../test/support/compile.js";
import { type BenchOptions, inScratchFolder, interleave, outputOf, target, traced } from "./measure.js";

/** The reported spans of replays, as a percentage of what the program measured around them. */
function reportedPercent(mode: string): number {
  return inScratchFolder((folder) => {
    const output = outputOf(traced([openclProgram("replays"), mode]), folder);
    const ownNs = [...output.matchAll(/span (\d+)/g)].reduce((sum, [, ns]) => sum + Number(ns), 0);
    const row = summarize([join(folder, "trace")]).commands.find(({ kind }) => kind === "command-buffer");
    return ((row?.totalNs ?? 0) / ownNs) * 100;
  });
}

export function benchReplays({ rounds }: BenchOptions): void {
  const modes = ["plain", "gated", "twice", "out-of-order"];
  const variants = Object.fromEntries(modes.map((mode) => [mode, () => reportedPercent(mode)]));
  const percents = interleave("Replay spans, in percent of the program's own measurement", rounds, variants);
  target("worst error in percent", Math.max(...Object.values(percents).map((percent) => Math.abs(percent - 100))), 5);
}
