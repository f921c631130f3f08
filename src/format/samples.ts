// A process's `.samples` file: what `perf` saw its threads run, under --cpu. It is JSON.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

export interface StoredSamples {
  version: 1;
  /** A thread was sampled after each so much of processor time. */
  periodNs: number;
  /** The system did not allow samples in its kernel. */
  isUserOnly: boolean;
  /** Samples that `perf` had no time to take, and when it stopped for lack of room. */
  lost: number;
  stopNs: number | null;
  /** Times count from this one, which is on CLOCK_MONOTONIC_RAW. */
  originNs: string;
  /** As in `module` records. Their ids count from 1. */
  modules: { path: string; buildId: string; fileBytes: string; modifiedNs: string }[];
  /** A module's id and an address in its file for each frame, innermost first. Their ids count from 1. */
  stacks: [module: number, offset: number][][];
  /** In order of time. */
  samples: [timeNs: number, tid: number, stack: number][];
}

/** A trace's header has the host's name cut, and with other characters replaced. */
export const samplesName = (host: string, pid: number): string =>
  `${host.slice(0, 48).replace(/[^A-Za-z0-9]/g, "_")}-${pid}.samples`;

const areIntegers = (row: unknown, length: number): boolean =>
  Array.isArray(row) && row.length === length && row.every((value) => Number.isSafeInteger(value) && value >= 0);
const isNumeral = (text: unknown): boolean => typeof text === "string" && /^-?\d{1,20}$/.test(text);

const isSound = ({ version, periodNs, lost, stopNs, originNs, modules, stacks, samples }: StoredSamples): boolean =>
  version === 1 &&
  areIntegers([periodNs - 1, lost, stopNs ?? 0], 3) &&
  isNumeral(originNs) &&
  modules.every(
    ({ path, fileBytes, modifiedNs }) => typeof path === "string" && [fileBytes, modifiedNs].every(isNumeral),
  ) &&
  stacks.every((frames) => frames.every((frame) => areIntegers(frame, 2))) &&
  samples.every((sample, at) => areIntegers(sample, 3) && sample[0] >= (samples[at - 1]?.[0] ?? 0));

/** Those of the process whose trace is the file at `tracePath`; null if it was not sampled. */
export function readSamples(tracePath: string, host: string, pid: number): StoredSamples | { problem: string } | null {
  const path = join(dirname(tracePath), samplesName(host, pid));
  if (!existsSync(path)) return null;
  try {
    const stored: StoredSamples | null = statSync(path).isFile() ? JSON.parse(readFileSync(path, "utf8")) : null;
    if (stored && isSound(stored)) return stored;
  } catch {
    // It is no JSON, or lacks a list.
  }
  return { problem: `${path} is damaged, or is not a queuescope file` };
}
