import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadProcess } from "../../src/model/process.js";
import { openTrace } from "../../src/model/run/trace.js";
import { Symbols } from "../../src/model/symbols/stack-table.js";
import { callsOf } from "../../src/read/events.js";
import type { Report } from "../../src/report/report.js";
import { compile } from "./compile.js";
import { root } from "./paths.js";

export const stacksSource = (file: string) => join(root, "test/programs/stacks", file);

/** A program of test/programs/stacks, optimised and without frame pointers. */
export const stacksProgram = (file: string, flags: string[] = []) =>
  compile(stacksSource(file), {
    compiler: file.endsWith(".cpp") ? "g++" : "cc",
    flags: ["-fomit-frame-pointer", file.startsWith("ze-") ? "-lze_loader" : "-lOpenCL", "-ldl", "-lm", ...flags],
  });

/** The number of the line that ends in `// @mark`. */
export function markedLine(file: string, mark: string) {
  const lines = readFileSync(stacksSource(file), "utf8").split("\n");
  const line = lines.findIndex((text) => text.endsWith(`// @${mark}`)) + 1;
  if (line === 0) throw new Error(`${file} has no line marked ${mark}`);
  return line;
}

/** The one call site at a marked line. */
export function siteAt({ callSites }: Report, file: string, mark: string) {
  const rows = callSites.filter((row) => row.file === stacksSource(file) && row.line === markedLine(file, mark));
  if (rows.length !== 1) throw new Error(`${rows.length} call sites are at ${mark}: ${JSON.stringify(callSites)}`);
  return rows[0];
}

/** One process's calls of some functions, in the order in which they started, with their stacks. */
export function stacksOf(folder: string, names: RegExp, process = 0) {
  const traced = openTrace([folder]).processes[process];
  const stacks = Symbols.lookUp(loadProcess(traced).stacks);
  return [...callsOf(traced, {})]
    .filter((call) => names.test(call.function))
    .sort((a, b) => a.startNs - b.startNs)
    .map(({ stack }) => ({
      id: stack,
      isWhole: stacks.isWhole(stack),
      frames: stacks.framesOf(stack),
      site: stacks.callSiteOf(stack),
    }));
}
