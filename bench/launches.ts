import { type BenchOptions, benchProgram, figureOf, interleave, peerVariants, target, traced } from "./measure.js";

export function benchLaunches(options: BenchOptions): void {
  const [plain, self] = ["plain", "self"].map((mode) => [benchProgram("launches"), mode, "500"]);
  const isNvidia = options.platform.includes("NVIDIA");
  // Many queues slow PoCL itself, so they need a bare run of their own. A GPU is spared them.
  const crowded = {
    "bare, 100,000 live queues": () => figureOf([...plain, "100000"]),
    "queuescope, 100,000 live queues": () => figureOf(traced([...plain, "100000"])),
  };
  const us = interleave("Microseconds a tiny launch", options.rounds, {
    bare: () => figureOf(plain),
    floor: () => figureOf(self),
    queuescope: () => figureOf(traced(plain)),
    ...(isNvidia ? {} : crowded),
    "queuescope --sample 1": () => figureOf(traced(plain, "--sample", "1")),
    "queuescope --api-only": () => figureOf(traced(plain, "--api-only")),
    "queuescope --sample 20": () => figureOf(traced(plain, "--sample", "20")),
    ...peerVariants(options, plain),
  });
  target("--sample 1 over the floor", us["queuescope --sample 1"] / us.floor, isNvidia ? 1.05 : 1.1);
  if (!isNvidia) {
    const slowedByQueues = (variant: string): number => us[`${variant}, 100,000 live queues`] / us[variant];
    target("slowing by 100,000 live queues, over bare's", slowedByQueues("queuescope") / slowedByQueues("bare"), 1.2);
    return;
  }
  target("--api-only over bare", us["queuescope --api-only"] / us.bare, 1.03);
  target("--sample 20 over bare", us["queuescope --sample 20"] / us.bare, 1.1);
}
