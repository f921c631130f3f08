import { cpus } from "node:os";
import { Argument, program } from "commander";
import type { BenchOptions } from "./measure.js";

type Suite = (options: BenchOptions) => void | Promise<void>;

// Loaded when asked for, so that a machine needs only the runtimes of the suites that it runs.
const suites: Record<string, () => Promise<Suite>> = {
  calls: async () => (await import("./calls.js")).benchCalls,
  launches: async () => (await import("./launches.js")).benchLaunches,
  budget: async () => (await import("./budget.js")).benchBudget,
  report: async () => (await import("./report.js")).benchReport,
  sampling: async () => (await import("./sampling.js")).benchSampling,
  workloads: async () => (await import("./workloads.js")).benchWorkloads,
  clock: async () => (await import("./clock.js")).benchClock,
  stacks: async () => (await import("./stacks.js")).benchStacks,
  cpu: async () => (await import("./cpu.js")).benchCpu,
  "level-zero": async () => (await import("./level-zero.js")).benchLevelZero,
  replays: async () => (await import("./replays.js")).benchReplays,
  gallery: async () => (await import("./gallery.js")).benchGallery,
  planted: async () => (await import("./planted.js")).benchPlanted,
  reading: async () => (await import("./reading.js")).benchReading,
  explain: async () => (await import("./explain.js")).benchExplain,
  memory: async () => (await import("./memory.js")).benchMemory,
  exports: async () => (await import("./exports.js")).benchExports,
  tables: async () => (await import("./tables.js")).benchTables,
  log: async () => (await import("./log.js")).benchLog,
  merge: async () => (await import("./merge.js")).benchMerge,
  viewer: async () => (await import("./viewer.js")).benchViewer,
  "viewer-large": async () => (await import("./viewer.js")).benchLargeViewer,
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
// The suites that check estimates need their findings on any machine.
process.env.QUEUESCOPE_IGNORE_LOAD = "1";
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}, platform "${platform}"`);
for (const name of program.args.length ? program.args : Object.keys(suites)) {
  const suite = await suites[name]();
  await suite({ rounds, platform, peers: peer.map((command) => command.split(/\s+/)) });
}
