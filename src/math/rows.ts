// Lists of rows. The built-in filter and sort of typed arrays are several times slower, and can hold millions here.

import type { Column } from "./column.js";
export function isSorted(count: number, valueAt: (index: number) => number): boolean {
  for (let index = 1; index < count; index++) if (valueAt(index) < valueAt(index - 1)) return false;
  return true;
}

export function firstRows(count: number): Uint32Array {
  const rows = new Uint32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

/** May return `rows` itself. */
export function rowsWhere(rows: Uint32Array, matches: (row: number) => boolean): Uint32Array {
  let count = 0;
  while (count < rows.length && matches(rows[count])) count++;
  if (count === rows.length) return rows;
  const kept = new Uint32Array(rows.length - 1);
  kept.set(rows.subarray(0, count));
  for (let index = count + 1; index < rows.length; index++) if (matches(rows[index])) kept[count++] = rows[index];
  return kept.subarray(0, count);
}

/** May return `rows` itself, which are mostly in order already. */
export function rowsBy(rows: Uint32Array, column: Pick<Column, "at">): Uint32Array {
  if (isSorted(rows.length, (index) => column.at(rows[index]))) return rows;
  // A plain array's sort, unlike a typed one's, is quick on stretches that are in order.
  return Uint32Array.from(Array.from(rows).sort((a, b) => column.at(a) - column.at(b)));
}

/** Groups come in the order of their first rows, and each keeps the order of its own. */
export function groupRows(rows: Uint32Array, keyOf: (row: number) => number): Map<number, Uint32Array> {
  const groups = new Map<number, { count: number; next: number }>();
  for (let index = 0; index < rows.length; index++) {
    const group = groups.get(keyOf(rows[index]));
    if (group) group.count++;
    else groups.set(keyOf(rows[index]), { count: 1, next: 0 });
  }
  if (groups.size === 1) return new Map([[keyOf(rows[0]), rows]]);
  let start = 0;
  for (const group of groups.values()) {
    group.next = start;
    start += group.count;
  }
  const grouped = new Uint32Array(rows.length);
  for (let index = 0; index < rows.length; index++) {
    const group = groups.get(keyOf(rows[index]));
    if (group) grouped[group.next++] = rows[index];
  }
  return new Map([...groups].map(([key, { count, next }]) => [key, grouped.subarray(next - count, next)]));
}

/** How many of `count` rising values are at most `limit`. An answer that is `near` the given one is found sooner. */
export function countAtMost(count: number, valueAt: (index: number) => number, limit: number, near = -1): number {
  let low = 0;
  let high = count;
  for (let probe = near, stride = 1; probe >= low && probe < high; stride *= 2) {
    if (valueAt(probe) <= limit) {
      low = probe + 1;
      probe += stride;
    } else {
      high = probe;
      probe -= stride;
    }
  }
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The value that a `fraction` of the items do not exceed, from at most a thousand of them. */
export function quantile(items: ArrayLike<number>, value: (item: number) => number, fraction: number): number {
  const stride = Math.ceil(items.length / 1001);
  const sample = new Float64Array(Math.ceil(items.length / stride) || 0);
  for (let index = 0; index < sample.length; index++) sample[index] = value(items[index * stride]);
  return sample.sort()[Math.floor((sample.length - 1) * fraction)];
}

/** Keeps between `most / 2` and `most` of any number of items, evenly spread. */
export class EvenSample {
  items: number[] = [];
  private seen = 0;
  private stride = 1;

  constructor(private readonly most: number) {}

  add(item: number): void {
    if (this.seen++ % this.stride !== 0 || this.items.at(-1) === item || this.items.push(item) <= this.most) return;
    this.items = this.items.filter((_, position) => position % 2 === 0);
    this.stride *= 2;
  }
}
