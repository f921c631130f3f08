// The time that a report covers, and how its processes share it.

import { dirname, resolve } from "node:path";
import { sum } from "../math/arithmetic.js";
import type { TimeSpan } from "../math/intervals.js";
import { Intervals } from "../math/intervals.js";
import type { RunPause } from "../model/run/run-pauses.js";
import { runPausesIn } from "../model/run/run-pauses.js";
import type { ProcessPart } from "../read/part.js";

export interface RunSpan {
  wallNs: number;
  /** From a sum over processes to wall time: less than 1 where they ran side by side. */
  perProcess: number;
  /** Of the time in which no traced process lived. */
  pausedBetweenNs: number;
}

interface Life {
  folder: string;
  /** From the trace's start. */
  startNs: number;
  endNs: number;
  startWallNs: bigint;
  endsPaused: boolean;
}

export class Lives {
  private readonly lives: Life[] = [];
  private readonly runPauses = new Map<string, RunPause[]>();

  /** What the parts cover, from the trace's start. */
  private readonly spans: TimeSpan[] = [];

  add({ process, during }: ProcessPart): void {
    const { header, coverage, lifetimeNs, path, originNs: startNs } = process;
    const life = { startNs, endNs: startNs + lifetimeNs, startWallNs: header.originWallNs };
    this.lives.push({ ...life, folder: resolve(dirname(path)), endsPaused: coverage.endsPaused });
    for (const [from, to] of during.inside(0, lifetimeNs))
      this.spans.push({ startNs: startNs + from, endNs: startNs + to });
  }

  /** A whole run lasts until `endNs`. A part lasts for as long as it does in any process. */
  span(endNs: number | null): RunSpan {
    const togetherNs = Intervals.ofSpans(this.spans).total;
    const perProcess = togetherNs / (sum(this.spans, (span) => span.endNs - span.startNs) || 1);
    return {
      wallNs: Math.round(endNs ?? togetherNs),
      perProcess,
      pausedBetweenNs: endNs === null ? 0 : this.pausedNs(endNs),
    };
  }

  private pausedNs(wallNs: number): number {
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
