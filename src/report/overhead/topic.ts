// What tracing itself added to a run. docs/performance.md has the measurements behind these costs.

import type { Overhead } from "../../analysis/estimate-rows.js";
import { sum } from "../../math/arithmetic.js";
import { Outcome } from "../../model/commands/table.js";
import type { ProcessModel } from "../../model/process.js";
import { ApiCode, CaptureFlag, type CommandTotals, commandKindOf, StageCode } from "../../model/vocabulary.js";
import type { CallSums } from "../../read/call-sums.js";

const CLOCK_READS_A_CALL = 2.8;
/** For traces that do not say. */
const USUAL_CLOCK_READ_NS = 15;
const TRACING_LAYER_NS = 130;
const STACK_NS = 500;
const ARGUMENTS_NS = 380;
const EVENT_NS = { nvidia: 9000, levelZero: 1500, other: 400 };
/** As in native/core/trace/sampling.c. */
const LONG_KERNEL_NS = 200_000;

function eventNs({ devices, names }: ProcessModel, id: number): number {
  const device = devices.get(id);
  if (device?.api === ApiCode.levelZero) return EVENT_NS.levelZero;
  return names.get(device?.platformName ?? 0)?.includes("NVIDIA") ? EVENT_NS.nvidia : EVENT_NS.other;
}

function costOfEvents(process: ProcessModel, ownTimings: number): Pick<Overhead, "eventsNs" | "avoidableNs"> {
  const { commands, times, totals } = process;
  const costs = new Map([...process.devices.keys()].map((id) => [id, eventNs(process, id)]));
  let [events, eventsNs, avoidableNs] = [0, 0, 0];
  const add = (count: number, device: number, functionId: number, meanNs: number): void => {
    const ns = count * (costs.get(device) ?? EVENT_NS.other);
    events += count;
    eventsNs += ns;
    if (meanNs < LONG_KERNEL_NS && commandKindOf(functionId) === "kernel") avoidableNs += ns;
  };
  for (let row = 0; row < commands.length; row++) {
    if (times.outcome[row] === Outcome.timed)
      add(1, commands.device[row], commands.functionId[row], times.stageNs(row, StageCode.running));
  }
  for (const { stages, device, functionId } of totals.commands.filter(({ queue }: CommandTotals) => !queue)) {
    const { count, total } = stages[StageCode.running];
    add(count, device, functionId, total / count);
  }
  // A program that times its own commands pays for their events anyway.
  const ours = Math.max(0, 1 - ownTimings / (events || 1));
  return { eventsNs: Math.round(eventsNs * ours), avoidableNs: Math.round(avoidableNs * ours) };
}

export class OverheadEstimate {
  private largest = { totalNs: 0, callsNs: 0, detailNs: 0, eventsNs: 0, avoidableNs: 0 };

  /** `sums` are those of this process alone. */
  addProcess(process: ProcessModel, sums: CallSums): void {
    const { header, totals, busiestThreadShare, lifetimeNs } = process;
    // Stacks and arguments are taken only for the timeline.
    const inTimeline = Math.max(0, 1 - sum(totals.calls, ({ calls }) => calls) / (sums.calls || 1));
    const stacksNs = header.options & CaptureFlag.stacks ? sums.callsWithSites * STACK_NS : 0;
    const argumentsNs = header.options & CaptureFlag.args ? sums.unpolledCalls * ARGUMENTS_NS : 0;
    const plainNs = sums.unpolledCalls * CLOCK_READS_A_CALL * (header.clockReadNs ?? USUAL_CLOCK_READ_NS);
    const allThreadsNs = plainNs + sums.levelZeroCalls * TRACING_LAYER_NS + (stacksNs + argumentsNs) * inTimeline;
    // That work is done between calls, and so cannot be more than the time there.
    const betweenNs = Math.max(0, lifetimeNs - (header.threads === 1 ? sums.apiNs : 0));
    const callsNs = Math.round(Math.min(allThreadsNs * busiestThreadShare, betweenNs));
    const detailNs = Math.round((callsNs * (stacksNs + argumentsNs) * inTimeline) / (allThreadsNs || 1));
    const events = costOfEvents(process, sums.ownTimings);
    const totalNs = callsNs + events.eventsNs;
    if (totalNs > this.largest.totalNs) this.largest = { totalNs, callsNs, detailNs, ...events };
  }

  finish(wallNs: number): Overhead {
    const totalNs = Math.min(this.largest.totalNs, wallNs);
    return { ...this.largest, totalNs, share: totalNs / (wallNs || 1) };
  }
}
