// A whole trace: its processes on one timeline, and how each ended.
import { findTraceFiles, type Run } from "../../format/folder.js";
import { TraceError } from "../../format/trace-error.js";
import { findUntraced, type Untraced } from "../../format/untraced.js";
import { type Ending, endingOf } from "./endings.js";
import { type Launched, launchedOf, type RankCoverage, rankCoverage } from "./launched.js";
import { readProcessFiles } from "./process-files.js";
import { type Starvation, starvationOf } from "./starvation.js";

export type { Ending };

/** Times are nanoseconds from the trace's start. */
export interface TracedProcess {
  /** Its place among all of the trace's processes, whichever are chosen. A pid can come again, after an exec. */
  index: number;
  path: string;
  /** From its origin: until now if it still runs, until its launcher saw it killed, else 0. */
  livedNs: number;
  hostName: string;
  program: string;
  pid: number;
  rank: number | null;
  originNs: number;
  ending: Ending;
}

export interface Trace {
  processes: TracedProcess[];
  launched: Launched[];
  ranks: RankCoverage;
  /** Processes that a launched program started are still running. */
  hasLeftProcesses: boolean;
  /** Files that were passed over because another holds the same process. */
  copies: number;
  /** Until the last launched program ended; 0 where none is known to have. */
  launchedNs: number;
  hosts: number;
  /** Null unless other programs kept it from the processors. */
  starvation: Starvation | null;
  /** Processes that could not write their file. */
  emptyFiles: number;
  /** Why each other file was passed over. */
  problems: string[];
  /** What could not be traced. */
  untraced: Untraced;
}

/** On one host, until it reboots, the wall clock stays this close to the monotonic one plus a constant. */
const SAME_BOOT_NS = 10_000_000_000n;

/** Hosts are aligned by their wall clocks, read once: within a host only the monotonic clock is used. */
class WallClocks {
  private readonly offsets = new Map<string, bigint[]>();

  get hosts(): number {
    return this.offsets.size;
  }

  offsetOf(host: string, rawNs: bigint, wallNs: bigint): bigint {
    const known = this.offsets.get(host) ?? [];
    this.offsets.set(host, known);
    const offset = wallNs - rawNs;
    const shared = known.find((other) => other - offset < SAME_BOOT_NS && offset - other < SAME_BOOT_NS);
    if (shared === undefined) known.push(offset);
    return shared ?? offset;
  }
}

/** Reads only the headers, so that processes can then be loaded one at a time. */
export function openTrace(places: string[]): Trace {
  const { traces, runs, problems: runProblems } = findTraceFiles(places);
  const { files, copies, emptyFiles, problems: fileProblems } = readProcessFiles(traces);
  const problems = [...runProblems, ...fileProblems];
  const clocks = new WallClocks();
  const runsByProcess = new Map<string, Run[]>();
  const spans = runs.map((run) => {
    const key = `${run.host}/${run.pid}`;
    runsByProcess.set(key, [...(runsByProcess.get(key) ?? []), run]);
    const offset = clocks.offsetOf(run.host, run.startNs, run.startWallNs);
    return { start: run.startNs + offset, end: (run.end?.ns ?? run.startNs) + offset };
  });

  const ownEnds = new Map<Run, Ending>();
  const opened = files.map(({ path, header }) => {
    const { host, pid, rank, originRawNs } = header;
    const run = runsByProcess
      .get(`${host}/${pid}`)
      ?.find(({ startNs, end }) => startNs <= originRawNs && (end?.ns ?? originRawNs) >= originRawNs);
    // A damaged wall time must not stretch the timeline.
    const offset = header.isDamaged ? null : clocks.offsetOf(host, originRawNs, header.originWallNs);
    const ending = endingOf(header, path, run);
    if (run && ending.how !== "exec") ownEnds.set(run, ending);
    const killedNs = ending.how === "signal" && run?.end ? Number(run.end.ns - originRawNs) : 0;
    const livedNs = ending.how === "running" ? Date.now() * 1e6 - Number(header.originWallNs) : killedNs;
    return {
      path,
      pid,
      rank,
      hostName: host,
      program: header.program,
      origin: offset === null ? null : originRawNs + offset,
      livedNs,
      ending,
    };
  });
  if (opened.length === 0 && problems.length > 0) throw new TraceError(problems[0]);

  const starts = [...spans.map(({ start }) => start), ...opened.flatMap(({ origin }) => origin ?? [])];
  const [first] = starts.sort((a, b) => Number(a - b));
  const processes = opened.map(({ origin, ...rest }) => ({ ...rest, originNs: origin ? Number(origin - first) : 0 }));
  const launchedNs = spans.reduce((most, { end }) => Math.max(most, Number(end - first)), 0);
  return {
    processes: processes
      .sort((a, b) => (a.rank ?? -1) - (b.rank ?? -1) || a.originNs - b.originNs)
      .map((process, index) => ({ ...process, index })),
    launched: runs.map((run) => launchedOf(run, ownEnds.get(run))).sort((a, b) => (a.rank ?? -1) - (b.rank ?? -1)),
    ranks: rankCoverage([...runs, ...files.map(({ header }) => header)]),
    hasLeftProcesses: runs.some((run) => run.hasLeftProcesses),
    copies,
    launchedNs,
    starvation: starvationOf(
      files.map(({ header }) => header),
      launchedNs,
    ),
    hosts: clocks.hosts,
    emptyFiles,
    problems,
    untraced: findUntraced(places),
  };
}

export interface ProcessChoice {
  /** Only this process, or the processes of this rank. */
  pid?: number;
  rank?: number;
  /** Call sites lie above the frames whose function, file or module holds one of these. */
  skipFrames?: string[];
}

export function chooseProcesses({ processes }: Trace, { pid, rank }: ProcessChoice): TracedProcess[] {
  const chosen = processes.filter((one) => one.pid === (pid ?? one.pid) && one.rank === (rank ?? one.rank));
  if (chosen.length > 0 || (pid ?? rank) === undefined) return chosen;
  const wanted = [pid !== undefined && `pid ${pid}`, rank !== undefined && `rank ${rank}`].filter(Boolean);
  throw new TraceError(`no process of this trace has ${wanted.join(" and ")}`);
}
