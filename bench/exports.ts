import { statSync } from "node:fs";
import { join } from "node:path";
import {
  type BenchOptions,
  benchProgram,
  inScratchFolder,
  interleave,
  outputOf,
  target,
  traced,
  usageOf,
} from "./measure.js";

const exportOnce = (folder: string, format: string) => ({
  ...usageOf(["export", "trace", "-f", format, "-o", "out"], folder),
  fileMegabytes: statSync(join(folder, "out")).size / 1e6,
});

function measure(title: string, command: string[], rounds: number, mostMegabytes: number): void {
  inScratchFolder((folder) => {
    outputOf(traced(command), folder);
    const runs: Record<string, ReturnType<typeof exportOnce>[]> = { perfetto: [], chrome: [] };
    const variants = Object.entries(runs).map(([format, results]) => [
      format,
      () => results[results.push(exportOnce(folder, format)) - 1].processorSeconds,
    ]);
    interleave(`Processor seconds to export ${title}`, rounds, Object.fromEntries(variants));
    for (const [format, results] of Object.entries(runs)) {
      const peak = Math.max(...results.map(({ megabytes }) => megabytes));
      target(`peak megabytes for ${Math.round(results[0].fileMegabytes)} MB of ${format}`, peak, mostMegabytes);
    }
  });
}

export function benchExports({ rounds }: BenchOptions): void {
  // The program makes a twentieth more to warm up.
  measure("10 million calls", [benchProgram("calls"), "1", "9523810"], rounds, 200);
  measure("a million launches", [benchProgram("launches"), "plain", "10000"], rounds, 500);
}
