// What to draw of some lanes: each slice that is wide enough to see, and the others merged. It costs pixels, not events.
import type { Style } from "./contents.js";
import type { Lane } from "./lane.js";
import { Leaf, weightOf } from "./layout.js";
import type { OpenIndex, ViewWindow } from "./open-index.js";

/** Positions in the row of one thing to draw. The last three are of the heaviest slice in it. */
export const Item = { startNs: 0, endNs: 1, count: 2, busyNs: 3, weight: 4, style: 5, ordinal: 6, size: 7 };

const MOST_CELLS = 16_384;

type ItemFields = [number, number, number, number, number, number, number];

class Items {
  readonly numbers: number[] = [];
  /** The cell that the latest item starts in, if it is narrow enough to take others. */
  private openCell = Number.NaN;

  constructor(private readonly cellNs: number) {}

  /** `cell` is NaN for a slice that is wide enough to stand alone. */
  add(
    cell: number,
    startNs: number,
    endNs: number,
    count: number,
    busyNs: number,
    weight: number,
    style: number,
    ordinal: number,
  ): void {
    const { numbers } = this;
    const at = numbers.length - Item.size;
    const overlaps = at >= 0 && startNs < numbers[at + Item.endNs] - 1;
    if (cell !== this.openCell && !overlaps) {
      numbers.push(startNs, endNs, count, busyNs, weight, style, ordinal);
      this.openCell = cell;
      return;
    }
    numbers[at + Item.startNs] = Math.min(numbers[at + Item.startNs], startNs);
    numbers[at + Item.endNs] = Math.max(numbers[at + Item.endNs], endNs);
    numbers[at + Item.count] += count;
    numbers[at + Item.busyNs] += busyNs;
    if (weight > numbers[at + Item.weight]) numbers.splice(at + Item.weight, 3, weight, style, ordinal);
  }

  /** On a lane that takes what finds no room, a slice can reach back over several items. */
  absorbEarlier(): void {
    const { numbers } = this;
    for (let at = numbers.length - Item.size; at > 0; at -= Item.size) {
      if (numbers[at + Item.startNs] >= numbers[at - Item.size + Item.endNs] - 1) return;
      this.add(Number.NaN, ...(numbers.splice(at) as ItemFields));
    }
  }

  cellOf(startNs: number, endNs: number): number {
    return endNs - startNs < this.cellNs ? Math.floor(startNs / this.cellNs) : Number.NaN;
  }
}

function itemsOf(lane: Lane, styles: Style[], { fromNs, toNs }: ViewWindow, cellNs: number): number[] {
  const items = new Items(cellNs);
  const isLevel = lane.entry.track === "memory";
  const cellOfLeaf = (leaf: number) => items.cellOf(lane.of(leaf, Leaf.startNs), lane.of(leaf, Leaf.endNs));
  const [first, end] = lane.leavesIn(fromNs, toNs);
  for (let leaf = first; leaf < end; ) {
    const cell = cellOfLeaf(leaf);
    if (Number.isNaN(cell)) {
      lane.visitLeaf(leaf++, ({ startNs, endNs, style, value, ordinal }) => {
        if (endNs < fromNs || startNs > toNs) return;
        const weight = weightOf(endNs - startNs, value, isLevel, styles[style].flag === "failed");
        items.add(items.cellOf(startNs, endNs), startNs, endNs, 1, endNs - startNs, weight, style, ordinal);
        items.absorbEarlier();
      });
      continue;
    }
    // Of the leaves that start in one cell, only the last can reach far beyond it.
    const after = Math.max(leaf + 1, Math.min(end, lane.leavesBegunBy((cell + 1) * cellNs) - 1));
    const { top, startNs, endNs, count, busyNs } = lane.summary(leaf, after);
    const [weight, style, ordinal] = [lane.of(top, Leaf.weight), lane.of(top, Leaf.style), lane.of(top, Leaf.top)];
    items.add(cell, startNs, endNs, count, busyNs, weight, style, ordinal);
    items.absorbEarlier();
    leaf = after;
  }
  return items.numbers;
}

/** For each lane in turn: how many numbers follow, then its items in order of time. It has at most `cells` cells. */
export function picture(open: OpenIndex, request: ViewWindow & { lanes: number[]; cells: number }): Float64Array {
  const wantedNs = (request.toNs - request.fromNs) / Math.min(request.cells, MOST_CELLS);
  if (!(wantedNs > 0)) throw new RangeError("the picture is empty");
  // Cells that stay put while the view moves keep it from shimmering.
  const cellNs = 2 ** Math.ceil(Math.log2(wantedNs));
  const lanes = request.lanes.map((id) => itemsOf(open.lane(id), open.index.contents.styles, request, cellNs));
  const all = new Float64Array(lanes.reduce((length, items) => length + 1 + items.length, 0));
  let at = 0;
  for (const items of lanes) {
    all[at] = items.length;
    all.set(items, at + 1);
    at += 1 + items.length;
  }
  return all;
}

export function splitPicture(all: Float64Array): Float64Array[] {
  const lanes: Float64Array[] = [];
  for (let at = 0; at < all.length; at += 1 + all[at]) lanes.push(all.subarray(at + 1, at + 1 + all[at]));
  return lanes;
}
