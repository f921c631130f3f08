export function sum<Item>(items: Iterable<Item>, value: (item: Item) => number = Number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** Of an even count, the mean of the middle two. */
export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
