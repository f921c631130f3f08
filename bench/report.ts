// How large traces are, and how fast and in how little memory they are read.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "../src/report/report.js";
import {
  type BenchOptions,
  benchProgram,
  captured,
  inScratchFolder,
  interleave,
  outputOf,
  target,
  usageOf,
} from "./measure.js";

/** The launches of each trace, and its calls for each launch. */
const traces = { calls: [1000, 100_000], commands: [200_000, 1], small: [200_000, 50], large: [2_000_000, 50] };
type Name = keyof typeof traces;

const callsOf = (name: Name): number => traces[name][0] * traces[name][1];

function report(folder: string, name: Name) {
  const usage = usageOf(["report", name, "--format", "json"], folder, ["taskset", "-c", "0"]);
  const { processes, losses }: Report = JSON.parse(usage.stdout);
  if (processes[0].calls < callsOf(name) || processes[0].commands !== traces[name][0] || losses.length > 0) {
    throw new Error(`the report of the trace "${name}" is incomplete`);
  }
  return usage;
}

export function benchReport({ rounds }: BenchOptions): void {
  inScratchFolder((folder) => {
    for (const [name, sizes] of Object.entries(traces)) {
      outputOf(captured([benchProgram("mixed"), ...sizes.map(String)], name), folder);
    }
    const bytesOf = (name: Name): number =>
      readdirSync(join(folder, name)).reduce((sum, file) => sum + statSync(join(folder, name, file)).size, 0);
    console.log("\nBytes of trace");
    target("a call", bytesOf("calls") / callsOf("calls"), 24);
    target("a command, with the call that enqueued it", bytesOf("commands") / traces.commands[0], 96);

    let peakMegabytes = 0;
    const secondsFor = (name: Name) => (): number => {
      const { seconds, megabytes } = report(folder, name);
      peakMegabytes = Math.max(peakMegabytes, megabytes);
      return seconds;
    };
    const [calls, small, large] = Object.values(
      interleave("Seconds for a report on one core", Math.min(rounds, 3), {
        "100 million calls, 1,000 commands": secondsFor("calls"),
        "10 million calls, 200,000 commands": secondsFor("small"),
        "100 million calls, 2 million commands": secondsFor("large"),
      }),
    );
    target("million calls a second", callsOf("calls") / calls / 1e6, 20, "least");
    target("time for ten times the trace", large / small, 12);
    target("peak megabytes", peakMegabytes, 512);
  });
}
