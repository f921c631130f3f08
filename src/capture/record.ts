import { basename, resolve } from "node:path";
import { CaptureError } from "./capture-error.js";
import type { CaptureSettings } from "./environment.js";
import type { InheritedState } from "./inherited.js";
import type { ProgramEnd, RunningProgram } from "./launcher.js";
import { onWindows, requireSupportedSystem } from "./locations.js";
import { findRank, type Rank } from "./rank.js";
import { prepareOnLinux } from "./start-linux.js";
import {
  claimDefaultFolder,
  claimFolder,
  discardFolder,
  finishClaim,
  holdsCapture,
  releaseClaim,
} from "./trace-folder.js";
import { prepareOnWindows } from "./windows/start.js";

export { CaptureError } from "./capture-error.js";

/** Our descriptor of the same number, /dev/null, or any descriptor that we have open. */
export type Stdio = "inherit" | "ignore" | number;

export interface RecordOptions extends CaptureSettings {
  /** The trace's folder, from `cwd`. By default a new one there, which is removed again if nothing is captured. */
  output?: string;
  /** The program's whole environment; ours by default. */
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** One choice for descriptors 0 to 2, or one for each descriptor from 0 up. The default is "inherit". */
  stdio?: "inherit" | "ignore" | Stdio[];
  /** Gives the program what this process was started with, in place of `env` and `stdio`. */
  inherited?: InheritedState;
  /** Called once the program runs. */
  onStart?: (running: RunningProgram) => void;
  /** Called after the program's end, while a folder in which nothing was captured is still there. */
  onEnd?: (recording: Recording) => Promise<void>;
}

export interface Recording extends ProgramEnd {
  /** An absolute path. */
  folder: string;
  /** Whether any process has called a traced API. */
  captured: boolean;
  /** Set when this process is one rank of several. The trace is whole once the `last` has finished. */
  rank?: Rank & { finished: "first" | "between" | "last" };
  /** Known reasons why the trace may be empty. */
  warnings: string[];
}

/** A program that has been found, and can be started in the way of this system. */
export interface Starter {
  name: string;
  /** Reads the environment that it will get. */
  variable(name: string): string | undefined;
  start(folder: string, description: string): Promise<ProgramEnd>;
  whyUntraceable?: string;
}

/** Members of a JSON object, in ASCII, for the launcher's run file. Arguments and folders may be secret. */
function describeRun(name: string, rank?: Rank): string {
  return JSON.stringify({ program: basename(name).slice(0, 255), rank: rank?.rank, jobRanks: rank?.size })
    .slice(1, -1)
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * Runs a program under capture and waits for its end. It prints nothing and installs no signal handler.
 * @throws CaptureError if the program could not be started.
 */
export async function record(command: (string | Buffer)[], options: RecordOptions = {}): Promise<Recording> {
  if (!Array.isArray(command)) throw new CaptureError("the command must be an array: the program, then its arguments");
  const { cwd, output } = options;
  requireSupportedSystem();
  const program = await (onWindows ? prepareOnWindows : prepareOnLinux)(command, options);
  const rank = findRank(program.variable);
  const claim =
    output === undefined
      ? claimDefaultFolder(cwd ?? ".", program.name, rank)
      : claimFolder(resolve(cwd ?? ".", output), rank);
  const { folder } = claim;

  const end = await program.start(folder, describeRun(program.name, rank)).catch((error) => {
    releaseClaim(claim);
    throw error;
  });

  const finished = finishClaim(claim);
  const captured = holdsCapture(folder);
  const warnings = [
    claim.diskFull && `there was no room on the disk for ${folder}`,
    !captured && program.whyUntraceable,
  ].filter((warning) => typeof warning === "string");
  const recording = { ...end, folder, captured, rank: rank && { ...rank, finished }, warnings };
  await options.onEnd?.(recording);
  if (!captured && output === undefined && finished === "last") discardFolder(folder);
  return recording;
}
