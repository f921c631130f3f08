import { availableParallelism } from "node:os";
import {
  type BenchOptions,
  benchProgram,
  figureOf,
  floorShim,
  interleave,
  peerName,
  peerVariants,
  target,
  traced,
} from "./measure.js";

export function benchCalls(options: BenchOptions): void {
  for (const threads of [1, 2, 8].filter((count) => count <= availableParallelism())) {
    const command = [benchProgram("calls"), String(threads), String(4_000_000 / threads)];
    const ns = interleave(`Nanoseconds a call, ${threads} at a time`, options.rounds, {
      bare: () => figureOf(command),
      floor: () => figureOf(command, { LD_PRELOAD: floorShim() }),
      queuescope: () => figureOf(traced(command)),
      ...peerVariants(options, command),
    });
    const over = (other: string): number => (ns.queuescope - ns.bare) / (ns[other] - ns.bare);
    target("added cost over the floor's", over("floor"), 1.2);
    for (const peer of options.peers.map(peerName)) target(`added cost over that of ${peer}`, over(peer), 0.5);
  }
}
