// What `diff` and `compare` share.

import { type Command, InvalidArgumentError, Option } from "commander";
import type { Sides } from "../diff/conditions.js";
import type { RunSet } from "../diff/diff-runs.js";
import type { Diff } from "../diff/shape.js";
import type { DiffFormat } from "../output/diff.js";
import { stdout, terminalColumns, write } from "./terminal.js";
import type { PartFlags } from "./time-options.js";
import { addPartOptions } from "./time-options.js";

export interface DiffFlags extends PartFlags {
  format: DiffFormat;
  all?: boolean;
  failOver?: number;
}

/** Errors end with 1, and mistakes in the command line with 2. */
const exitCodes = { passed: 0, failed: 3, undecided: 4 };

function parseDiffFormat(word: string): DiffFormat {
  const format = word.toLowerCase().replace(/^md$/, "markdown").replace(/^txt$/, "text");
  if (format === "text" || format === "json" || format === "markdown") return format;
  throw new InvalidArgumentError("Choose from text, json, markdown.");
}

function parsePercent(text: string) {
  const number = /^\s*\+?(\d+\.?\d*|\.\d+)\s*%?\s*$/.exec(text)?.[1];
  if (number === undefined) throw new InvalidArgumentError("Write a percentage such as 5%, 5 or 0.5%.");
  return Number(number);
}

export const addDiffOptions = (command: Command) =>
  addPartOptions(command)
    .addOption(
      new Option("-f, --format <format>", "text, json, markdown").argParser(parseDiffFormat).default("text", "text"),
    )
    .option("--all", "show every row, not only the largest changes")
    .option("--fail-over <percent>", "exit with 3 on a larger slowdown, or 4 if that cannot be told", parsePercent);

export async function showDiff(diff: Diff, { format, all }: DiffFlags) {
  const { formatDiff } = await import("../output/diff.js");
  write(stdout, formatDiff(diff, format, { all, columns: await terminalColumns(stdout) }));
  process.exitCode = exitCodes[diff.gate?.outcome ?? "passed"];
}

/** For runs that have been read already. */
export async function printDiff(sides: Sides<RunSet>, flags: DiffFlags) {
  const { diffRuns } = await import("../diff/diff-runs.js");
  await showDiff(diffRuns(sides, flags.failOver), flags);
}
