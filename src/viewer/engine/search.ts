// Finds slices by name, and by time.
import { type Contents, tableOfTrack } from "./contents.js";
import type { OpenIndex, Place, Placed } from "./open-index.js";
import { holds } from "./tables.js";

/** By style: whether its name, in any of its forms, or its flag holds the text. */
export function matchingStyles({ names, styles }: Contents, text: string): boolean[] {
  const wanted = text.trim().toLowerCase();
  const matches = names.map(({ label, full, stored }) => `${label}\n${full}\n${stored}`.toLowerCase().includes(wanted));
  return styles.map(({ name, flag }) => matches[name] || flag === wanted);
}

const searchedLanes = (open: OpenIndex) => open.lanesWhere(({ track }) => track in tableOfTrack);

export function countMatches(open: OpenIndex, { text }: { text: string }): number {
  const isWanted = matchingStyles(open.index.contents, text);
  let count = 0;
  for (const lane of searchedLanes(open)) for (const { sums } of open.lane(lane).pages) count += holds(sums, isWanted);
  return count;
}

/** Which match a slice is, from 1; 0 if it is none. */
export function matchNumber(open: OpenIndex, { text, slice }: { text: string; slice: Placed }): number {
  const isWanted = matchingStyles(open.index.contents, text);
  if (!isWanted[slice.style] || !searchedLanes(open).includes(slice.lane)) return 0;
  let number = 0;
  for (const lane of searchedLanes(open)) {
    for (const { startNs, endNs, sums, visit } of open.lane(lane).pages) {
      if (endNs < slice.startNs) number += holds(sums, isWanted);
      else if (startNs <= slice.startNs)
        visit((other) => {
          if (isWanted[other.style] && compare({ ...other, lane }, slice) <= 0) number++;
        });
    }
  }
  return number;
}

type Position = Place & { startNs: number };

const compare = (a: Position, b: Position) => a.startNs - b.startNs || a.lane - b.lane || a.ordinal - b.ordinal;

/** The match that follows a position or, with a `step` of -1, comes before it. It wraps around at the trace's ends. */
export function nextMatch(open: OpenIndex, request: { text: string; from: Position; step: 1 | -1 }): Placed | null {
  const { step } = request;
  const isWanted = matchingStyles(open.index.contents, request.text);
  const beyond = (from: Position): Placed | null => {
    let best: Placed | null = null;
    for (const lane of searchedLanes(open)) {
      const { pages } = open.lane(lane);
      for (const page of step > 0 ? pages : pages.toReversed()) {
        const [nearNs, farNs] = step > 0 ? [page.startNs, page.endNs] : [page.endNs, page.startNs];
        if (best && (nearNs - (best as Placed).startNs) * step > 0) break;
        if ((farNs - from.startNs) * step < 0 || !holds(page.sums, isWanted)) continue;
        page.visit(({ ordinal, startNs, endNs, style }) => {
          if (!isWanted[style]) return;
          const match = { lane, ordinal, startNs, endNs, style };
          if (compare(match, from) * step > 0 && (!best || compare(match, best) * step < 0)) best = match;
        });
      }
    }
    return best;
  };
  return beyond(request.from) ?? beyond({ lane: 0, ordinal: 0, startNs: -step * Number.MAX_SAFE_INTEGER });
}

/** The slice of a lane that holds a time, or else lies closest to it. */
export function nearest(open: OpenIndex, { lane, timeNs }: { lane: number; timeNs: number }): Placed | null {
  const slices = open.lane(lane);
  const begun = slices.leavesBegunBy(timeNs);
  let best: Placed | null = null;
  let leastNs = Number.POSITIVE_INFINITY;
  for (let leaf = Math.max(0, begun - 1); leaf <= Math.min(begun, slices.leafCount - 1); leaf++) {
    slices.visitLeaf(leaf, ({ ordinal, startNs, endNs, style }) => {
      const distanceNs = Math.max(startNs - timeNs, timeNs - endNs, 0);
      if (distanceNs < leastNs) [best, leastNs] = [{ lane, ordinal, startNs, endNs, style }, distanceNs];
    });
  }
  return best;
}

/** The first slice of these lanes that starts at a time, give or take rounding. */
export function startingAt(open: OpenIndex, lanes: number[], timeNs: number): Placed | null {
  let best: Placed | null = null;
  let leastNs = 2;
  for (const lane of lanes) {
    open.lane(lane).visitIn(timeNs - 1, timeNs + 1, ({ ordinal, startNs, endNs, style }) => {
      const distanceNs = Math.abs(startNs - timeNs);
      if (distanceNs < leastNs) [best, leastNs] = [{ lane, ordinal, startNs, endNs, style }, distanceNs];
    });
  }
  return best;
}
