import { median } from "../../math/arithmetic.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import type { ProcessPart } from "../../read/part.js";
import type { ProcessRow, RankSpread, Spread } from "./rows.js";

export interface ProcessActivity {
  row: Pick<ProcessRow, "rank" | "host" | "apiNs" | "deviceNs" | "estimate">;
  /** Its first and last call, from the trace's start. */
  fromNs: number;
  toNs: number;
}

export function activityOf(part: ProcessPart): ProcessActivity {
  const { host, header, coverage, originNs, rank, hostName } = part.process;
  const { during, cut } = part;
  const work = part.workSums();
  const row = { rank, host: hostName, apiNs: part.calls.apiNs, deviceNs: work.totalNs, ...work.estimateField() };
  const hasCalls = Number.isFinite(host.firstCallNs);
  let [fromNs, toNs] = [
    hasCalls ? host.firstCallNs : 0,
    hasCalls && coverage.hasWholeTimeline ? host.lastCallNs : header.latestNs,
  ];
  if (cut) [fromNs, toNs] = during.length > 0 ? [during.starts.at(0), during.ends.at(during.length - 1)] : [0, 0];
  return { row, fromNs: originNs + fromNs, toNs: originNs + toNs };
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  return { min: sorted[0], median: Math.round(median(sorted)), max: sorted[sorted.length - 1] };
}

export function rankSpread(processes: ProcessActivity[]): RankSpread | null {
  const ranks = new Map<number, { host: string; fromNs: number; toNs: number; apiNs: number; deviceNs: number }>();
  for (const { row, fromNs, toNs } of processes) {
    if (row.rank === null) continue;
    const sums = ranks.get(row.rank) ?? { host: row.host, fromNs, toNs, apiNs: 0, deviceNs: 0 };
    ranks.set(row.rank, {
      host: sums.host,
      fromNs: Math.min(sums.fromNs, fromNs),
      toNs: Math.max(sums.toNs, toNs),
      apiNs: sums.apiNs + row.apiNs,
      deviceNs: sums.deviceNs + wholeNs(row, row.deviceNs),
    });
  }
  if (ranks.size < 2) return null;
  const rows = [...ranks].map(([rank, { host, fromNs, toNs, apiNs, deviceNs }]) => {
    return { rank, host, activeNs: Math.round(toNs - fromNs), apiNs, deviceNs };
  });
  const slowest = rows.reduce((a, b) => ((b.deviceNs - a.deviceNs || b.apiNs - a.apiNs) > 0 ? b : a));
  return {
    rows,
    deviceNs: spreadOf(rows.map((row) => row.deviceNs)),
    ...(processes.some(({ row }) => row.estimate) && { isEstimate: true }),
    apiNs: spreadOf(rows.map((row) => row.apiNs)),
    activeNs: spreadOf(rows.map((row) => row.activeNs)),
    slowest: slowest.rank,
  };
}
