// Exact sums over a span of time: whole pages by their stored sums, and only the pages at its ends slice by slice.
import {
  type Flag,
  hasDuration,
  type KernelEstimate,
  type Kind,
  type Style,
  type TableName,
  tableOfTrack,
} from "./contents.js";
import type { Lane } from "./lane.js";
import { LEAF_SLICES, PAGE_LEAVES, Sum } from "./layout.js";
import type { OpenIndex, Place, ViewWindow } from "./open-index.js";

/** Events that overlap the span count whole. One without times counts where it was enqueued. */
export interface TableRow {
  name: number;
  kind: Kind;
  /** -1 except for commands. */
  device: number;
  count: number;
  /** The next three are over these. */
  timed: number;
  totalNs: number;
  minNs: number;
  maxNs: number;
  /** The part of their time that lies inside the span. */
  insideNs: number;
  bytes: number;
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

function sumLane(lane: Lane, { fromNs, toNs }: ViewWindow, add: Add): void {
  for (const { startNs, endNs, sums, visit } of lane.pages) {
    if (startNs >= fromNs && endNs <= toNs) {
      for (let at = 0; at < sums.length; at += Sum.size) {
        const of = (field: number) => sums[at + field];
        add(of(Sum.style), of(Sum.count), of(Sum.totalNs), of(Sum.spanNs), of(Sum.minNs), of(Sum.maxNs), of(Sum.value));
      }
    } else if (endNs >= fromNs && startNs <= toNs) {
      visit((slice) => {
        const insideNs = Math.min(slice.endNs, toNs) - Math.max(slice.startNs, fromNs);
        if (insideNs >= 0)
          add(slice.style, 1, slice.durationNs, insideNs, slice.durationNs, slice.durationNs, slice.value);
      });
    }
  }
}

export function tables(open: OpenIndex, span: ViewWindow): Tables {
  const { styles } = open.index.contents;
  const result: Tables = { commands: [], calls: [], ranges: [], busy: [] };
  const rows = new Map<string, TableRow>();
  for (const [id, { track, device }] of open.index.lanes.entries()) {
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
      const key = `${table} ${name} ${device}`;
      const sums = { count: 0, timed: 0, totalNs: 0, minNs: 0, maxNs: 0, insideNs: 0, bytes: 0 };
      const row = rows.get(key) ?? { name, kind, device, ...sums, flags: {} };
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
      if (!hasDuration(track, styles[style])) return;
      row.minNs = row.timed ? Math.min(row.minNs, minNs) : minNs;
      row.maxNs = Math.max(row.maxNs, maxNs);
      row.timed += count;
      row.totalNs += totalNs;
      row.insideNs += insideNs;
    });
  }
  for (const estimate of open.index.contents.estimates) {
    const row = rows.get(`commands ${estimate.name} ${estimate.device}`);
    if (!row?.flags.untimed) continue;
    row.isSampled = true;
    if (row.count === estimate.count) row.estimate = estimate;
  }
  return result;
}

export interface RowKey {
  table: TableName;
  name: number;
  device: number;
}

export interface Histogram {
  /** Each is as many times longer than the one before. `example` is its longest. */
  bins: { fromNs: number; toNs: number; count: number; example: Place | null }[];
  /** The span has too many events to go through. */
  isRefused: boolean;
  /** The events of that name that have no duration, and so no bin. */
  leftOut: number;
}

const BINS = 40;
const MOST_SCANNED = 8_000_000;

export function histogram(open: OpenIndex, { table, name, device, ...span }: ViewWindow & RowKey): Histogram {
  // A failed call has a duration, and a failed command has none.
  const strictest = (style: Style) => (table === "commands" && style.flag ? "untimed" : "thread");
  const { styles } = open.index.contents;
  const isWanted = styles.map((style) => style.name === name && hasDuration(strictest(style), style));
  const lanes = open.lanesWhere((entry) => tableOfTrack[entry.track] === table && entry.device === device);
  let [leastNs, mostNs, leftOut] = [Number.POSITIVE_INFINITY, -1, 0];
  for (const lane of lanes) {
    sumLane(open.lane(lane), span, (style, count, _totalNs, _insideNs, minNs, maxNs) => {
      if (isWanted[style]) [leastNs, mostNs] = [Math.min(leastNs, minNs), Math.max(mostNs, maxNs)];
      else if (styles[style].name === name) leftOut += count;
    });
  }
  const pages = lanes.flatMap((lane) =>
    open
      .lane(lane)
      .pages.filter((page) => page.endNs >= span.fromNs && page.startNs <= span.toNs && holds(page.sums, isWanted))
      .map((page) => ({ lane, page })),
  );
  const isRefused = pages.length * PAGE_LEAVES * LEAF_SLICES > MOST_SCANNED + lanes.length * PAGE_LEAVES * LEAF_SLICES;
  if (isRefused || mostNs < 0) return { bins: [], isRefused, leftOut };

  const count = Math.min(BINS, mostNs - leastNs + 1);
  const [low, width] = [Math.log1p(leastNs), (Math.log1p(mostNs) - Math.log1p(leastNs)) / count];
  const edge = (bin: number) => Math.round(Math.expm1(low + bin * width));
  const bins: Histogram["bins"] = Array.from({ length: count }, (_, bin) => {
    return { fromNs: edge(bin), toNs: edge(bin + 1), count: 0, example: null };
  });
  const longestNs = bins.map(() => -1);
  for (const { lane, page } of pages) {
    page.visit(({ style, startNs, endNs, durationNs, ordinal }) => {
      if (!isWanted[style] || endNs < span.fromNs || startNs > span.toNs) return;
      const bin = Math.min(count - 1, Math.floor((Math.log1p(durationNs) - low) / width) || 0);
      bins[bin].count++;
      if (durationNs <= longestNs[bin]) return;
      longestNs[bin] = durationNs;
      bins[bin].example = { lane, ordinal };
    });
  }
  return { bins, isRefused, leftOut };
}

/** How many slices of the wanted styles a page's sums tell of. */
export function holds(sums: Float64Array, isWanted: boolean[]): number {
  let count = 0;
  for (let at = 0; at < sums.length; at += Sum.size) if (isWanted[sums[at + Sum.style]]) count += sums[at + Sum.count];
  return count;
}
