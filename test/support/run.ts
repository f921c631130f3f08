import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { summarize } from "../../src/index.js";
import type { Report } from "../../src/report/report.js";
import { emulated } from "./emulator.js";
import { root, scratchFolder } from "./paths.js";

export const cli = join(root, "bin/queuescope.js");

export interface RunOptions {
  env?: Record<string, string | undefined>;
  cwd?: string;
  input?: string;
  /** After how many milliseconds the program counts as hung. */
  timeout?: number;
}

export function run(command: string[], { env, cwd, input, timeout = 170_000 }: RunOptions = {}) {
  const [program, ...args] = emulated(command);
  const options = { env: { ...process.env, ...env }, cwd, input, timeout, maxBuffer: 1 << 28 };
  const result = spawnSync(program, args, { ...options, encoding: "utf8", killSignal: "SIGKILL" });
  if (result.error) throw result.error;
  return result;
}

export const queuescope = (args: string[], options?: RunOptions) => run([cli, ...args], options);

export function reportOf(folder: string, ...options: string[]): Report {
  const { status, stdout, stderr } = queuescope(["report", folder, "--format", "json", ...options]);
  if (status !== 0) throw new Error(`report failed: ${stderr}`);
  return JSON.parse(stdout);
}

/** Runs a command under `queuescope run` and reads the saved trace back, in this process, which spares starting Node. */
export function profile(command: string[], options: RunOptions & { flags?: string[] } = {}) {
  const folder = join(scratchFolder(), "trace");
  const result = queuescope(["run", "-o", folder, ...(options.flags ?? []), "--", ...command], options);
  return { ...result, folder, report: summarize(folder) };
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Calls of one function, over all backends. */
export const callsOf = (report: Report, name: string) =>
  sum(report.functions.filter((row) => row.name === name).map((row) => row.calls));

/** The one row of that name. */
export function commandRow(report: Report, name: string) {
  const rows = report.commands.filter((row) => row.name === name);
  if (rows.length !== 1) throw new Error(`${rows.length} rows are named ${name}: ${JSON.stringify(report.commands)}`);
  return rows[0];
}
