import { join } from "node:path";
import { loadProcess } from "../src/model/process.js";
import { openTrace } from "../src/model/run/trace.js";
import { summarize } from "../src/report/summarize.js";
import { benchProgram, inScratchFolder, outputOf, target, traced } from "./measure.js";

const SECONDS = 60;

/** How far the fit alone, before commands are held inside their windows, would put any of them outside. */
function worstOverhangNs(trace: string): number {
  const { clocks } = loadProcess(openTrace([trace]).processes[0]);
  return Math.max(...[...clocks.values()].map((clock) => clock?.overhangNs ?? Number.NaN));
}

export function benchClock(): void {
  inScratchFolder((folder) => {
    outputOf(traced([benchProgram("steady"), String(SECONDS)]), folder);
    const { clocks, devices, processes } = summarize([join(folder, "trace")]);
    const [{ method, errorBoundNs, driftPpm }] = clocks;
    console.log(`\nClock of ${devices[0].name}, over ${SECONDS} s and ${processes[0].commands} commands`);
    console.log(`  method ${method}, drift ${driftPpm ?? "unknown"} ppm`);
    console.log(
      `  furthest that a command had to be moved into its window: ${worstOverhangNs(join(folder, "trace")).toFixed(0)} ns`,
    );
    target("error bound in µs", (errorBoundNs ?? Number.NaN) / 1000, devices[0].backend === "GPU" ? 20 : 5);
  });
}
