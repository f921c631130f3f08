import { type BenchOptions, benchProgram, figureOf, interleave, peerVariants, traced } from "./measure.js";

export function benchLaunches(options: BenchOptions): void {
  const [plain, self] = ["plain", "self"].map((mode) => [benchProgram("launches"), mode, "1000"]);
  const us = interleave("Microseconds a tiny launch", options.rounds, {
    bare: () => figureOf(plain),
    floor: () => figureOf(self),
    queuescope: () => figureOf(traced(plain)),
    "queuescope --api-only": () => figureOf(traced(plain, "--api-only")),
    ...peerVariants(options, plain),
  });
  console.log(`  queuescope takes ${(us.queuescope / us.floor).toFixed(2)} times as long as the floor`);
}
