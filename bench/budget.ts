// What the default costs programs of short commands, beside timing every one, and what the report says of it.
import { median } from "../src/math/arithmetic.js";
import { summarize } from "../src/report/summarize.js";
import { compile } from "../test/support/compile.js";
import type { BenchOptions } from "./measure.js";
import { benchProgram, figureOf, inScratchFolder, interleave, outputOf, peerName, target, traced } from "./measure.js";

const galleryProgram = (id: string): string[] => [compile(`examples/gallery/${id}.c`, { flags: ["-lOpenCL"] }), "slow"];
const LAUNCH_BATCHES = 1000;

interface Subject {
  name: string;
  command: string[];
  /** The milliseconds of its loop for each unit of the figure that it prints. */
  toMs: number;
  /** On a driver whose events are costly, as a multiple of the bare run. */
  most: number;
}

function benchSubject({ name, command, toMs, most }: Subject, { rounds, peers, platform }: BenchOptions): void {
  const statedMs = new Map<string, number[]>();
  const profiled = (title: string, ...flags: string[]): [string, () => number] => {
    const stated: number[] = [];
    statedMs.set(title, stated);
    const run = (folder: string): number => {
      const figure = Number(outputOf(traced(command, ...flags), folder));
      stated.push(summarize([`${folder}/trace`]).overhead.totalNs / 1e6);
      return figure * toMs;
    };
    return [title, () => inScratchFolder(run)];
  };
  const ms = interleave(`Milliseconds for ${name}`, rounds, {
    bare: () => figureOf(command) * toMs,
    ...Object.fromEntries([profiled("queuescope"), profiled("queuescope --sample 1", "--sample", "1")]),
    ...Object.fromEntries(peers.map((peer) => [peerName(peer), () => figureOf([...peer, ...command]) * toMs])),
  });
  for (const [title, stated] of statedMs)
    console.log(`  ${title} added ${(ms[title] - ms.bare).toFixed(0)}, and stated ${median(stated).toFixed(0)}`);
  if (!platform.includes("NVIDIA")) return;
  target("queuescope over bare", ms.queuescope / ms.bare, most);
  for (const [title, stated] of statedMs) {
    const error = Math.abs(median(stated) / (ms[title] - ms.bare) - 1);
    target(`error of the overhead stated by ${title}, in percent`, error * 100, 25);
  }
}

export function benchBudget(options: BenchOptions): void {
  const launches = [benchProgram("launches"), "plain", String(LAUNCH_BATCHES)];
  const subjects: Subject[] = [
    { name: "launch-bound", command: galleryProgram("launch-bound"), toMs: 1e-6, most: 1.15 },
    { name: "small-transfers", command: galleryProgram("small-transfers"), toMs: 1e-6, most: 1.15 },
    { name: "sync-per-launch", command: galleryProgram("sync-per-launch"), toMs: 1e-6, most: 1.1 },
    { name: "tiny launches, 100 a wait", command: launches, toMs: LAUNCH_BATCHES / 10, most: 1.15 },
  ];
  for (const subject of subjects) benchSubject(subject, options);
}
