// Traces for the tests of timelines, and the figures that a timeline shares with the report.
import type { Report } from "../../src/report/report.js";
import { demangle } from "../../src/text/kernel-name.js";
import { openclProgram } from "./compile.js";
import { traced } from "./limits.js";
import { scratchFolder } from "./paths.js";
import { type Script, scriptedOpencl } from "./scripted-opencl.js";
import { ms, seconds, TraceBuilder, us } from "./trace-builder.js";

export const recordTour = (script?: Script) =>
  traced([openclProgram("timeline-tour")], { env: scriptedOpencl(script).env, stacks: true });

/** Forty days in, past 2^51 ns, kernels of one queue overlap, touch, and take no time. */
export function crowdedTrace(folder = scratchFolder(), startNs = 0) {
  const story = new TraceBuilder({ startNs }).call("clGetPlatformIDs", 1001).host(40 * 86_400 * seconds + 1);
  const long = story.kernel("long", 5 * ms + 5);
  story.kernel("inside", 1 * ms, { delayNs: -4 * ms });
  const across = story.kernel("across", 6 * ms + 7, { delayNs: -2 * ms });
  const touching = story.kernel("touching", 1005, { delayNs: -3 * us, after: [long, across, across] });
  const empty = story.kernel("empty", 0, { delayNs: -3 * us, after: [touching] });
  story.kernel("_Z4lastIfEvPT_", 1003, { delayNs: -3 * us, after: [empty] });
  return story.finish().save(folder);
}

interface Counted {
  name: string;
  category: string;
  ns: number | null;
}

function sums(rows: [name: string, count: number, ns: number][]) {
  const totals: Record<string, { count: number; ns: number }> = {};
  for (const [name, count, ns] of rows)
    totals[name] = { count: (totals[name]?.count ?? 0) + count, ns: (totals[name]?.ns ?? 0) + ns };
  return totals;
}

/** By name. Polls are left out, as a folded loop has no time for each. */
export function figuresOfSlices(slices: Counted[]) {
  const of = (categories: RegExp) =>
    sums(
      slices.flatMap(({ name, category, ns }) =>
        categories.test(category) && !polls.test(name) ? [[name, 1, ns ?? 0]] : [],
      ),
    );
  return { calls: of(/^call$/), commands: of(/^(kernel|transfer|command-buffer|sync|other)$/) };
}

const polls = /^clGetEventInfo|QueryStatus$/;

export const figuresOfReport = ({ functions, commands }: Report) => ({
  calls: sums(functions.flatMap(({ name, calls, totalNs }) => (polls.test(name) ? [] : [[name, calls, totalNs]]))),
  commands: sums(commands.map(({ name, count, totalNs }) => [demangle(name), count, totalNs])),
});
