import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { queuescope, type RunOptions } from "./run.js";

export const parseLines = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export function logOf(folder: string, ...options: string[]) {
  const { status, stdout, stderr } = queuescope(["log", folder, ...options]);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const entriesOf = (folder: string, ...options: string[]) => parseLines(logOf(folder, "-f", "json", ...options));

/** Each line without its time, thread and duration. */
export const textsOf = (folder: string, ...options: string[]) =>
  logOf(folder, ...options)
    .split("\n")
    .map((line) => line.replace(/^ *[\d.]+ +(r\d+ )?\S+ +([\d.]+ \S?s )? */, ""));

/** A recorder whose traces last for all tests of the current file or group. */
export function recorder() {
  const parent = mkdtempSync(join(tmpdir(), "queuescope-test-"));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  return (command: string[], flags: string[], options: RunOptions) => {
    const folder = mkdtempSync(join(parent, "trace-"));
    return { folder, ...queuescope(["run", "-o", folder, ...flags, "--", ...command], options) };
  };
}
