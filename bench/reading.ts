// Reading the traces that are hardest on it: a real program's, very many waits, and very many names.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { scriptedDriverAlone } from "../test/support/scripted-opencl.js";
import {
  type BenchOptions,
  benchProgram,
  captured,
  cli,
  inScratchFolder,
  interleave,
  outputOf,
  target,
  usageOf,
} from "./measure.js";

function secondsOf(...args: string[]): number {
  const startMs = performance.now();
  if (spawnSync(process.execPath, args, { stdio: "ignore" }).status !== 0) throw new Error(`${args.join(" ")} failed`);
  return (performance.now() - startMs) / 1000;
}

/** On one core, the scripted driver's waits end three times as soon. */
export function many(mode: string, count: number): string[] {
  const variables = Object.entries({ ...scriptedDriverAlone(), TEST_PLATFORM: "" }).map((entry) => entry.join("="));
  return ["taskset", "-c", "0", "env", ...variables, benchProgram("many"), mode, String(count)];
}

export function benchReading({ rounds, platform }: BenchOptions): void {
  inScratchFolder((folder) => {
    const script = fileURLToPath(new URL("workloads/opencv-edges.py", import.meta.url));
    // READING_TRACE names another trace, such as one from a GPU.
    const real = process.env.READING_TRACE ?? `${folder}/real`;
    if (!process.env.READING_TRACE)
      outputOf(captured(["/usr/bin/python3", script], "real"), folder, { OPENCV_OPENCL_DEVICE: `${platform}::0` });
    const { node, report } = interleave("Seconds for a real program's report", rounds, {
      node: () => secondsOf("-e", "0"),
      report: () => secondsOf(cli, "report", real),
    });
    target("report over node -e 0", report / node, 6);

    const usageFor = (mode: string, count: number) => {
      outputOf(captured(many(mode, count), mode), folder);
      return usageOf(["report", mode], folder);
    };
    target("megabytes for 100,000 kernel names", usageFor("names", 100_000).megabytes, 300);
    const waits = usageFor("waits", 10_000_000);
    target("megabytes for 10 million launches with a wait each", waits.megabytes, 1000);
    target("seconds for those", waits.seconds, 20);
  });
}
