import type { LaneEntry, Style } from "../engine/contents.js";
import { LEAF_SLICES, NumberWriter, PAGE_LEAVES, weightOf } from "../engine/layout.js";
import type { StoreWriter } from "./store-writer.js";

const SLICE_FIELDS = 6;
const numbers = new NumberWriter();

class StyleSum {
  count = 0;
  totalNs = 0;
  minNs = Number.POSITIVE_INFINITY;
  maxNs = 0;
  value = 0;

  constructor(
    readonly style: number,
    readonly isFailure: boolean,
  ) {}
}

/** Packs one lane's slices into the store as they come, keeping only their summaries. */
export class LaneWriter {
  /** Of the latest slice. */
  startNs = 0;
  endNs = 0;
  /** The last end of all, once it is finished. */
  latestNs = 0;
  /** The slices of the leaf that is being filled. It starts small, as a trace may have thousands of short lanes. */
  private pending = new Float64Array(2 * SLICE_FIELDS);
  private used = 0;
  private packed = 0;
  /** By page, in the layouts `Leaf` and `Sum`. */
  private readonly leaves: Float64Array[] = [];
  private readonly sums: Float64Array[] = [];
  private pageLeaves: number[] = [];
  private sumsByStyle: (StyleSum | undefined)[] = [];
  private pageSums: StyleSum[] = [];
  private readonly isLevel: boolean;

  constructor(
    readonly id: number,
    private readonly entry: LaneEntry,
    private readonly styles: Style[],
    private readonly store: StoreWriter,
  ) {
    this.isLevel = entry.track === "memory";
  }

  /** Times are whole numbers. The fields are those of a `Slice`. */
  add(startNs: number, endNs: number, style: number, reference: number, value: number, durationNs: number): void {
    if (this.used === this.pending.length) this.makeRoom();
    const { pending, used } = this;
    pending[used] = this.startNs = startNs;
    pending[used + 1] = this.endNs = endNs;
    pending[used + 2] = style;
    pending[used + 3] = reference;
    pending[used + 4] = value;
    pending[used + 5] = durationNs;
    this.used = used + SLICE_FIELDS;
  }

  get count(): number {
    return this.packed + this.used / SLICE_FIELDS;
  }

  finish(): void {
    this.packLeaf();
    this.endPage();
    this.entry.count = this.count;
    this.entry.leaves = this.store.appendFloats(this.leaves);
    this.entry.tallies = this.store.appendFloats(this.sums);
  }

  private newSum(style: number): StyleSum {
    const sum = new StyleSum(style, this.styles[style].flag === "failed");
    this.sumsByStyle[style] = sum;
    this.pageSums.push(sum);
    return sum;
  }

  private makeRoom(): void {
    if (this.used >= LEAF_SLICES * SLICE_FIELDS) {
      this.packLeaf();
      return;
    }
    const larger = new Float64Array(this.used * 4);
    larger.set(this.pending);
    this.pending = larger;
  }

  /** The loop that every event of a trace goes through. */
  private packLeaf(): void {
    const { pending, used, sumsByStyle, isLevel } = this;
    let firstNs = pending[0];
    let lastNs = pending[1];
    let previousNs = 0;
    let busyNs = 0;
    let topWeight = -1;
    let top = 0;
    for (let at = 0; at < used; at += SLICE_FIELDS) {
      const startNs = pending[at];
      const endNs = pending[at + 1];
      const style = pending[at + 2] | 0;
      const value = pending[at + 4];
      const durationNs = pending[at + 5];
      const spanNs = endNs - startNs;
      const isPlain = pending[at + 3] === 0 && value === 0 && durationNs === spanNs;
      numbers.putSigned(startNs - previousNs);
      numbers.put(spanNs);
      numbers.put(style * 2 + (isPlain ? 0 : 1));
      if (!isPlain) for (let field = 3; field < SLICE_FIELDS; field++) numbers.put(pending[at + field]);
      previousNs = endNs;

      const sum = sumsByStyle[style] ?? this.newSum(style);
      sum.count++;
      sum.totalNs += durationNs;
      sum.value += value;
      if (durationNs < sum.minNs) sum.minNs = durationNs;
      if (durationNs > sum.maxNs) sum.maxNs = durationNs;

      if (startNs < firstNs) firstNs = startNs;
      if (endNs > lastNs) lastNs = endNs;
      busyNs += spanNs;
      const weight = weightOf(spanNs, value, isLevel, sum.isFailure);
      if (weight > topWeight) {
        topWeight = weight;
        top = at;
      }
    }
    const bytes = numbers.take();
    const summary = [firstNs, lastNs, busyNs, topWeight, pending[top + 2], this.packed + top / SLICE_FIELDS];
    this.pageLeaves.push(this.store.append(bytes), bytes.length, ...summary);
    if (lastNs > this.latestNs) this.latestNs = lastNs;
    this.packed = this.count;
    this.used = 0;
    if (this.packed % (LEAF_SLICES * PAGE_LEAVES) === 0) this.endPage();
  }

  private endPage(): void {
    const page = this.sums.length;
    this.sums.push(
      new Float64Array(
        this.pageSums.flatMap((sum) => [page, sum.style, sum.count, sum.totalNs, sum.minNs, sum.maxNs, sum.value]),
      ),
    );
    this.leaves.push(new Float64Array(this.pageLeaves));
    this.pageLeaves = [];
    this.sumsByStyle = [];
    this.pageSums = [];
  }
}
