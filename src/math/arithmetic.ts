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

export const largestFirst = <Row>(rows: Row[], size: (row: Row) => number): Row[] =>
  rows.toSorted((a, b) => size(b) - size(a));

/** Groups in order of first appearance. */
export function groupBy<Row>(rows: Iterable<Row>, key: (row: Row) => unknown): Row[][] {
  const groups = new Map<unknown, Row[]>();
  for (const row of rows) {
    const own = key(row);
    // A push to an empty array would make room for 17.
    if (!groups.get(own)?.push(row)) groups.set(own, [row]);
  }
  return [...groups.values()];
}

/** The map's value for a key, which `make` gives the first time. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}
