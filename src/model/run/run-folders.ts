// Which folders are repeated runs, and which are parts of one run.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { findTraceFiles } from "../../format/folder.js";
import { TraceError } from "../../format/trace-error.js";
import { openTrace } from "./trace.js";

export interface FoundRun {
  /** Several where a job wrote a folder for each rank or host. */
  folders: string[];
  /** The same for a copy of the run. */
  identity: string;
  ranks: number[];
  /** By the wall clock; null unless a launcher saw the program start and end. */
  span: { fromNs: bigint; toNs: bigint } | null;
}

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

const holdsTrace = (folder: string) => readdirSync(folder).some((name) => /\.(qst|run)$/.test(name));

const subfolders = (folder: string) =>
  readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .filter(isFolder);

function describeRun(folders: string[]): FoundRun {
  const { processes, launchedNs } = openTrace(folders);
  const { runs } = findTraceFiles(folders);
  const starts = runs.map(({ startWallNs }) => startWallNs);
  const [fromNs] = starts.sort((a, b) => Number(a - b));
  return {
    folders,
    identity: JSON.stringify([String(fromNs), processes.map(({ pid, originNs }) => [pid, originNs])]),
    ranks: [...new Set(processes.flatMap(({ rank }) => rank ?? []))],
    span: launchedNs > 0 ? { fromNs, toNs: fromNs + BigInt(launchedNs) } : null,
  };
}

/** Repeated runs have the same ranks, and the parts of a job have none in common. */
function joinJob(runs: FoundRun[]): FoundRun[] {
  const odd = runs.find(({ ranks }) => String(ranks) !== String(runs[0].ranks));
  if (!odd) return runs;
  const ranks = runs.flatMap((run) => run.ranks);
  if (runs.every((run) => run.ranks.length > 0) && new Set(ranks).size === ranks.length) {
    return [describeRun(runs.flatMap(({ folders }) => folders))];
  }
  throw new TraceError(
    `${runs[0].folders[0]} and ${odd.folders[0]} hold different ranks, so they are not repeated runs; ` +
      "put the folders of each job in one folder",
  );
}

/** A folder within a folder of runs: one run, one job's folders, or something else that is passed over. */
function runIn(folder: string): FoundRun[] {
  if (holdsTrace(folder)) return [describeRun([folder])];
  const parts = subfolders(folder).filter(holdsTrace);
  const runs = joinJob(parts.map((part) => describeRun([part])));
  if (runs.length > 1) throw new TraceError(`${folder} is itself a folder of runs; name it, not the folder above it`);
  return runs;
}

function runsAt(place: string): FoundRun[] {
  const inner = isFolder(place) && !holdsTrace(place) ? subfolders(place).flatMap(runIn) : [];
  // Where there is no trace at all, reading it gives the reason.
  return inner.length > 0 ? joinJob(inner) : [describeRun([place])];
}

/** Each place is a run's folder or a folder of them. */
export function findRuns(places: string[]): FoundRun[] {
  const runs = places.flatMap(runsAt);
  const seen = new Map<string, string>();
  for (const { identity, folders } of runs) {
    const twin = seen.get(identity);
    if (twin)
      throw new TraceError(`${twin} and ${folders[0]} are the same run; counted twice, it would hide the noise`);
    seen.set(identity, folders[0]);
  }
  return joinJob(runs);
}
