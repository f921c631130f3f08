// How soon the log of a large trace begins, in how little memory it goes through it, and what --args costs.
import {
  type BenchOptions,
  benchProgram,
  captured,
  cli,
  figureOf,
  inScratchFolder,
  interleave,
  outputOf,
  target,
  traced,
  usageOf,
} from "./measure.js";

export function benchLog({ rounds }: BenchOptions): void {
  const calls = [benchProgram("calls"), "1", "1000000"];
  interleave("Nanoseconds a call", rounds, {
    queuescope: () => figureOf(traced(calls)),
    "queuescope --args": () => figureOf(traced(calls, "--args")),
  });
  inScratchFolder((folder) => {
    outputOf(captured([benchProgram("mixed"), "10000", "10000"]), folder);
    const secondsFor = (lines: number) => (): number => {
      const startMs = performance.now();
      outputOf(["sh", "-c", `"$0" log trace | head -${lines} | wc -l`, cli], folder);
      return (performance.now() - startMs) / 1000;
    };
    let peakMegabytes = 0;
    const [firstLines] = Object.values(
      interleave("Seconds for the log of 100 million calls", Math.min(rounds, 3), {
        "the first 20,000 lines": secondsFor(20_000),
        "the first million lines": secondsFor(1e6),
        "--failed, through all of it": () => {
          const { seconds, megabytes } = usageOf(["log", "trace", "--failed"], folder);
          peakMegabytes = Math.max(peakMegabytes, megabytes);
          return seconds;
        },
      }),
    );
    target("seconds for the first lines", firstLines, 1);
    target("peak megabytes", peakMegabytes, 200);
  });
}
