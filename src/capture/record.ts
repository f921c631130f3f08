import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { resolve } from "node:path";
import { toBytes } from "./bytes.js";
import { type CaptureSettings, toEntries, tracingEnvironment, variableIn } from "./environment.js";
import type { InheritedState } from "./inherited.js";
import { launchProgram, type ProgramEnd, type RunningProgram } from "./launcher.js";
import { findNativeParts } from "./native-parts.js";
import { findProgram, whyUntraceable } from "./program.js";
import { findRank, type Rank } from "./rank.js";
import {
  claimDefaultFolder,
  claimFolder,
  discardFolder,
  finishClaim,
  holdsCapture,
  releaseClaim,
} from "./trace-folder.js";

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

function descriptorsFor({ inherited, stdio = "inherit" }: RecordOptions, nothing: number) {
  if (inherited) return new Map(inherited.descriptors.map((descriptor) => [descriptor, descriptor]));
  const choices = typeof stdio === "string" ? [stdio, stdio, stdio] : stdio;
  return new Map(
    Array.from({ length: Math.max(3, choices.length) }, (_, theirs) => {
      const choice = choices[theirs] ?? "inherit";
      return [theirs, choice === "inherit" ? theirs : choice === "ignore" ? nothing : choice];
    }),
  );
}

/**
 * Runs a program under capture and waits for its end. It prints nothing and installs no signal handler.
 * @throws CaptureError if the program could not be started.
 */
export async function record(command: (string | Buffer)[], options: RecordOptions = {}): Promise<Recording> {
  const { inherited, cwd, output } = options;
  const entries = inherited?.environment ?? toEntries(options.env ?? process.env);
  const program = findProgram(command.map(toBytes), variableIn(entries, "PATH"), cwd);
  const { launcher, library } = await findNativeParts(options.env?.QUEUESCOPE_LIBRARY);
  const rank = findRank((name) => variableIn(entries, name));
  const claim =
    output === undefined
      ? claimDefaultFolder(cwd ?? ".", program.name, rank)
      : claimFolder(resolve(cwd ?? ".", output), rank);
  const { folder } = claim;

  const nothing = openSync(devNull, "r+");
  let end: ProgramEnd;
  try {
    const environment = tracingEnvironment(entries, library, folder, options);
    const descriptors = descriptorsFor(options, nothing);
    const state = { ignoredSignals: 0n, blockedSignals: 0n, ...inherited, environment, descriptors };
    end = await launchProgram({ ...state, launcher, program, folder, cwd }, options.onStart);
  } catch (error) {
    releaseClaim(claim);
    throw error;
  } finally {
    closeSync(nothing);
  }

  const finished = finishClaim(claim);
  const captured = holdsCapture(folder);
  const warnings = [
    claim.diskFull && `there was no room on the disk for ${folder}`,
    !captured && whyUntraceable(program),
  ].filter((warning) => typeof warning === "string");
  const recording = { ...end, folder, captured, rank: rank && { ...rank, finished }, warnings };
  await options.onEnd?.(recording);
  if (!captured && output === undefined && finished === "last") discardFolder(folder);
  return recording;
}
