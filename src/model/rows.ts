// Lists of rows. The built-in filter and sort of typed arrays are several times slower, and can hold millions here.

export function isSorted(count: number, valueAt: (index: number) => number): boolean {
  for (let index = 1; index < count; index++) if (valueAt(index) < valueAt(index - 1)) return false;
  return true;
}

/** May return `rows` itself. */
export function rowsWhere(rows: Uint32Array, matches: (row: number) => boolean): Uint32Array {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let index = 0; index < rows.length; index++) if (matches(rows[index])) kept[count++] = rows[index];
  return count === rows.length ? rows : kept.subarray(0, count);
}

/** May return `rows` itself, which are mostly in order already. */
export function rowsBy(rows: Uint32Array, column: ArrayLike<number>): Uint32Array {
  return isSorted(rows.length, (index) => column[rows[index]]) ? rows : rows.toSorted((a, b) => column[a] - column[b]);
}
