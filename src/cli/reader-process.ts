// Node cannot survive running out of memory: V8 prints a dump and aborts, or the kernel kills it. Where that could
// happen, the command runs again in a second process, and this one lives to say what became of it.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { freemem } from "node:os";
import { join } from "node:path";
import { readInheritedState } from "../capture/inherited.js";
import { linuxParts, onWindows, ownProcessor } from "../capture/locations.js";
import type { PartChoice } from "../read/selection.js";
import type { Report } from "../report/report.js";
import { endingSignals, onEndingSignal } from "./signals.js";
import { outOfMemory, stderr, write } from "./terminal.js";

/** Bounds on what reading takes, with room to spare. */
const FIXED_BYTES = 200e6;
const BYTES_PER_TRACE_BYTE = 30;
/** V8 allows its heap about this much, however large the machine. */
const LARGEST_HEAP_BYTES = 4e9;

const memoryFailure = /out of memory|\bOOM\b|allocation failed|bad_alloc|cannot allocate/i;

export const isReaderProcess = stderr !== 2;

/** A place is a file, a trace's folder, or folders of those as `diff` takes them. */
export function traceBytes(place: string, depth = 4): number {
  try {
    const stats = statSync(place);
    if (!stats.isDirectory()) return place.endsWith(".qst") ? stats.size : 0;
    return depth === 0
      ? 0
      : readdirSync(place).reduce((sum, name) => sum + traceBytes(join(place, name), depth - 1), 0);
  } catch {
    // Reading it will give the reason.
    return 0;
  }
}

/** Under such limits, there is no telling how much is left. */
function hasOwnLimit(): boolean {
  const limits = existsSync("/proc/self/limits") ? readFileSync("/proc/self/limits", "latin1") : "";
  const options = `${process.env.NODE_OPTIONS} ${process.execArgv}`;
  return /^Max (address space|data size) +\d/m.test(limits) || /(space|heap)[-_]size/.test(options);
}

export function mayRunOutOfMemory(places: string[]): boolean {
  if (isReaderProcess) return false;
  const bytes = places.reduce((sum, place) => sum + traceBytes(place), 0);
  // availableMemory, which heeds what a container already uses, came with Node 20.13.
  const inContainer = process.availableMemory?.() ?? (process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const atHand = Math.min(freemem(), inContainer, LARGEST_HEAP_BYTES);
  return bytes > 0 && (FIXED_BYTES + bytes * BYTES_PER_TRACE_BYTE > atHand || hasOwnLimit());
}

/** Call it first in the second process, which must be the OOM killer's choice and must not outlive the first. */
export function becomeReaderProcess(): void {
  try {
    if (process.platform === "linux") writeFileSync("/proc/self/oom_score_adj", "1000");
  } catch {
    // It is still by far the larger of the two.
  }
  process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
  process.channel?.unref();
}

/** Node's own descriptors stay behind, and `stderr` gets a new number so that V8's dump can go to us. */
function planDescriptors(descriptors: number[]) {
  const stdio: ("ignore" | "pipe" | "ipc" | number)[] = [0, 1, "pipe"];
  for (const descriptor of descriptors) if (descriptor > 2) stdio[descriptor] = descriptor;
  return {
    stdio: [...Array.from(stdio, (entry) => entry ?? "ignore"), stderr, "ipc" as const],
    ownStderr: stdio.length,
  };
}

export interface ReaderEnd {
  exitCode: number;
  /** Set where the user or a scheduler stopped it. */
  signal?: NodeJS.Signals;
}

/**
 * `folder` is that of a run that has just ended, whose program has taken the inherited descriptors.
 * @throws an Error that names the cause, if the process died.
 */
export async function rerunInReaderProcess(folder?: string): Promise<ReaderEnd> {
  const { spawn } = await import("node:child_process");
  if (process.platform === "linux") await forbidCoreDumps();
  const inherited = folder === undefined && process.platform === "linux" ? readInheritedState().descriptors : [];
  const { stdio, ownStderr } = planDescriptors(inherited);
  const env = {
    ...process.env,
    LD_PRELOAD: undefined,
    QUEUESCOPE_READER_STDERR: `${ownStderr}`,
    QUEUESCOPE_READER_FOLDER: folder,
  };
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], { env, stdio });
  let dump = "";
  child.stderr?.on("data", (chunk) => {
    dump += chunk;
  });
  // On Windows the console has told it already, and any signal from us would kill it.
  const stopListening = onEndingSignal((signal) => onWindows || child.kill(signal));
  const [exitCode, signal] = (await once(child, "close").finally(stopListening)) as [
    number | null,
    NodeJS.Signals | null,
  ];
  if (signal && (endingSignals as readonly string[]).includes(signal)) return { exitCode: 1, signal };
  if (signal === "SIGKILL") throw new Error(`reading was killed, most likely as ${outOfMemory}`);
  if (exitCode !== 0 && memoryFailure.test(dump)) throw new Error(outOfMemory);
  if (exitCode === null) throw new Error(`reading crashed with ${signal}, perhaps as ${outOfMemory}`);
  if (dump) write(stderr, dump);
  return { exitCode };
}

/** For a command that cannot run again. `report` guards itself, and its last line says why it failed. */
export async function reportFromReaderProcess(
  folder: string,
  { range, steady, fromNs, toNs }: PartChoice,
): Promise<Report> {
  const { spawnSync } = await import("node:child_process");
  const part = [
    range !== undefined && `--range=${range}`,
    steady && "--steady",
    fromNs && `--from=${fromNs}ns`,
    toNs !== undefined && `--to=${toNs}ns`,
  ];
  const args = [
    ...process.execArgv,
    process.argv[1],
    "report",
    "--format=json",
    ...part.flatMap((word) => word || []),
    "--",
    folder,
  ];
  const result = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });
  if (result.status === 0) return JSON.parse(result.stdout);
  throw new Error(/^queuescope: (.*)/m.exec(result.stderr)?.[1] ?? `reading ${folder} was cut short`);
}

/** The second process inherits the limit. Its core file would be huge, and could replace the program's. */
async function forbidCoreDumps(): Promise<void> {
  (await import("../capture/launcher.js")).forbidOwnCoreDump(linuxParts(ownProcessor).launcher);
}
