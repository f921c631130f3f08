// Who may write into an output folder. Empty marker files, created exclusively, settle it without any coordination:
// `run.claim` for a plain run, and `<job>_<rank>.claim`, `<job>_<rank>.done` and `<job>.reported` for ranks.
// A `<random>.owner` file tells a run's processes that the folder has not been removed and claimed again.
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { basename, join, resolve } from "node:path";
import { CaptureError } from "./capture-error.js";
import type { Destination } from "./environment.js";
import type { Rank } from "./rank.js";
import { errorCode, systemReason } from "./system-error.js";

export interface Claim extends Destination {
  rank?: Rank;
  /** The folder was not there before. */
  created: boolean;
  /** The disk had no room for the folder or the claim. The program runs all the same. */
  diskFull: boolean;
}

const isTraceFile = (name: string) => /\.(qst|run)$/.test(name);
const isClaim = (name: string) => name.endsWith(".claim");
const marker = (rank: Rank | undefined, kind: string) => `${rank ? `${rank.job}_${rank.rank}` : "run"}.${kind}`;
const isOfJob = (name: string, rank?: Rank) => rank !== undefined && name.replace(/_\d+\.\w+$/, "") === rank.job;
const { ENOSPC, EDQUOT } = constants.errno;
const isDiskFull = (error: unknown) => [-ENOSPC, -EDQUOT].includes((error as NodeJS.ErrnoException).errno ?? 0);
const filesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);

/** Loading node:crypto would add to every run's start. */
const randomText = () => Math.random().toString(16).slice(2, 14).padEnd(12, "0");

function createMarker(folder: string, name: string) {
  try {
    writeFileSync(join(folder, name), "", { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

function holdsAnotherTrace(folder: string, rank?: Rank) {
  const files = readdirSync(folder);
  const claims = files.filter(isClaim);
  return claims.length > 0 ? !claims.every((name) => isOfJob(name, rank)) : files.some(isTraceFile);
}

const taken = (folder: string) =>
  new CaptureError(`${folder} already holds a trace; name another folder with -o, or remove it`);

function unusable(folder: string, error: unknown) {
  const reason = errorCode(error) === "EEXIST" ? "it is not a folder" : systemReason(error);
  return new CaptureError(`cannot write the trace to ${folder}: ${reason}`);
}

function makeFolder(folder: string) {
  // Node has already replaced the bytes, so this would be some other folder.
  if (folder.includes("\ufffd")) throw new Error("its path is not UTF-8");
  return mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
}

/** Undefined if the folder belongs to another run. */
function tryToClaim(folder: string, rank?: Rank): Claim | undefined {
  let created = false;
  try {
    created = makeFolder(folder);
    const own = marker(rank, "claim");
    if (holdsAnotherTrace(folder, rank) || !createMarker(folder, own)) return undefined;
    // Another job may have looked at the same moment. Whoever sees the other's claim withdraws.
    if (readdirSync(folder).some((name) => isClaim(name) && name !== own && !isOfJob(name, rank))) {
      rmSync(join(folder, own));
      return undefined;
    }
    const owner = `${randomText()}${randomText()}${randomText()}.owner`;
    createMarker(folder, owner);
    return { folder, owner, rank, created, diskFull: false };
  } catch (error) {
    if (isDiskFull(error)) return { folder, rank, created, diskFull: true };
    throw unusable(folder, error);
  }
}

export function claimFolder(folder: string, rank?: Rank) {
  const claim = tryToClaim(folder, rank);
  if (!claim) throw taken(folder);
  return claim;
}

function localTimestamp() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}

/** Ranks start at different times, so their job's name stands in for the timestamp. */
export function claimDefaultFolder(parent: string, program: string, rank?: Rank) {
  const name = basename(program)
    .replace(/[^\w.+-]/g, "_")
    .slice(0, 64);
  const folder = resolve(parent, `queuescope-${name}-${rank?.job ?? localTimestamp()}`);
  if (rank) return claimFolder(folder, rank);
  for (let attempt = 1; ; attempt++) {
    const claim = tryToClaim(attempt === 1 ? folder : `${folder}-${attempt}`);
    if (claim) return claim;
  }
}

/** For programs that we do not start, however many they will be: checks the folder and leaves no claim. */
export function prepareFolder(folder: string) {
  try {
    makeFolder(folder);
    if (!holdsAnotherTrace(folder)) return;
  } catch (error) {
    throw unusable(folder, error);
  }
  throw taken(folder);
}

function removeIfEmpty(folder: string) {
  try {
    rmdirSync(folder);
  } catch {
    // Someone else's files are in it.
  }
}

/** Undoes a claim whose program never started. */
export function releaseClaim({ folder, owner, rank, created }: Claim) {
  if (owner) rmSync(join(folder, owner), { force: true });
  rmSync(join(folder, marker(rank, "claim")), { force: true });
  if (created || rank) removeIfEmpty(folder);
}

/** Marks this run as ended, and tells its place among the ranks. Only one of them is ever told `last`. */
export function finishClaim({ folder, rank }: Claim): "first" | "between" | "last" {
  if (!rank) return "last";
  try {
    createMarker(folder, marker(rank, "done"));
    const done = readdirSync(folder).filter((name) => name.endsWith(".done") && isOfJob(name, rank)).length;
    if (done >= rank.size && createMarker(folder, `${rank.job}.reported`)) return "last";
    return createMarker(folder, `${rank.job}.first.done`) ? "first" : "between";
  } catch {
    // A full disk costs the automatic report, but must not change the program's status.
    return "first";
  }
}

export const isClaimLost = ({ folder, owner }: Claim) => owner !== undefined && !existsSync(join(folder, owner));

export const holdsCapture = (folder: string) => filesIn(folder).some((name) => name.endsWith(".qst"));

/** Removes a folder in which nothing was captured, unless the program put files of its own there. */
export function discardFolder(folder: string) {
  for (const name of filesIn(folder)) {
    if (/\.(run|claim|owner|done|reported|control|untraced)$/.test(name)) rmSync(join(folder, name), { force: true });
  }
  removeIfEmpty(folder);
}
