// The run as a whole: how the commands that queuescope started have ended, and which of a job's ranks it covers.
import type { Run } from "../../format/folder.js";
import { describeEnding, type Ending, endedWell, endingOfRun } from "./endings.js";

/** A program that queuescope started. It is often a script, which makes no traced call itself. */
export interface Launched {
  program: string | null;
  pid: number;
  host: string;
  rank: number | null;
  end: Ending;
  /** Whether it is also among the traced processes. */
  madeCalls: boolean;
}

export interface RankCoverage {
  traced: number;
  inJob: number;
}

interface Member {
  rank: number | null;
  jobRanks: number;
}

/** `ownEnd` is the program's end as a traced process, which knows more where the launcher was killed. */
export function launchedOf(run: Run, ownEnd: Ending | undefined): Launched {
  const { program, pid, host, rank } = run;
  return { program, pid, host, rank, end: ownEnd ?? endingOfRun(run), madeCalls: ownEnd !== undefined };
}

/** A rank counts as traced if it made a call, or ran under its own queuescope. */
export function rankCoverage(members: Member[]): RankCoverage {
  const traced = new Set(members.flatMap(({ rank }) => rank ?? [])).size;
  return { traced, inJob: members.reduce((most, { jobRanks }) => Math.max(most, jobRanks), traced) };
}

/** Such as "bash was killed by SIGKILL". Undefined if all have ended well. */
export function describeFailure(launched: Launched[]): string | undefined {
  const failed = launched.filter(({ end }) => !endedWell(end));
  // A rank that fails takes the others down with SIGTERM or SIGKILL, or leaves them waiting.
  const isCause = ({ end }: Launched): boolean =>
    end.exitCode !== null || !/^(SIGTERM|SIGKILL|)$/.test(end.signal ?? "");
  const first = failed.find(isCause) ?? failed[0];
  if (!first) return undefined;
  const rank = first.rank === null ? "" : ` of rank ${first.rank}`;
  const others = failed.length > 1 ? `, and ${failed.length - 1} more did not end well` : "";
  return `${first.program ?? "the launched command"}${rank} ${describeEnding(first.end)}${others}`;
}

/** The same, of the failures that no traced process shows. */
export const describeScriptFailure = (launched: Launched[]): string | undefined =>
  describeFailure(launched.filter(({ madeCalls }) => !madeCalls));
