// Reads one lane. Its slices are mostly in order and apart, which makes queries quick, but no answer depends on that.
import { countAtMost } from "../../math/rows.js";
import type { LaneEntry, Store } from "./contents.js";
import { LEAF_SLICES, Leaf, NumberReader, PAGE_LEAVES, readFloats, type Slice, Sum } from "./layout.js";

/** The slice is reused, so a visitor must copy what it keeps. */
export type Visit = (slice: Slice) => void;

export interface Page {
  startNs: number;
  endNs: number;
  /** Rows laid out as `Sum`. */
  sums: Float64Array;
  visit(visit: Visit): void;
}

export class Lane {
  readonly leafCount: number;
  private readonly leaves: Float64Array;
  /** By leaf: the earliest start from it on, the latest end up to it, and the busy time before it. */
  private readonly earliestNs: Float64Array;
  private readonly latestNs: Float64Array;
  private readonly busyBeforeNs: Float64Array;
  /** A binary tree in which each node is the heaviest leaf below it. */
  private readonly heaviest: Uint32Array;
  private allPages?: Page[];

  constructor(
    private readonly store: Store,
    readonly entry: LaneEntry,
  ) {
    this.leaves = readFloats(store, entry.leaves);
    const count = this.leaves.length / Leaf.size;
    this.leafCount = count;
    this.earliestNs = new Float64Array(count);
    this.latestNs = new Float64Array(count);
    this.busyBeforeNs = new Float64Array(count + 1);
    this.heaviest = new Uint32Array(count * 2);
    for (let leaf = 0, latestNs = 0; leaf < count; leaf++) {
      latestNs = Math.max(latestNs, this.of(leaf, Leaf.endNs));
      this.latestNs[leaf] = latestNs;
      this.busyBeforeNs[leaf + 1] = this.busyBeforeNs[leaf] + this.of(leaf, Leaf.busyNs);
      this.heaviest[count + leaf] = leaf;
    }
    for (let leaf = count - 1, earliestNs = Number.POSITIVE_INFINITY; leaf >= 0; leaf--) {
      earliestNs = Math.min(earliestNs, this.of(leaf, Leaf.startNs));
      this.earliestNs[leaf] = earliestNs;
      if (leaf > 0) this.heaviest[leaf] = this.heavier(this.heaviest[2 * leaf], this.heaviest[2 * leaf + 1]);
    }
  }

  of(leaf: number, field: number): number {
    return this.leaves[leaf * Leaf.size + field];
  }

  /** How many leaves there are before the first from which all slices start after `timeNs`. */
  leavesBegunBy(timeNs: number): number {
    return countAtMost(this.leafCount, (leaf) => this.earliestNs[leaf], timeNs);
  }

  /** The leaves that can hold a slice that overlaps these times. */
  leavesIn(fromNs: number, toNs: number): [first: number, end: number] {
    const over = countAtMost(this.leafCount, (leaf) => this.latestNs[leaf], Math.ceil(fromNs) - 1);
    return [over, this.leavesBegunBy(toNs)];
  }

  /** Sums up the leaves from `first` to before `end`. */
  summary(first: number, end: number) {
    let top = first;
    for (let [low, high] = [first + this.leafCount, end + this.leafCount]; low < high; low >>= 1, high >>= 1) {
      if (low & 1) top = this.heavier(top, this.heaviest[low++]);
      if (high & 1) top = this.heavier(top, this.heaviest[--high]);
    }
    return {
      top,
      startNs: this.earliestNs[first],
      endNs: this.latestNs[end - 1],
      count: Math.min(end * LEAF_SLICES, this.entry.count) - first * LEAF_SLICES,
      busyNs: this.busyBeforeNs[end] - this.busyBeforeNs[first],
    };
  }

  visitLeaf(leaf: number, visit: Visit): void {
    const numbers = new NumberReader(this.store.read(this.of(leaf, Leaf.offset), this.of(leaf, Leaf.bytes)));
    const slice = { ordinal: 0, startNs: 0, endNs: 0, style: 0, reference: 0, value: 0, durationNs: 0 };
    for (slice.ordinal = leaf * LEAF_SLICES; !numbers.isDone; slice.ordinal++) {
      slice.startNs = slice.endNs + numbers.nextSigned();
      slice.endNs = slice.startNs + numbers.next();
      const code = numbers.next();
      slice.style = code >>> 1;
      slice.reference = code & 1 ? numbers.next() : 0;
      slice.value = code & 1 ? numbers.next() : 0;
      slice.durationNs = code & 1 ? numbers.next() : slice.endNs - slice.startNs;
      visit(slice);
    }
  }

  /** Visits the slices that overlap these times, ends included. */
  visitIn(fromNs: number, toNs: number, visit: Visit): void {
    const [first, end] = this.leavesIn(fromNs, toNs);
    for (let leaf = first; leaf < end; leaf++) {
      this.visitLeaf(leaf, (slice) => slice.endNs >= fromNs && slice.startNs <= toNs && visit(slice));
    }
  }

  slice(ordinal: number): Slice | null {
    let found: Slice | null = null;
    if (!(ordinal >= 0 && ordinal < this.entry.count)) return null;
    this.visitLeaf(Math.floor(ordinal / LEAF_SLICES), (slice) => {
      if (slice.ordinal === ordinal) found = { ...slice };
    });
    return found;
  }

  get pages(): Page[] {
    this.allPages ??= this.readPages();
    return this.allPages;
  }

  private readPages(): Page[] {
    const sums = readFloats(this.store, this.entry.tallies);
    const pages: Page[] = [];
    for (let first = 0, at = 0; first < this.leafCount; first += PAGE_LEAVES) {
      const end = Math.min(first + PAGE_LEAVES, this.leafCount);
      const from = at;
      while (sums[at + Sum.page] === pages.length) at += Sum.size;
      const visit = (visitor: Visit) => {
        for (let leaf = first; leaf < end; leaf++) this.visitLeaf(leaf, visitor);
      };
      pages.push({
        startNs: this.earliestNs[first],
        endNs: this.latestNs[end - 1],
        sums: sums.subarray(from, at),
        visit,
      });
    }
    return pages;
  }

  private heavier(one: number, other: number): number {
    return this.of(other, Leaf.weight) > this.of(one, Leaf.weight) ? other : one;
  }
}
