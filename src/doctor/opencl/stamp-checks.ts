// Whether the five stamps of a command, or of a command buffer's replay, make sense.
import { closestRun, describeDuration, shareOfHostTime } from "../clock.js";
import { fail, type Outcome, pass, skip, warn, worst } from "../diagnosis.js";
import { hostDurationNs } from "../probe/protocol.js";
import {
  COMPLETE,
  END,
  isTime,
  type OpenclSteps,
  type Replays,
  runningNs,
  START,
  type Stamps,
  stampNames,
  statusName,
} from "./observations.js";

/** Fails when START to END is lost, and warns when only another stage is. */
export function judgeStamps(all: Stamps, hasComplete: boolean): Outcome {
  const stamps = hasComplete ? all : all.slice(0, COMPLETE);
  if (stamps.every((stamp) => stamp === 0n)) return fail("all stamps are zero");
  const faults = [];
  let latest: { name: string; stamp: bigint } | undefined;
  for (const [stage, stamp] of stamps.entries()) {
    const name = stampNames[stage];
    if (typeof stamp === "number") faults.push(`${name} gives ${statusName(stamp)}`);
    else if (!isTime(stamp)) faults.push(`${name} is ${stamp === 0n ? "zero" : "all ones"}`);
    else {
      if (latest && stamp < latest.stamp) faults.push(`${name} is before ${latest.name}`);
      latest = { name, stamp };
    }
  }
  if (faults.length === 0) return pass(stampNames.slice(0, stamps.length).join(" ≤ "));
  const hasDuration = isTime(stamps[START]) && isTime(stamps[END]) && stamps[START] <= stamps[END];
  return (hasDuration ? warn : fail)(faults.join(", "));
}

export const atMostWarning = (outcome: Outcome) => (outcome.status === "fail" ? warn(outcome.detail) : outcome);

export function judgeOrder(runs: OpenclSteps["order-kernel"], hasComplete: boolean): Outcome {
  const [first, second] = runs.map(({ stamps }) => stamps.filter((stamp) => typeof stamp === "bigint"));
  if (first.some(isTime) && first.join() === second.join())
    return fail(`the stamps are constants: ${first.join(", ")}`);
  return worst(
    runs.map(({ outOfOrder, stamps }) => {
      const { status, detail } = judgeStamps(stamps, hasComplete);
      return { status, detail: outOfOrder ? `on an out-of-order queue, ${detail}` : detail };
    }),
  );
}

export function judgeMarker({ kernel, marker }: OpenclSteps["marker-after-work"]): Outcome {
  const [kernelEnd, markerEnd] = [kernel[END], marker[END]];
  if (!isTime(kernelEnd) || !isTime(markerEnd) || kernel.join() === marker.join()) {
    return skip("the kernel or the marker has no END of its own");
  }
  if (markerEnd >= kernelEnd) return pass("a marker ends after the kernel before it");
  return warn(`a marker ends ${kernelEnd - markerEnd} ns before the kernel before it; times from markers are doubtful`);
}

export function judgeReplays(attempts: Replays[]): Outcome {
  const events = attempts.flatMap((attempt) => attempt.events);
  const unfinished = events.find(({ status }) => status !== 0);
  if (unfinished) return warn(`a replay's event has status ${unfinished.status} after its wait`);
  const order = worst(events.map(({ stamps }) => judgeStamps(stamps, true)));
  if (order.status === "fail") return atMostWarning(order);

  const closest = closestRun(
    attempts.map((attempt) => ({
      hostNs: hostDurationNs(attempt),
      // The shorter replay stands for both, so that one cannot hide behind the other.
      deviceNs: Math.min(...attempt.events.map(({ stamps }) => runningNs(stamps))) * attempt.events.length,
    })),
  );
  const covers = shareOfHostTime(closest) >= 0.5;
  const state = order.status === "pass" ? "complete, ordered and non-zero" : `complete, but ${order.detail}`;
  const detail = `${state}; START to END ${covers ? "covers" : "does not cover"} the work (${describeDuration(closest)})`;
  return (covers && order.status === "pass" ? pass : warn)(detail);
}
