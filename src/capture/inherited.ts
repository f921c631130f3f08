import { readFileSync } from "node:fs";
import { type Bytes, toBuffer, toText } from "./bytes.js";
import { variableIn } from "./environment.js";

/** What this process was started with, before bash and Node changed it. */
export interface InheritedState {
  environment: Bytes[];
  /** All that were open, 0 to 2 included. */
  descriptors: number[];
  openFilesLimit?: number;
  /** Signal N is bit N - 1. */
  ignoredSignals: bigint;
  blockedSignals: bigint;
}

const notesName = "QUEUESCOPE_INHERITED";

const readOwnList = (name: string): Bytes[] => readFileSync(`/proc/self/${name}`, "latin1").split("\0").slice(0, -1);

/** The last arguments of this process, as bytes: `process.argv` has lost those that are not UTF-8. */
export const lastArguments = (count: number) => readOwnList("cmdline").slice(-count).map(toBuffer);

/** Reads the notes of bin/start.sh. Started as `node bin/queuescope.js` there are none, and what Node left must do. */
export function readInheritedState(): InheritedState {
  const entries = readOwnList("environ");
  const notes = variableIn(entries, notesName);
  if (!notes) return { environment: entries, descriptors: [0, 1, 2], ignoredSignals: 0n, blockedSignals: 0n };

  const note = (label: string) => new RegExp(`^${label}[ \t]*(.*)$`, "m").exec(notes)?.[1] ?? "";
  const signals = (label: string) => BigInt(`0x0${note(label)}`);
  const variable = (_: unknown, index: number) => variableIn(entries, `${notesName}_${index}`) ?? "";
  return {
    environment: Array.from({ length: Number(note("Variables:")) }, variable),
    descriptors: note("Descriptors:").split(" ").filter(Boolean).map(Number),
    openFilesLimit: Number.parseInt(note("Max open files"), 10) || undefined,
    ignoredSignals: signals("SigIgn:"),
    blockedSignals: signals("SigBlk:"),
  };
}

/** Undoes bin/start.sh in `process.env`, for the sake of whatever else this process starts. */
export function restoreProcessEnv() {
  if (!process.env[notesName]) return;
  const preload = variableIn(readInheritedState().environment, "LD_PRELOAD");
  if (preload) process.env.LD_PRELOAD = toText(preload);
  for (const name of Object.keys(process.env)) if (name.startsWith(notesName)) delete process.env[name];
}
