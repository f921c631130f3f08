// How busy was each device, and when was it idle longest?

import { entryOf, groupBy, largestFirst } from "../../math/arithmetic.js";
import { Intervals } from "../../math/intervals.js";
import { groupRows, rowsBy, rowsWhere } from "../../math/rows.js";
import type { Graph } from "../../model/graph/graph.js";
import { functionName, Role } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import type { DeviceUsageFields, DeviceUsageRow, IdleGap } from "./rows.js";
import { usageSections } from "./section.js";

const GAPS_KEPT = 5;

/** `after` and `before` are rows; the first is -1 before any work. */
interface Gap {
  startNs: number;
  durationNs: number;
  after: number;
  before: number;
}

function keepLongest<Item extends { durationNs: number }>(kept: Item[], item: Item): void {
  kept.push(item);
  kept.sort((a, b) => b.durationNs - a.durationNs).splice(GAPS_KEPT);
}

function longestGaps(part: ProcessPart, rows: Uint32Array): Gap[] {
  const [{ during }, { process }] = [part, part.graph()];
  const { startNs, endNs } = process.times;
  const gaps: Gap[] = [];
  const byStart = rowsBy(rows, startNs);
  let [after, busyUntilNs, shortestKeptNs] = [-1, process.host.firstCallNs, 0];
  for (let position = 0; position < byStart.length; position++) {
    const row = byStart[position];
    if (startNs.at(row) - busyUntilNs > shortestKeptNs) {
      // During a pause the device may well have been busy.
      for (const chosen of during.inside(busyUntilNs, startNs.at(row))) {
        for (const [fromNs, toNs] of process.coverage.paused.outside(...chosen))
          keepLongest(gaps, { startNs: fromNs, durationNs: toNs - fromNs, after, before: row });
      }
      shortestKeptNs = gaps[GAPS_KEPT - 1]?.durationNs ?? 0;
    }
    if (endNs.at(row) < busyUntilNs) continue;
    after = row;
    busyUntilNs = endNs.at(row);
  }
  return gaps;
}

function hostDuring(graph: Graph, { startNs, durationNs }: Gap): Pick<IdleGap, "hostFunction" | "hostNs"> {
  const { host } = graph.process;
  const endNs = startNs + durationNs;
  const inside: number[] = [];
  // A thread's first step that ends after the gap is its last that can reach into it.
  const unfinished = new Set(graph.orders.threads);
  for (
    let position = graph.orders.stepsEndedBy(startNs);
    position < graph.orders.steps && unfinished.size > 0;
    position++
  ) {
    const step = graph.orders.stepAt(position);
    const isCall = host.role(step) === Role.poll ? host.isSpinning(step) : host.role(step) !== Role.run;
    if (isCall && host.durationNs(step) > 0 && host.startNs.at(step) < endNs) inside.push(step);
    if (host.endNs.at(step) >= endNs && host.callbacks.around.at(step) < 0) unfinished.delete(host.tid.at(step));
  }
  const coveredBy = (steps: number[]): number => graph.timeInSteps(steps).covered(startNs, endNs);
  let most = { hostFunction: null as string | null, hostNs: durationNs - coveredBy(inside) };
  for (const steps of groupBy(inside, (step) => host.functionId(step))) {
    const hostNs = coveredBy(steps);
    const hostFunction = host.role(steps[0]) === Role.profiler ? "queuescope" : functionName(host.functionId(steps[0]));
    if (hostNs > most.hostNs) most = { hostFunction, hostNs };
  }
  return most;
}

type Usage = Omit<DeviceUsageRow, "utilisation"> & { recordedNs: number };

function addUsage(usage: Usage, part: ProcessPart, rows: Uint32Array, position: number): void {
  const [graph, { during, process }] = [part.graph(), part];
  const { commands, coverage, originNs } = process;
  const isAll = rows === graph.orders.work;
  const busy = isAll ? graph.busy : graph.timeRunning(rows);
  const kernels = isAll ? graph.kernels : graph.timeRunning(rowsWhere(rows, (row) => !graph.isTransfer(row)));
  const transfers =
    kernels === busy ? new Intervals() : graph.timeRunning(rowsWhere(rows, (row) => graph.isTransfer(row)));
  const [busyNs, kernelsNs, transfersNs, unidleNs] = [busy, kernels, transfers, busy.union(coverage.paused)].map(
    (time) => (part.cut ? time.overlap(during) : time.total),
  );
  usage.busyNs += busyNs;
  usage.kernelsNs += kernelsNs;
  usage.transfersNs += transfersNs;
  usage.overlapNs += kernelsNs + transfersNs - busyNs;
  usage.recordedNs += during.total - (unidleNs - busyNs);
  for (const gap of longestGaps(part, rows)) {
    const after = gap.after < 0 ? null : commands.operation(gap.after).name;
    const place = { process: position, startNs: originNs + gap.startNs, durationNs: gap.durationNs };
    keepLongest(usage.idleGaps, {
      ...place,
      after,
      before: commands.operation(gap.before).name,
      ...hostDuring(graph, gap),
    });
  }
}

export const deviceUsageTopic: Topic<DeviceUsageFields> = {
  measure({ devices }) {
    const byDevice = new Map<number, Usage>();
    let isExplained = true;
    return {
      add(part, position) {
        const { orders, obstacle, process } = part.graph();
        isExplained &&= !obstacle;
        if (!isExplained || orders.work.length === 0) return;
        const deviceOf = (row: number): number => process.commands.operation(row).device;
        for (const rows of process.clocks.size > 1 ? groupRows(orders.work, deviceOf).values() : [orders.work]) {
          const device = devices.indexOf(process, deviceOf(rows[0]));
          const none = () => ({
            device,
            busyNs: 0,
            kernelsNs: 0,
            transfersNs: 0,
            overlapNs: 0,
            idleGaps: [],
            recordedNs: 0,
          });
          addUsage(entryOf(byDevice, device, none), part, rows, position);
        }
      },
      finish() {
        const rows = [...byDevice.values()].map(({ recordedNs, ...usage }) => ({
          ...usage,
          utilisation: Math.min(1, usage.busyNs / (recordedNs || 1)),
        }));
        return { deviceUsage: isExplained ? largestFirst(rows, (row) => row.busyNs) : [] };
      },
    };
  },
  sections: usageSections,
  *csv({ deviceUsage }) {
    for (const row of deviceUsage) {
      yield { section: "device-usage", ...row, totalNs: row.busyNs, share: row.utilisation };
      for (const gap of row.idleGaps) {
        yield {
          section: "idle-gap",
          ...gap,
          device: row.device,
          sinceStartNs: gap.startNs,
          totalNs: gap.durationNs,
          name: gap.before,
        };
      }
    }
  },
};
