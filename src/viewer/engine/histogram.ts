// How long the events of one name took: by length, and over time.
import { hasDuration, type Style, type TableName, tableOfTrack } from "./contents.js";
import { LEAF_SLICES, PAGE_LEAVES } from "./layout.js";
import type { OpenIndex, Place, ViewWindow } from "./open-index.js";
import { holds, isIn, sumLane } from "./tables.js";

export interface RowKey {
  table: TableName;
  name: number;
  device: number;
  /** -1 for all. */
  process?: number;
}

export interface Histogram {
  /** Each is as many times longer than the one before. `example` is its longest. */
  bins: { fromNs: number; toNs: number; count: number; example: Place | null }[];
  /** Equal stretches of the span. `example` is the longest event that began in each. */
  overTime: { count: number; totalNs: number; minNs: number; maxNs: number; example: Place | null }[];
  /** The span has too many events to go through. */
  isRefused: boolean;
  /** The events of that name that have no duration, and so no bin. */
  leftOut: number;
}

const BINS = 40;
const STRETCHES = 80;
const MOST_SCANNED = 8_000_000;

export function histogram(
  open: OpenIndex,
  { table, name, device, process = -1, ...span }: ViewWindow & RowKey,
): Histogram {
  // A failed call has a duration, and a failed command has none.
  const strictest = (style: Style) => (table === "commands" && style.flag ? "untimed" : "thread");
  const { styles } = open.index.contents;
  const isWanted = styles.map((style) => style.name === name && hasDuration(strictest(style), style));
  const lanes = open.lanesWhere(
    (entry) =>
      tableOfTrack[entry.track] === table && entry.device === device && (process < 0 || entry.process === process),
  );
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
  if (isRefused || mostNs < 0) return { bins: [], overTime: [], isRefused, leftOut };

  const count = Math.min(BINS, mostNs - leastNs + 1);
  const [low, width] = [Math.log1p(leastNs), (Math.log1p(mostNs) - Math.log1p(leastNs)) / count];
  const edge = (bin: number) => Math.round(Math.expm1(low + bin * width));
  const bins: Histogram["bins"] = Array.from({ length: count }, (_, bin) => {
    return { fromNs: edge(bin), toNs: edge(bin + 1), count: 0, example: null };
  });
  const longestNs = bins.map(() => -1);
  const overTime: Histogram["overTime"] = Array.from({ length: STRETCHES }, () => ({
    count: 0,
    totalNs: 0,
    minNs: mostNs,
    maxNs: 0,
    example: null,
  }));
  for (const { lane, page } of pages) {
    page.visit((slice) => {
      const { style, startNs, durationNs, ordinal } = slice;
      if (!isWanted[style] || !isIn(slice, span)) return;
      const share = Math.max(0, (startNs - span.fromNs) / (span.toNs - span.fromNs || 1));
      const stretch = overTime[Math.min(STRETCHES - 1, Math.floor(share * STRETCHES))];
      stretch.count++;
      stretch.totalNs += durationNs;
      stretch.minNs = Math.min(stretch.minNs, durationNs);
      if (durationNs >= stretch.maxNs) Object.assign(stretch, { maxNs: durationNs, example: { lane, ordinal } });
      const bin = Math.min(count - 1, Math.floor((Math.log1p(durationNs) - low) / width) || 0);
      bins[bin].count++;
      if (durationNs <= longestNs[bin]) return;
      longestNs[bin] = durationNs;
      bins[bin].example = { lane, ordinal };
    });
  }
  return { bins, overTime, isRefused, leftOut };
}
