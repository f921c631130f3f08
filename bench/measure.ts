// What the suites share: ways to run a program, interleaved rounds, and targets.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sum } from "../src/math/arithmetic.js";
import { compile } from "../test/support/compile.js";

export interface BenchOptions {
  rounds: number;
  /** Other profilers, each as the words to put before a command. */
  peers: string[][];
  /** Part of the OpenCL platform's name. */
  platform: string;
}

export const cli = fileURLToPath(new URL("../bin/queuescope.js", import.meta.url));

export const benchProgram = (name: string): string => compile(`bench/${name}.c`, { flags: ["-lOpenCL"] });

/** Preloaded, it records clGetKernelInfo at the least possible cost. */
export const floorShim = (): string =>
  compile("bench/floor.c", { flags: ["-shared", "-fPIC", "-ftls-model=initial-exec", "-ldl"], name: "floor.so" });

export function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "queuescope-bench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a command in a folder and returns its stdout. */
export function outputOf([program, ...args]: string[], folder: string, env: NodeJS.ProcessEnv = {}): string {
  const options = { cwd: folder, env: { ...process.env, ...env }, maxBuffer: 1 << 30 };
  return execFileSync(program, args, { ...options, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

/** The number on the last line that a command prints. */
export const figureOf = (command: string[], env?: NodeJS.ProcessEnv): number =>
  inScratchFolder((folder) => Number(outputOf(command, folder, env).trim().split("\n").at(-1)));

/** The command under queuescope, with its trace in the folder `trace` where it runs. */
export const traced = (command: string[], ...flags: string[]): string[] => [
  cli,
  "-o",
  "trace",
  ...flags,
  "--",
  ...command,
];

/** Makes each process write down, once, what it used. A large trace is read in a second one, and an export in a thread. */
const selfReport = `data:text/javascript,import { appendFileSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  const usage = () => JSON.stringify({ ...process.resourceUsage(), up: process.uptime() });
  if (isMainThread) process.on("exit", () => appendFileSync("usage", usage() + ","));`;

/** Runs a queuescope command that only reads traces, perhaps behind a `prefix`. */
export function usageOf(args: string[], folder: string, prefix: string[] = []) {
  const stdout = outputOf([...prefix, process.execPath, "--import", selfReport, cli, ...args], folder);
  const path = join(folder, "usage");
  const processes: (NodeJS.ResourceUsage & { up: number })[] = JSON.parse(
    `[${readFileSync(path, "utf8").slice(0, -1)}]`,
  );
  rmSync(path);
  return {
    stdout,
    seconds: Math.max(...processes.map(({ up }) => up)),
    processorSeconds: sum(processes, ({ userCPUTime, systemCPUTime }) => userCPUTime + systemCPUTime) / 1e6,
    megabytes: (sum(processes, ({ maxRSS }) => maxRSS) * 1024) / 1e6,
  };
}

/** The command traced into a folder with no report after it. */
export const captured = (command: string[], folder = "trace"): string[] => [
  "sh",
  "-c",
  `eval "$("$0" env -o ${folder})"; exec "$@"`,
  cli,
  ...command,
];

/** Runs the variants in turn, so that a slow spell of the machine falls on all of them; prints and returns medians. */
export function interleave(
  title: string,
  rounds: number,
  variants: Record<string, () => number>,
): Record<string, number> {
  const results = Object.keys(variants).map((name): [string, number[]] => [name, []]);
  for (let round = 0; round < rounds; round++) for (const [name, figures] of results) figures.push(variants[name]());
  console.log(`\n${title}: median (least to most) of ${rounds}`);
  const width = Math.max(...results.map(([name]) => name.length));
  return Object.fromEntries(
    results.map(([name, figures]) => {
      const sorted = figures.toSorted((a, b) => a - b);
      const [least, median, most] = [sorted[0], sorted[rounds >> 1], sorted[rounds - 1]];
      console.log(
        `  ${name.padEnd(width)}  ${median.toFixed(2).padStart(9)}  (${least.toFixed(2)} to ${most.toFixed(2)})`,
      );
      return [name, median];
    }),
  );
}

export const peerVariants = ({ peers }: BenchOptions, command: string[]): Record<string, () => number> =>
  Object.fromEntries(peers.map((peer) => [peerName(peer), () => figureOf([...peer, ...command])]));

export const peerName = (peer: string[]): string => peer.join(" ").replace(/^\S*\//, "");

/** Prints a figure beside its limit. A miss makes the benchmark's exit status 1. */
export function target(what: string, figure: number, limit: number, side: "most" | "least" = "most"): void {
  const isMet = side === "most" ? figure <= limit : figure >= limit;
  console.log(`  ${isMet ? "met   " : "MISSED"} ${what}: ${Number(figure.toPrecision(3))} (at ${side} ${limit})`);
  if (!isMet) process.exitCode = 1;
}
