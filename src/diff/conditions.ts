// What, besides the program, could make the two sides differ.

import { sum } from "../math/arithmetic.js";
import type { LossReason } from "../model/losses.js";
import type { Loss } from "../model/terms.js";
import { formatDuration } from "../text/units.js";
import type { RunSample } from "./run-sample.js";
import type { DiffWarning } from "./shape.js";

export type Sides<Value> = Record<"before" | "after", Value>;

export const sideNames = ["before", "after"] as const;

export const onBothSides = <From, To>(sides: Sides<From>, convert: (side: From) => To): Sides<To> => ({
  before: convert(sides.before),
  after: convert(sides.after),
});

export interface Conditions {
  /** A run did less than its whole work, which would pass for speed. */
  isCutShort: boolean;
  setupDiffers: boolean;
  /** A run was starved of processors, so any time may be that of other programs. */
  isDisturbed: boolean;
  /** Any row of that side may be too small, or missing. */
  lostRecords: Sides<boolean>;
  warnings: DiffWarning[];
}

/** These leave counts and totals whole, or show in the row that they touch. Any other may touch every row. */
const confinedLosses: string[] = [
  "unfinished-commands",
  "failed-commands",
  "bad-stamps",
  "doubtful-times",
  "no-event",
  "unprofiled-queue",
  "backlog",
  "abandoned",
  "replay-in-totals",
  "shared-event",
  "reused-event",
  "overlapping-execution",
  "changeable-list",
  "no-stamps",
  "no-own-event",
  "wrap-in-totals",
  "filtered-kernels",
  "unsampled",
  "flagged-stamps",
  "queue-totals-full",
  "untracked-objects",
  "long-wait-list",
  "timeline-stopped",
  "too-large",
] satisfies LossReason[];

const setupTitles = {
  devices: "devices",
  capture: "capture modes",
  steering: "pauses and kernel filters",
  ranks: "numbers of ranks",
};

const share = (some: unknown[], all: unknown[]) => (all.length > 1 ? ` in ${some.length} of ${all.length} runs` : "");

const capitalized = (side: string) => side[0].toUpperCase() + side.slice(1);

/** A warning that lists each side's values, unless all runs have the same. */
function difference(id: string, title: string, runs: Sides<RunSample[]>, value: (run: RunSample) => string | null) {
  const { before, after } = onBothSides(runs, (side) => [...new Set(side.flatMap((run) => value(run) ?? []))]);
  if (new Set([...before, ...after]).size < 2) return [];
  const list = (values: string[]) => values.join(" or ") || "none";
  return [{ id, message: `The ${title} differ. Before: ${list(before)}. After: ${list(after)}.` }];
}

function shortfalls(runs: Sides<RunSample[]>): DiffWarning[] {
  const ends = sideNames.flatMap((side) => {
    const bad = runs[side].filter(({ badEnd }) => badEnd);
    const message = `${capitalized(side)}: the program ${bad[0]?.badEnd}${share(bad, runs[side])}.`;
    return bad.length > 0 ? [{ id: "bad-end", message }] : [];
  });
  const vanished = difference(
    "bad-end",
    "numbers of child processes that ended abruptly",
    runs,
    (run) => `${run.abruptEnds}`,
  );
  const failed = difference("failed-work", "numbers of failed commands and builds", runs, (run) => `${run.failedWork}`);
  return [...(ends.length > 0 ? ends : vanished), ...failed];
}

function childWarnings(side: string, runs: RunSample[]): DiffWarning[] {
  const some = runs.filter(({ dismissedChildren }) => dismissedChildren > 0);
  const message = `${capitalized(side)}: a child process ended abruptly${share(some, runs)}, with no work under way.`;
  return some.length > 0 ? [{ id: "vanished-child", message }] : [];
}

function starvationWarnings(side: string, runs: RunSample[]): DiffWarning[] {
  const some = runs.filter(({ isStarved }) => isStarved);
  const message = `${capitalized(side)}: the program was starved of processors${share(some, runs)}, so the runs are disturbed. Repeat them on a quieter machine.`;
  return some.length > 0 ? [{ id: "busy-host", message }] : [];
}

function lossWarnings(side: string, runs: RunSample[]): DiffWarning[] {
  const losses = runs.flatMap((run) => run.losses);
  return [...new Set(losses.map(({ reason }) => reason))].map((id) => {
    const same = losses.filter(({ reason }) => reason === id);
    const count = sum(same, (loss) => loss.count);
    return { id, message: `${capitalized(side)}: ${id} (${count}${share(same, runs)}): ${same[0].message}` };
  });
}

/** Pauses that look alike may still leave different parts of the work, as --duration does in a faster program. */
function pauseWarnings(runs: Sides<RunSample[]>): DiffWarning[] {
  if (!sideNames.some((side) => runs[side].some(({ pausedNs }) => pausedNs > 0))) return [];
  const { before, after } = onBothSides(runs, (side) => formatDuration(Math.max(...side.map((run) => run.pausedNs))));
  const message =
    `Recording was paused for up to ${before} before and ${after} after. ` +
    "Wall time covers the whole run, and the other rows only what was recorded.";
  return [{ id: "paused", message }];
}

export function conditionsOf(runs: Sides<RunSample[]>): Conditions {
  const all = [...runs.before, ...runs.after];
  const cutShort = shortfalls(runs);
  const setups = (["devices", "capture", "steering", "ranks"] as const).flatMap((part) =>
    difference(`different-${part}`, setupTitles[part], runs, (run) => run.setup[part]),
  );
  // Many libraries look up extension functions that they never call, or could make calls as they start and do not.
  // Some ranks of a job may make no call.
  // If every run has the same, that sets no side apart.
  const isRoutine = ({ reason, message }: Loss) =>
    ["untraced-extension", "early-calls", "missing-ranks"].includes(reason) &&
    all.every((run) => run.losses.some((loss) => loss.message === message));
  const isConfined = (loss: Loss) => confinedLosses.includes(loss.reason) || isRoutine(loss);
  return {
    isCutShort: cutShort.length > 0,
    isDisturbed: all.some(({ isStarved }) => isStarved),
    setupDiffers: setups.length > 0,
    lostRecords: onBothSides(runs, (side) => side.some((run) => !run.losses.every(isConfined))),
    warnings: [
      ...cutShort,
      ...sideNames.flatMap((side) => starvationWarnings(side, runs[side])),
      ...setups,
      ...pauseWarnings(runs),
      ...sideNames.flatMap((side) => [...childWarnings(side, runs[side]), ...lossWarnings(side, runs[side])]),
    ],
  };
}
