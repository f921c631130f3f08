// What sampling the host costs the program itself. perf starts before it, and unwinds after it.
import { type BenchOptions, figureOf, interleave, target, traced } from "./measure.js";
import { lengthened, script } from "./workloads.js";

const timed = 'start=$(date +%s%N); "$@" >/dev/null && echo $((($(date +%s%N) - start) / 1000000))';

export function benchCpu({ rounds, platform }: BenchOptions): void {
  process.env.OPENCV_OPENCL_DEVICE ??= `${platform}::0`;
  const command = ["sh", "-c", timed, "sh", ...lengthened(script("opencv-edges.py"))];
  const ms = interleave("Milliseconds for OpenCV", rounds, {
    bare: () => figureOf(command),
    "queuescope --cpu": () => figureOf(traced(command, "--cpu")),
  });
  target("per cent slower", (ms["queuescope --cpu"] / ms.bare - 1) * 100, 5);
}
