import type { LaneEntry, Style } from "../engine/contents.js";
import { LEAF_SLICES, NumberWriter, PAGE_LEAVES, weightOf } from "../engine/layout.js";
import type { StoreWriter } from "./store-writer.js";

class StyleSum {
  count = 0;
  totalNs = 0;
  spanNs = 0;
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
  count = 0;
  private readonly numbers = new NumberWriter();
  private readonly leaf = { startNs: 0, endNs: 0, busyNs: 0, weight: 0, style: 0, top: 0 };
  /** By page, in the layouts `Leaf` and `Sum`. */
  private readonly leaves: number[][] = [[]];
  private readonly sums: number[][] = [];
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
    const { numbers, leaf } = this;
    const isFirst = this.count % LEAF_SLICES === 0;
    const spanNs = endNs - startNs;
    const isPlain = reference === 0 && value === 0 && durationNs === spanNs;
    numbers.putSigned(isFirst ? startNs : startNs - this.endNs);
    numbers.put(spanNs);
    numbers.put(style * 2 + (isPlain ? 0 : 1));
    if (!isPlain) {
      numbers.put(reference);
      numbers.put(value);
      numbers.put(durationNs);
    }

    const sum = this.sumsByStyle[style] ?? this.newSum(style);
    sum.count++;
    sum.totalNs += durationNs;
    sum.spanNs += spanNs;
    sum.value += value;
    if (durationNs < sum.minNs) sum.minNs = durationNs;
    if (durationNs > sum.maxNs) sum.maxNs = durationNs;

    const weight = weightOf(spanNs, value, this.isLevel, sum.isFailure);
    if (isFirst || startNs < leaf.startNs) leaf.startNs = startNs;
    if (isFirst || endNs > leaf.endNs) leaf.endNs = endNs;
    leaf.busyNs = isFirst ? spanNs : leaf.busyNs + spanNs;
    if (isFirst || weight > leaf.weight) {
      leaf.weight = weight;
      leaf.style = style;
      leaf.top = this.count;
    }

    this.startNs = startNs;
    this.endNs = endNs;
    if (++this.count % LEAF_SLICES === 0) this.endLeaf();
  }

  finish(): void {
    if (this.count % LEAF_SLICES !== 0) this.endLeaf();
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

  private endLeaf(): void {
    const bytes = this.numbers.take();
    const { startNs, endNs, busyNs, weight, style, top } = this.leaf;
    this.leaves[this.sums.length].push(
      this.store.append(bytes),
      bytes.length,
      startNs,
      endNs,
      busyNs,
      weight,
      style,
      top,
    );
    if (this.count % (LEAF_SLICES * PAGE_LEAVES) === 0) this.endPage();
  }

  private endPage(): void {
    const page = this.sums.length;
    this.sums.push(
      this.pageSums.flatMap((sum) => [
        page,
        sum.style,
        sum.count,
        sum.totalNs,
        sum.spanNs,
        sum.minNs,
        sum.maxNs,
        sum.value,
      ]),
    );
    this.leaves.push([]);
    this.sumsByStyle = [];
    this.pageSums = [];
  }
}
