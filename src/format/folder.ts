import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { TraceError } from "./trace-error.js";

/** What a launcher saw of the program that it started. Times are on CLOCK_MONOTONIC_RAW. */
export interface Run {
  host: string;
  pid: number;
  /** Null where the file does not name it. */
  program: string | null;
  rank: number | null;
  /** How many ranks its job has; 0 where that is unknown. */
  jobRanks: number;
  /** Processes that the program started have outlived it, and have not been seen to end. */
  hasLeftProcesses: boolean;
  startNs: bigint;
  startWallNs: bigint;
  end: { ns: bigint; exitCode: number | null; signal: number | null } | null;
}

export interface TraceFiles {
  /** One for each process that made a call. */
  traces: string[];
  runs: Run[];
  /** Why each launcher's file that could not be read was passed over. */
  problems: string[];
}

function parseRun(text: string): Run {
  const { host, pid, program, rank, jobRanks, hasLeftProcesses, startNs, startWallNs, endNs, exitCode, signal } =
    JSON.parse(text);
  const integer = (value: unknown): number | null => (Number.isInteger(value) ? Number(value) : null);
  const count = (value: unknown): number | null =>
    Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : null;
  if (count(pid) === null) throw new Error("it has no process id");
  const time = (value: string): bigint => BigInt.asUintN(64, BigInt(value));
  const end = endNs === undefined ? null : { ns: time(endNs), exitCode: integer(exitCode), signal: integer(signal) };
  return {
    host: String(host),
    pid,
    program: typeof program === "string" ? program : null,
    rank: count(rank),
    jobRanks: count(jobRanks) ?? 0,
    hasLeftProcesses: hasLeftProcesses === true,
    startNs: time(startNs),
    startWallNs: time(startWallNs),
    end,
  };
}

/** Keeps one item of each identity: the first, unless a later one is more complete. */
export function withoutCopies<Item>(
  items: Item[],
  identityOf: (item: Item) => string,
  isMoreComplete: (item: Item, than: Item) => boolean,
): Item[] {
  const kept = new Map<string, Item>();
  for (const item of items) {
    const identity = identityOf(item);
    const earlier = kept.get(identity);
    if (!earlier || isMoreComplete(item, earlier)) kept.set(identity, item);
  }
  return [...kept.values()];
}

function filesAt(place: string): string[] {
  try {
    if (!statSync(place).isDirectory()) return [place];
    const names = readdirSync(place).filter((name) => /\.(qst|run)$/.test(name));
    if (names.length === 0) throw new TraceError(`${place} holds no queuescope trace`);
    return names.sort().map((name) => join(place, name));
  } catch (error) {
    if (error instanceof TraceError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new TraceError(code === "ENOENT" ? `${place} does not exist` : `cannot read ${place}: ${message}`);
  }
}

/** Lists what is in trace folders, or single files of them. A place named twice, or a copied run, counts once. */
export function findTraceFiles(places: string[]): TraceFiles {
  const found: TraceFiles = { traces: [], runs: [], problems: [] };
  const seen = new Set<string>();
  for (const path of places.flatMap(filesAt)) {
    try {
      const real = realpathSync(path);
      if (seen.has(real)) continue;
      seen.add(real);
      const stats = statSync(real);
      const isRun = path.endsWith(".run");
      if (!stats.isFile() || (isRun && stats.size > 4096)) throw new Error("not ours");
      if (isRun) found.runs.push(parseRun(readFileSync(real, "utf8")));
      else found.traces.push(path);
    } catch {
      found.problems.push(`${path} is damaged, or is not a queuescope file`);
    }
  }
  const identityOf = ({ host, pid, startWallNs }: Run): string => `${host} ${pid} ${startWallNs}`;
  return {
    ...found,
    runs: withoutCopies(found.runs, identityOf, (run, than) => than.end === null && run.end !== null),
  };
}
