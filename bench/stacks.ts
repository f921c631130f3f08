import { type BenchOptions, benchProgram, figureOf, interleave, target, traced } from "./measure.js";

/** main, and the C library's three below it. */
const STARTING_FRAMES = 4;

export function benchStacks({ rounds }: BenchOptions): void {
  for (const frames of [10, 20, 100]) {
    const command = [benchProgram("stacks"), String(frames - STARTING_FRAMES), "300000"];
    const ns = interleave(`Nanoseconds a clFinish, ${frames} frames deep`, rounds, {
      queuescope: () => figureOf(traced(command)),
      "queuescope --stacks": () => figureOf(traced(command, "--stacks")),
    });
    if (frames <= 20) target("microseconds a stack", (ns["queuescope --stacks"] - ns.queuescope) / 1000, 3);
  }
}
