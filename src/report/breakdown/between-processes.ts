// The time in which nothing was recorded, which must never pass for idle time or for the program's own code.
import { dirname, resolve } from "node:path";
import { sum } from "../../math/arithmetic.js";
import { Intervals } from "../../math/intervals.js";
import type { ProcessModel } from "../../model/process.js";
import { type RunPause, runPausesIn } from "../../model/run/run-pauses.js";

export const pausedTime = ({ ranges: { pauses } }: ProcessModel): Intervals =>
  Intervals.of(
    [...pauses.keys()],
    (pause) => pauses[pause].startNs,
    (pause) => pauses[pause].endNs,
  );

interface Life {
  folder: string;
  /** From the trace's start. */
  startNs: number;
  endNs: number;
  startWallNs: bigint;
  endsPaused: boolean;
}

/** The time of a run that lies outside its traced processes' lives. */
export class TimeBetweenProcesses {
  private readonly lives: Life[] = [];
  private readonly runPauses = new Map<string, RunPause[]>();

  add({ header, ranges: { endsPaused }, lifetimeNs }: ProcessModel, path: string, startNs: number): void {
    const folder = resolve(dirname(path));
    this.lives.push({ folder, startNs, endNs: startNs + lifetimeNs, startWallNs: header.originWallNs, endsPaused });
  }

  pausedNs(wallNs: number): number {
    let pausedNs = 0;
    let latest: Life | undefined;
    for (const life of this.lives.toSorted((a, b) => a.startNs - b.startNs)) {
      // The time between two merged runs belongs to neither.
      if (!latest || latest.folder === life.folder) pausedNs += this.pausedInGap(latest, life.startNs, life);
      if (!latest || life.endNs >= latest.endNs) latest = life;
    }
    return pausedNs + (latest ? this.pausedInGap(latest, wallNs, latest) : 0);
  }

  /** The wall clock drifts against the trace's, so its times are counted from a process beside the gap. */
  private pausedInGap(before: Life | undefined, toNs: number, { folder, startNs, startWallNs }: Life): number {
    const fromNs = before?.endNs ?? 0;
    if (toNs <= fromNs) return 0;
    const pauses = this.runPauses.get(folder) ?? runPausesIn(folder);
    this.runPauses.set(folder, pauses);
    const inGap = (wallNs: bigint | null, otherwise: number): number =>
      wallNs === null ? otherwise : Math.min(Math.max(startNs + Number(wallNs - startWallNs), fromNs), toNs);
    const hasProgramResumed = before?.endsPaused === false;
    return sum(pauses, ({ startWallNs, endWallNs, isUpToProgram }) =>
      isUpToProgram && hasProgramResumed ? 0 : inGap(endWallNs, toNs) - inGap(startWallNs, fromNs),
    );
  }
}
