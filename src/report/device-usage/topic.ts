import { rowsBy, rowsWhere } from "../../math/rows.js";
import { Role } from "../../model/function-roles.js";
import type { Timeline } from "../../model/graph/graph.js";
import { functionName } from "../../model/vocabulary.js";
import { pausedTime } from "../breakdown/between-processes.js";
import type { DeviceUsageRow, IdleGap } from "../report.js";

const GAPS_KEPT = 5;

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

function longestGaps({ process }: Timeline, rows: Uint32Array): Gap[] {
  const { startNs, endNs } = process.times;
  const gaps: Gap[] = [];
  let after = -1;
  let busyUntilNs = process.firstCallNs;
  for (const row of rowsBy(rows, startNs)) {
    if (startNs[row] - busyUntilNs > (gaps[GAPS_KEPT - 1]?.durationNs ?? 0)) {
      // During a pause the device may well have been busy.
      for (const [fromNs, toNs] of process.ranges.recordedParts(busyUntilNs, startNs[row]))
        keepLongest(gaps, { startNs: fromNs, durationNs: toNs - fromNs, after, before: row });
    }
    if (endNs[row] >= busyUntilNs) [after, busyUntilNs] = [row, endNs[row]];
  }
  return gaps;
}

function hostDuring(timeline: Timeline, { startNs, durationNs }: Gap): Pick<IdleGap, "hostFunction" | "hostNs"> {
  const { spans } = timeline.host;
  const endNs = startNs + durationNs;
  const inside = spans.where(
    (role, span) =>
      spans.startNs[span] < endNs && spans.endNs[span] > startNs && (role !== Role.poll || timeline.isSpinning(span)),
  );
  const coveredBy = (some: number[]): number => timeline.timeIn(some).covered(startNs, endNs);
  let most = { hostFunction: null as string | null, hostNs: Math.round(durationNs - coveredBy(inside)) };
  for (const id of new Set(inside.map((span) => spans.functionId[span]))) {
    const hostNs = Math.round(coveredBy(inside.filter((span) => spans.functionId[span] === id)));
    if (hostNs > most.hostNs) most = { hostFunction: functionName(id), hostNs };
  }
  return most;
}

export class DeviceUsage {
  private readonly byDevice = new Map<number, Omit<DeviceUsageRow, "utilisation"> & { lifetimeNs: number }>();

  add(timeline: Timeline, process: number, originNs: number, deviceIndexOf: (id: number) => number): void {
    const ids = timeline.process.commands.device;
    const used = new Set<number>();
    for (const row of timeline.work) used.add(ids[row]);
    for (const id of used) {
      const rows = used.size === 1 ? timeline.work : rowsWhere(timeline.work, (row) => ids[row] === id);
      const [kernels, transfers] = used.size === 1 ? [timeline.kernels, timeline.transfers] : timeline.occupancy(rows);
      const device = deviceIndexOf(id);
      const empty = { device, busyNs: 0, kernelsNs: 0, transfersNs: 0, overlapNs: 0, idleGaps: [], lifetimeNs: 0 };
      const usage = this.byDevice.get(device) ?? empty;
      this.byDevice.set(device, usage);
      const busy = kernels.union(transfers);
      const busyNs = busy.total;
      usage.busyNs += Math.round(busyNs);
      usage.kernelsNs += Math.round(kernels.total);
      usage.transfersNs += Math.round(transfers.total);
      usage.overlapNs += Math.round(Math.max(0, kernels.total + transfers.total - busyNs));
      usage.lifetimeNs += timeline.lifetimeNs - (busy.union(pausedTime(timeline.process)).total - busyNs);
      for (const gap of longestGaps(timeline, rows)) {
        keepLongest(usage.idleGaps, {
          process,
          startNs: Math.round(originNs + gap.startNs),
          durationNs: Math.round(gap.durationNs),
          after: gap.after < 0 ? null : timeline.nameOf(gap.after),
          before: timeline.nameOf(gap.before),
          ...hostDuring(timeline, gap),
        });
      }
    }
  }

  rows(): DeviceUsageRow[] {
    return [...this.byDevice.values()]
      .map(({ lifetimeNs, ...usage }) => ({ ...usage, utilisation: Math.min(1, usage.busyNs / (lifetimeNs || 1)) }))
      .sort((a, b) => b.busyNs - a.busyNs);
  }
}
