// Where did the wall time go, and what decided its length?

import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import type { TimeSpan } from "../../math/intervals.js";
import type { RunSpan } from "../run-span.js";
import type { Topic } from "../topic.js";
import type { Breakdown, BreakdownFields, CriticalPath, HostCode, PathStep } from "./rows.js";
import { breakdownSection, criticalPathSection } from "./section.js";
import { stepOf, timeSpentIn } from "./time-spent.js";

/** One process's share. Its span counts from the trace's start. */
interface Share extends TimeSpan {
  position: number;
  parts: Required<Breakdown>;
  /** Of its host code; NaN where that is unknown. */
  runningNs: number;
  steps: PathStep[];
}

/**
 * Processes that ran side by side share the time that they took together. What is left of the wall time had no traced
 * process, and counts as host code unless the run was paused.
 */
function mergeBreakdowns(
  shares: Share[],
  { wallNs, perProcess, pausedBetweenNs }: RunSpan,
  wasPaused: boolean,
): Breakdown {
  const merged = (part: keyof Breakdown): number =>
    Math.floor(sum(shares, ({ parts }) => parts[part]) * perProcess + 1e-3);
  const parts = {
    kernelsNs: merged("kernelsNs"),
    transfersNs: merged("transfersNs"),
    buildNs: merged("buildNs"),
    startUpNs: merged("startUpNs"),
    launchLatencyNs: merged("launchLatencyNs"),
    otherApiNs: merged("otherApiNs"),
    profilerNs: merged("profilerNs"),
  };
  const restNs = Math.max(0, wallNs - sum(Object.values(parts)));
  if (pausedBetweenNs === 0 && !wasPaused) return { ...parts, hostNs: restNs };
  const hostNs = Math.max(0, Math.floor(restNs - merged("pausedNs") - pausedBetweenNs));
  return { ...parts, hostNs, pausedNs: restNs - hostNs };
}

function splitHostCode(shares: Share[], { perProcess }: RunSpan, { hostNs }: Breakdown): HostCode | null {
  const runningNs = Math.min(hostNs, Math.round(sum(shares, (share) => share.runningNs) * perProcess));
  return Number.isNaN(runningNs) ? null : { runningNs, blockedNs: hostNs - runningNs };
}

/** The path runs through the longest process and, as in a script, through those that followed each other around it. */
function chainOf(shares: Share[]): Share[] {
  const chain: Share[] = [];
  for (const share of largestFirst(shares, ({ steps }) => sum(steps, (step) => step.totalNs))) {
    if (chain.every(({ startNs, endNs }) => share.endNs <= startNs || share.startNs >= endNs)) chain.push(share);
  }
  return chain;
}

function mergePaths(shares: Share[], { wallNs, perProcess, pausedBetweenNs }: RunSpan): CriticalPath {
  const chain = chainOf(shares);
  const own = chain.flatMap(({ steps }) => steps);
  const ownNs = sum(own, (step) => step.totalNs);
  const tracedNs = sum(shares, ({ parts }) => sum(Object.values(parts))) * perProcess;
  const outside: PathStep[] = [
    { ...stepOf("host", "other processes"), count: 1, totalNs: shares.length > chain.length ? tracedNs - ownNs : 0 },
    { ...stepOf("paused"), count: 1, totalNs: pausedBetweenNs },
    { ...stepOf("host"), count: 1, totalNs: wallNs - tracedNs - pausedBetweenNs },
  ];
  const steps = groupBy(
    [...own, ...outside].filter(({ totalNs }) => totalNs > 0),
    ({ kind, name }) => `${kind} ${name}`,
  ).map((same) => {
    return {
      ...same[0],
      count: sum(same, (step) => step.count),
      totalNs: Math.round(sum(same, (step) => step.totalNs)),
    };
  });
  return {
    process: chain[0].position,
    totalNs: wallNs,
    steps: largestFirst(
      steps.filter(({ totalNs }) => totalNs > 0),
      (step) => step.totalNs,
    ),
  };
}

export const breakdownTopic: Topic<BreakdownFields> = {
  isOnFirstScreen: true,
  measure({ caveats }) {
    const shares: Share[] = [];
    let obstacle: string | null = null;
    let wasPaused = false;
    return {
      add(part, position) {
        obstacle ??= part.graph().obstacle;
        if (obstacle) return;
        const { originNs, lifetimeNs, coverage } = part.process;
        const spent = timeSpentIn(part);
        wasPaused ||= part.cut ? spent.parts.pausedNs > 0 : coverage.pauses.length > 0;
        shares.push({
          position,
          startNs: originNs,
          endNs: originNs + lifetimeNs,
          parts: spent.parts,
          runningNs: part.process.blocked.isKnown ? Math.max(0, spent.parts.hostNs - spent.blockedNs) : Number.NaN,
          steps: spent.steps(),
        });
      },
      finish(run) {
        if (obstacle) caveats.note("no-breakdown", `The wall time is not broken down, as ${obstacle}.`);
        if (obstacle || shares.length === 0) return { breakdown: null, hostCode: null, criticalPath: null };
        const breakdown = mergeBreakdowns(shares, run, wasPaused);
        return { breakdown, hostCode: splitHostCode(shares, run, breakdown), criticalPath: mergePaths(shares, run) };
      },
    };
  },
  sections: breakdownSection,
  *csv({ breakdown, hostCode, criticalPath }) {
    for (const [part, totalNs] of Object.entries(breakdown ?? {}))
      yield { section: "breakdown", name: part.replace(/Ns$/, ""), totalNs };
    for (const [part, totalNs] of Object.entries(hostCode ?? {}))
      yield { section: "host-code", name: part.replace(/Ns$/, ""), totalNs };
    for (const step of criticalPath?.steps ?? [])
      yield { section: "critical-path", ...step, process: criticalPath?.process };
  },
};

export const criticalPathTopic: Topic = { sections: criticalPathSection };
