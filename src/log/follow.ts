// The log of a run that may not even have begun.

import { existsSync, readdirSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout } from "node:timers/promises";
import { findTraceFiles, type Run } from "../format/folder.js";
import { NewerTraceError, TraceError } from "../format/trace-error.js";
import { loadProcess } from "../model/process.js";
import { openTrace, type TracedProcess } from "../model/run/trace.js";
import type { Omissions } from "../read/caveats.js";
import { Reading } from "../read/read.js";
import { Agenda } from "./agenda.js";
import type { LogEntry } from "./entries.js";
import { type LogChoice, LogFilter } from "./filter.js";
import { ProcessLog } from "./process-log.js";
import { type LogOutput, work } from "./trace-log.js";

const POLL_MS = 50;
/** Nothing says how many processes a script or a job will still start, so the end of those seen counts after this. */
const GRACE_MS = 2000;

const filesIn = (place: string): string[] => {
  if (!existsSync(place)) return [];
  return statSync(place).isDirectory() ? readdirSync(place) : [place];
};

/** A file that is named directly counts, whatever it is: reading it says what is wrong with it. */
export const holdsTrace = (place: string): boolean =>
  filesIn(place).some((name) => name === place || /\.(qst|run)$/.test(name));

/** A process of another host shows no sign of life here, so it counts as running until its end is recorded. */
function isRunning({ hostName: host, ending }: TracedProcess, runs: Run[]): boolean {
  if (ending.how !== "abrupt") return ending.how === "running";
  const launched = runs.filter((run) => run.host === host);
  return host !== hostname() && (launched.length === 0 || launched.some(({ end }) => !end));
}

function isOver({ end, host, pid }: Run): boolean {
  if (end || host !== hostname()) return end !== null;
  // Its launcher may have been killed with it.
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Null while there is nothing to read, or only files that are still being begun. */
function look(folders: string[]) {
  const ready = folders.filter(holdsTrace);
  if (ready.length === 0) return null;
  try {
    // Runs come first: once one has ended, every file that it waited for is in the next listing.
    const { runs } = findTraceFiles(ready);
    const files = ready.flatMap(filesIn);
    // A plain run claims its folder alone, and the last rank of a job says that it is the last.
    const isWholeRun = files.some((name) => name === "run.claim" || name.endsWith(".reported"));
    const areRunsOver = ready.length === folders.length && runs.every(isOver);
    const isCertain = runs.length > 0 && runs.every(({ end }) => end) && isWholeRun;
    return { runs, areRunsOver, isCertain, processes: openTrace(ready).processes };
  } catch (error) {
    if (error instanceof TraceError && !(error instanceof NewerTraceError)) return null;
    throw error;
  }
}

class Follower {
  readonly log;
  /** By path. Null once a process has ended, or where it is not chosen. */
  private readonly processes = new Map<string, ProcessLog | null>();
  private first: { path: string; originNs: number } | undefined;

  constructor(
    private readonly choice: LogChoice,
    output: LogOutput,
  ) {
    this.log = { agenda: new Agenda(), filter: new LogFilter(choice), print: (entry: LogEntry) => output.print(entry) };
  }

  /** True if any process still runs. */
  update(processes: TracedProcess[], runs: Run[]): boolean {
    this.first ??= processes[0];
    // A process that turns up later may have begun earlier, but the times already printed must hold.
    const same = processes.find(({ path }) => path === this.first?.path);
    const shiftNs = same && this.first ? this.first.originNs - same.originNs : 0;
    let isAnyRunning = false;
    for (const traced of processes) {
      const { path, pid, rank } = traced;
      const isGrowing = isRunning(traced, runs);
      isAnyRunning ||= isGrowing;
      if (!this.processes.has(path)) {
        const isChosen = pid === (this.choice.pid ?? pid) && rank === (this.choice.rank ?? rank);
        const shifted = { ...traced, originNs: traced.originNs + shiftNs };
        const load = isGrowing ? undefined : { whole: () => loadProcess(shifted) };
        this.processes.set(path, isChosen ? new ProcessLog(this.log, shifted, load) : null);
      }
      this.processes.get(path)?.refresh(traced, isGrowing);
      if (!isGrowing) this.processes.set(path, null);
    }
    return isAnyRunning;
  }
}

/** Null if the output closed first. */
export async function followLog(folders: string[], choice: LogChoice, output: LogOutput): Promise<Omissions | null> {
  const follower = new Follower(choice, output);
  const { agenda } = follower.log;
  const hasFiles = () => folders.some(holdsTrace);
  while (!hasFiles()) await setTimeout(POLL_MS);
  for (let activeMs = Date.now(); Date.now() - activeMs < GRACE_MS; await setTimeout(POLL_MS)) {
    const seen = look(folders);
    // A run that captured nothing removes its files.
    if (!hasFiles()) return { losses: [], notes: [] };
    if (!seen) continue;
    agenda.horizonNs = Number.POSITIVE_INFINITY;
    const isActive = follower.update(seen.processes, seen.runs) || !seen.areRunsOver;
    if (!work(agenda, output)) return null;
    if (isActive) activeMs = Date.now();
    else if (seen.isCertain) break;
  }
  return new Reading(openTrace(folders), choice).loadRest().omissions();
}
