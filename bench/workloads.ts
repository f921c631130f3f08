// Whole runs of real programs, from the start of queuescope to the end of its report.
import { fileURLToPath } from "node:url";
import {
  type BenchOptions,
  benchProgram,
  cli,
  inScratchFolder,
  interleave,
  outputOf,
  peerName,
  target,
  traced,
} from "./measure.js";

const SHORTEST_MS = 5000;
const MOST_FIXED_MS = 150;

const python = process.env.BENCH_PYTHON ?? "/usr/bin/python3";
export const script = (name: string): string[] => [
  python,
  fileURLToPath(new URL(`workloads/${name}`, import.meta.url)),
];

function millisecondsOf(command: string[]): number {
  return inScratchFolder((folder) => {
    const start = performance.now();
    outputOf(command, folder);
    return performance.now() - start;
  });
}

/** Adds the number of steps that makes a script run long enough on this device. */
export function lengthened(command: string[]): string[] {
  const idleMs = Math.min(...[1, 1].map((steps) => millisecondsOf([...command, String(steps)])));
  for (let steps = 8; ; steps *= 4) {
    const workMs = millisecondsOf([...command, String(steps)]) - idleMs;
    if (workMs > SHORTEST_MS / 4) return [...command, String(Math.ceil((steps * SHORTEST_MS * 1.2) / workMs))];
  }
}

function clpeak(platform: string): string[] {
  const list = 'import pyopencl; print(*(one.name for one in pyopencl.get_platforms()), sep="\\n")';
  const names = outputOf([python, "-c", list], ".").split("\n");
  const index = names.findIndex((name) => name.includes(platform));
  const command = ["clpeak", "-p", String(index), "-d", "0"];
  for (const test of [
    "kernel-latency",
    "global-bandwidth",
    "compute-sp",
    "compute-integer",
    "compute-dp",
    "compute-intfast",
  ]) {
    command.push(`--${test}`);
    if (millisecondsOf(command) > SHORTEST_MS) break;
  }
  return command;
}

/** `settings` is what `queuescope env` prints, so that a run needs neither Node nor a report. */
function benchWith(settings: string, { rounds, platform, peers }: BenchOptions): void {
  process.env.OPENCV_OPENCL_DEVICE ??= `${platform}::0`;
  const compare = (title: string, command: string[], times: number, prefixes: string[][]) =>
    interleave(`Milliseconds for ${title}`, times, {
      bare: () => millisecondsOf(command),
      queuescope: () => millisecondsOf(traced(command)),
      "capture alone": () => millisecondsOf(["sh", "-c", `${settings} exec "$@"`, "sh", ...command]),
      ...Object.fromEntries(prefixes.map((peer) => [peerName(peer), () => millisecondsOf([...peer, ...command])])),
    });

  const short = compare("a program of one launch", [benchProgram("mixed"), "1", "1"], rounds * 3, []);
  target("milliseconds for start and report", short.queuescope - short.bare, MOST_FIXED_MS);
  const fixedMs = Math.min(short.queuescope - short.bare, MOST_FIXED_MS);
  const workloads = {
    clpeak: () => clpeak(platform),
    pyopencl: () => lengthened(script("pyopencl-heat.py")),
    OpenCV: () => lengthened(script("opencv-edges.py")),
  };
  for (const [name, command] of Object.entries(workloads)) {
    const ms = compare(name, command(), rounds, peers);
    target("per cent slower, apart from start and report", ((ms.queuescope - fixedMs) / ms.bare - 1) * 100, 2);
    console.log(`  the capture alone makes it ${((ms["capture alone"] / ms.bare - 1) * 100).toFixed(1)}% slower`);
  }
}

export function benchWorkloads(options: BenchOptions): void {
  inScratchFolder((folder) => benchWith(outputOf([cli, "env", "-o", "trace"], folder), options));
}
