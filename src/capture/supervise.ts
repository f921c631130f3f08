// One run under capture, from claiming its folder to the program's end.
import { basename, resolve } from "node:path";
import { CaptureError } from "./capture-error.js";
import { onWindows, requireSupportedSystem } from "./locations.js";
import { findRank, type Rank } from "./rank.js";
import type { Recording, RecordOptions } from "./recording.js";
import { prepareOnLinux } from "./start-linux.js";
import type { Hooks } from "./starter.js";
import { deletedWorkingFolder, isWorkingFolderError } from "./system-error.js";
import {
  type Claim,
  claimDefaultFolder,
  claimFolder,
  discardFolder,
  finishClaim,
  holdsCapture,
  isClaimLost,
  releaseClaim,
} from "./trace-folder.js";
import { prepareOnWindows } from "./windows/start.js";

export interface FinishedRun extends Recording {
  /** Set when this process is one rank of several. The trace is whole once the `last` has finished. */
  rank?: Rank & { finished: "first" | "between" | "last" };
  /** False if the folder was removed meanwhile. Whatever is there now belongs to another run. */
  hasFolder: boolean;
  hasLeftProcesses: boolean;
}

export interface RunHooks extends Hooks {
  /** Called after the program's end, while a folder in which nothing was captured is still there. */
  onEnd?: (run: FinishedRun) => Promise<void>;
}

/** Members of a JSON object, in ASCII, for the launcher's run file. Arguments and folders may be secret. */
function describeRun(name: string, rank?: Rank): string {
  return JSON.stringify({ program: basename(name).slice(0, 255), rank: rank?.rank, jobRanks: rank?.size })
    .slice(1, -1)
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function claimFor(name: string, rank: Rank | undefined, { cwd = ".", output }: RecordOptions): Claim {
  try {
    return output === undefined ? claimDefaultFolder(cwd, name, rank) : claimFolder(resolve(cwd, output), rank);
  } catch (error) {
    throw isWorkingFolderError(error) ? new CaptureError(deletedWorkingFolder) : error;
  }
}

/** @throws CaptureError if the program could not be started. */
export async function supervise(
  command: (string | Buffer)[],
  options: RecordOptions,
  hooks: RunHooks = {},
): Promise<FinishedRun> {
  requireSupportedSystem();
  const program = await (onWindows ? prepareOnWindows : prepareOnLinux)(command, options, hooks);
  const rank = findRank(program.variable);
  const claim = claimFor(program.name, rank, options);
  const { folder } = claim;

  const { whyUntraceable, whyNoSamples, ...fate } = await program
    .start(claim, describeRun(program.name, rank))
    .catch((error) => {
      releaseClaim(claim);
      throw error;
    });

  const hasFolder = !isClaimLost(claim);
  const finished = hasFolder ? finishClaim(claim) : "last";
  const captured = hasFolder && holdsCapture(folder);
  const isGrowing = hasFolder && fate.hasLeftProcesses;
  const warnings = [
    claim.diskFull && `there was no room on the disk for ${folder}`,
    !hasFolder && `${folder} was moved or removed while the program ran, so there is no report`,
    isGrowing && "processes that the program started are still running, so the trace is kept and may yet grow",
    !captured && whyUntraceable,
    captured && whyNoSamples,
  ].filter((warning) => typeof warning === "string");
  const run = { ...fate, folder, captured, warnings, hasFolder, rank: rank && { ...rank, finished } };
  await hooks.onEnd?.(run);
  const isUseless = hasFolder && !captured && !isGrowing && !holdsCapture(folder);
  if (isUseless && options.output === undefined && finished === "last") discardFolder(folder);
  return run;
}
