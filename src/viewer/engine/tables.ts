// Exact sums over a span of time: whole pages by their stored sums, and only the pages at its ends slice by slice.

import { type Flag, hasDuration, type KernelEstimate, type Kind, type TableName, tableOfTrack } from "./contents.js";
import type { Lane } from "./lane.js";
import type { Slice } from "./layout.js";
import { Sum } from "./layout.js";
import type { OpenIndex, ViewWindow } from "./open-index.js";

/** Of the events that reach into the span. One without times counts where it was enqueued. */
export interface TableRow {
  name: number;
  kind: Kind;
  /** -1 except for commands. */
  device: number;
  /** -1 unless the table is split by process. */
  process: number;
  count: number;
  /** The next three are over these. */
  timed: number;
  totalNs: number;
  minNs: number;
  maxNs: number;
  /** The part of their time that lies inside the span. */
  insideNs: number;
  bytes: number;
  /** Of the commands that a range enqueued. */
  deviceNs: number;
  flags: Partial<Record<Flag, number>>;
  /** It is a kernel that --sample thinned out, and some of these launches have no times. */
  isSampled?: boolean;
  /** Only where the span has all of its launches. */
  estimate?: KernelEstimate;
}

export interface Tables extends Record<TableName, TableRow[]> {
  /** How long each device had a kernel or a transfer running, by its lane. */
  busy: { lane: number; ns: number }[];
}

type Add = (
  style: number,
  count: number,
  totalNs: number,
  insideNs: number,
  minNs: number,
  maxNs: number,
  value: number,
) => void;

/** A slice that only touches the span's edge is not in it, unless it has no length. */
export const isIn = ({ startNs, endNs }: Slice, { fromNs, toNs }: ViewWindow): boolean =>
  startNs === endNs ? startNs >= fromNs && startNs <= toNs : endNs > fromNs && startNs < toNs;

export function sumLane(lane: Lane, { fromNs, toNs }: ViewWindow, add: Add): void {
  for (const { startNs, endNs, sums, visit } of lane.pages) {
    if (startNs >= fromNs && endNs <= toNs) {
      for (let at = 0; at < sums.length; at += Sum.size) {
        const of = (field: number) => sums[at + field];
        add(
          of(Sum.style),
          of(Sum.count),
          of(Sum.totalNs),
          of(Sum.totalNs),
          of(Sum.minNs),
          of(Sum.maxNs),
          of(Sum.value),
        );
      }
    } else if (endNs >= fromNs && startNs <= toNs) {
      visit((slice) => {
        if (!isIn(slice, { fromNs, toNs })) return;
        const { style, startNs, endNs, durationNs, value } = slice;
        // A command's duration is by the device's clock, and so can differ from its slice's length.
        const share = endNs > startNs ? (Math.min(endNs, toNs) - Math.max(startNs, fromNs)) / (endNs - startNs) : 1;
        add(style, 1, durationNs, Math.round(durationNs * share), durationNs, durationNs, value);
      });
    }
  }
}

export function tables(open: OpenIndex, span: ViewWindow & { byProcess?: boolean }): Tables {
  const { styles } = open.index.contents;
  const result: Tables = { commands: [], calls: [], ranges: [], busy: [] };
  const rows = new Map<string, TableRow>();
  for (const [id, { track, device, ...lane }] of open.index.lanes.entries()) {
    const process = span.byProcess ? lane.process : -1;
    if (track === "busy") {
      const busy = { lane: id, ns: 0 };
      sumLane(open.lane(id), span, (_style, _count, _totalNs, insideNs) => {
        busy.ns += insideNs;
      });
      result.busy.push(busy);
    }
    const table = tableOfTrack[track];
    if (!table) continue;
    const rowsByStyle: TableRow[] = [];
    const rowFor = (style: number): TableRow => {
      const { name, kind } = styles[style];
      const key = `${table} ${name} ${device} ${process}`;
      const sums = { count: 0, timed: 0, totalNs: 0, minNs: 0, maxNs: 0, insideNs: 0, bytes: 0, deviceNs: 0 };
      const row = rows.get(key) ?? { name, kind, device, process, ...sums, flags: {} };
      if (!rows.has(key)) result[table].push(row);
      rows.set(key, row);
      rowsByStyle[style] = row;
      return row;
    };
    sumLane(open.lane(id), span, (style, count, totalNs, insideNs, minNs, maxNs, value) => {
      const row = rowsByStyle[style] ?? rowFor(style);
      const { flag } = styles[style];
      row.count += count;
      if (flag) row.flags[flag] = (row.flags[flag] ?? 0) + count;
      if (table === "commands") row.bytes += value;
      if (table === "ranges") row.deviceNs += value;
      if (!hasDuration(track, styles[style])) return;
      row.minNs = row.timed ? Math.min(row.minNs, minNs) : minNs;
      row.maxNs = Math.max(row.maxNs, maxNs);
      row.timed += count;
      row.totalNs += totalNs;
      row.insideNs += insideNs;
    });
  }
  const estimates = new Map(
    open.index.contents.estimates.map((estimate) => [`${estimate.name} ${estimate.device}`, estimate]),
  );
  for (const row of result.commands) {
    const estimate = row.flags.untimed ? estimates.get(`${row.name} ${row.device}`) : undefined;
    if (estimate) row.isSampled = true;
    if (row.count === estimate?.count) row.estimate = estimate;
  }
  return result;
}

/** How many slices of the wanted styles a page's sums tell of. */
export function holds(sums: Float64Array, isWanted: boolean[]): number {
  let count = 0;
  for (let at = 0; at < sums.length; at += Sum.size) if (isWanted[sums[at + Sum.style]]) count += sums[at + Sum.count];
  return count;
}
