import { closeSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { onTestFailed } from "vitest";
import type { RecordOptions } from "../../src/capture/recording.js";
import { supervise } from "../../src/capture/supervise.js";
import type { Report } from "../../src/report/report.js";
import { summarize } from "../../src/report/summarize.js";
import { compile } from "./compile.js";
import { emulated } from "./emulator.js";
import { root, scratchFolder } from "./paths.js";
import { scriptedOpencl } from "./scripted-opencl.js";

/** A folder's C files, from the repository's root. */
export const sourcesIn = (folder: string) =>
  readdirSync(join(root, folder)).flatMap((file) => (file.endsWith(".c") ? join(folder, file) : []));

/** The program of test/programs/limits, whose main.c lists the scenarios. */
export const limitsProgram = (flags: string[] = []) =>
  compile(sourcesIn("test/programs/limits"), { flags: ["-lOpenCL", ...flags], name: "limits" });

/** Like `profile`, through the library, which spares starting Node twice. */
export async function traced(command: string[], { env, ...options }: RecordOptions = {}) {
  const scratch = scratchFolder();
  const logs = ["stdout", "stderr"].map((name) => join(scratch, name));
  const descriptors = logs.map((path) => openSync(path, "a"));
  const { folder, exitCode, signal } = await supervise(
    emulated(command),
    {
      ...options,
      output: join(scratch, "trace"),
      env: { ...process.env, ...env },
      stdio: ["ignore", ...descriptors],
    },
    {
      // A test that times out must not leave its program running.
      onStart: (running) => onTestFailed(() => running.passOn("SIGTERM")),
    },
  );
  descriptors.forEach(closeSync);
  const [stdout, stderr] = logs.map((path) => readFileSync(path, "utf8"));
  return { folder, exitCode, signal, stderr, lines: stdout.split("\n").slice(0, -1), report: summarize([folder]) };
}

export const traceFiles = (folder: string) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".qst") ? join(folder, name) : []));

export const traceBytes = (folder: string) => traceFiles(folder).reduce((sum, path) => sum + statSync(path).size, 0);

export const lossesOf = ({ losses }: Report) => Object.fromEntries(losses.map(({ reason, count }) => [reason, count]));

/** For programs that print two numbers a line. */
export const pairs = (lines: string[]) => lines.map((line) => line.split(" ").map(Number) as [number, number]);

/** The scripted driver, without its log: for runs that are long, or that may write no file. */
export const quietDriver = () => ({ ...scriptedOpencl().env, SCRIPTED_CL_LOG: undefined });
