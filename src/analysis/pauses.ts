// The time in which nothing was recorded, which must never pass for idle time or for the program's own code.
import { Intervals } from "../model/intervals.js";
import type { ProcessModel } from "../model/process.js";

export const pausedTime = ({ ranges: { pauses } }: ProcessModel): Intervals =>
  Intervals.of(
    [...pauses.keys()],
    (pause) => pauses[pause].startNs,
    (pause) => pauses[pause].endNs,
  );

/** The time of a run that lies outside its traced processes' lives. */
export class TimeBetweenProcesses {
  private readonly lives: { startNs: number; endNs: number; startsPaused: boolean; endsPaused: boolean }[] = [];

  add({ ranges }: ProcessModel, originNs: number, lifetimeNs: number): void {
    const startsPaused = ranges.pauses[0]?.startNs === 0;
    this.lives.push({ startNs: originNs, endNs: originNs + lifetimeNs, startsPaused, endsPaused: ranges.endsPaused });
  }

  /** A gap counts as paused if the process before it ended so, or the one after it began so. */
  pausedNs(wallNs: number): number {
    let pausedNs = 0;
    let latest = { endNs: 0, endsPaused: false };
    for (const life of this.lives.toSorted((a, b) => a.startNs - b.startNs)) {
      if (latest.endsPaused || life.startsPaused) pausedNs += Math.max(0, life.startNs - latest.endNs);
      if (life.endNs >= latest.endNs) latest = life;
    }
    return pausedNs + (latest.endsPaused ? Math.max(0, wallNs - latest.endNs) : 0);
  }
}
