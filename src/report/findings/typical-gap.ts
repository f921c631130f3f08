// Which of the gaps in which the device idled stands for the rest, and the calls on either side of it.

import { entryOf } from "../../math/arithmetic.js";
import type { HostSteps } from "../../model/host-steps.js";
import type { Example, Scene } from "./scene.js";

/** Releases and the setting of arguments have no stacks, so the nearest call that has one may be some steps away. */
const MOST_STEPS_AWAY = 64;

/** Own code before the step `step`, during which the device idled for `idleNs`. */
export interface Gap {
  step: number;
  startNs: number;
  idleNs: number;
}

function nearestStack(host: HostSteps, from: number, way: "previous" | "next"): number {
  for (let [step, left] = [from, MOST_STEPS_AWAY]; step >= 0 && left > 0; step = host[way].at(step), left--) {
    const stack = (way === "previous" && host.lastStack.at(step)) || host.stack.at(step);
    if (stack) return stack;
  }
  return 0;
}

/** Of the gaps between the two stacks that have the most idle time between them, the one at the middle of that time. */
export function typicalGap({ process: { host, commands }, work }: Scene, gaps: Gap[]): Example {
  // What follows the last enqueue is the program's exit, whose calls come from destructors.
  const lastEnqueueNs = work.reduce((latest, row) => Math.max(latest, commands.callStartNs.at(row)), 0);
  const beforeExit = gaps.filter(({ startNs }) => startNs < lastEnqueueNs);
  const groups = new Map<string, { stack: number; previousStack: number; idleNs: number; gaps: Gap[] }>();
  for (const gap of beforeExit.length > 0 ? beforeExit : gaps) {
    const previousStack = nearestStack(host, host.previous.at(gap.step), "previous");
    const stack = beforeExit.length > 0 ? nearestStack(host, gap.step, "next") : 0;
    const group = entryOf(groups, `${previousStack} ${stack}`, () => ({ stack, previousStack, idleNs: 0, gaps: [] }));
    group.idleNs += gap.idleNs;
    group.gaps.push(gap);
  }
  const { stack, previousStack, ...most } = [...groups.values()].reduce((a, b) => (b.idleNs > a.idleNs ? b : a));
  let leftNs = most.idleNs / 2;
  const [middle] = most.gaps
    .sort((a, b) => b.idleNs - a.idleNs)
    .filter(({ idleNs }) => {
      leftNs -= idleNs;
      return leftNs <= 0;
    });
  return { startNs: middle.startNs, stack, previousStack };
}
