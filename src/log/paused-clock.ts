import { countAtMost } from "../math/intervals.js";

/** Runs only while one process's recording is paused. */
export class PausedClock {
  private readonly switches: { timeNs: number; isPaused: boolean; readingNs: number }[] = [];

  /** Switches come in their order. */
  switchAt(timeNs: number, isPaused: boolean): void {
    const usedNs = Math.max(timeNs, this.switches.at(-1)?.timeNs ?? timeNs);
    this.switches.push({ timeNs: usedNs, isPaused, readingNs: this.readingAt(usedNs) });
  }

  between(fromNs: number, toNs: number): number {
    return Math.max(0, this.readingAt(toNs) - this.readingAt(fromNs));
  }

  private readingAt(timeNs: number): number {
    const { switches } = this;
    const latest = switches[countAtMost(switches.length, (at) => switches[at].timeNs, timeNs) - 1];
    return latest ? latest.readingNs + (latest.isPaused ? timeNs - latest.timeNs : 0) : 0;
  }
}
