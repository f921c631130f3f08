import { fileURLToPath } from "node:url";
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
  const script = fileURLToPath(new URL("stacks.py", import.meta.url));
  const atDepth = (frames: number) => () =>
    figureOf(traced(["/usr/bin/python3", script, String(frames), "300000"], "--stacks"));
  const ns = interleave("Nanoseconds a clFinish from Python, under --stacks", rounds, {
    "2 frames": atDepth(2),
    "22 frames": atDepth(22),
  });
  target("microseconds for 20 Python frames", (ns["22 frames"] - ns["2 frames"]) / 1000, 1);
}
