import { cpus } from "node:os";
import { Argument, program } from "commander";
import { benchCalls } from "./calls.js";
import { benchClock } from "./clock.js";
import { benchGallery } from "./gallery.js";
import { benchLaunches } from "./launches.js";
import { benchLevelZero } from "./level-zero.js";
import type { BenchOptions } from "./measure.js";
import { benchMemory } from "./memory.js";
import { benchMerge } from "./merge.js";
import { benchReplays } from "./replays.js";

const suites: Record<string, (options: BenchOptions) => void | Promise<void>> = {
  calls: benchCalls,
  launches: benchLaunches,
  clock: benchClock,
  "level-zero": benchLevelZero,
  replays: benchReplays,
  gallery: benchGallery,
  memory: benchMemory,
  merge: benchMerge,
};

program
  .name("npm run bench --")
  .description("Measures queuescope against its targets. Run it on an otherwise idle machine.")
  .addArgument(new Argument("[suites...]", "all by default").choices(Object.keys(suites)))
  .option("--rounds <count>", "runs of each variant", Number, 7)
  .option("--platform <text>", "the OpenCL platform whose name holds this text", "Portable")
  .option("--peer <command...>", "other profilers, each as a quoted command prefix")
  .parse();

const { rounds, platform, peer = [] } = program.opts<{ rounds: number; platform: string; peer?: string[] }>();
process.env.TEST_PLATFORM = platform;
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}, platform "${platform}"`);
for (const name of program.args.length ? program.args : Object.keys(suites)) {
  await suites[name]({ rounds, peers: peer.map((command) => command.split(/\s+/)) });
}
