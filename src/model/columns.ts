// Typed arrays that grow, for tables of millions of rows.

type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;

export function grown<Kind extends Column>(column: Kind, length: number): Kind {
  const larger = new (column.constructor as new (length: number) => Kind)(length);
  larger.set(column);
  return larger;
}

/** Room that is never used costs nothing, while each copy leaves the old column behind for a good while. */
export const growthFactor = (length: number): number => (length >= 2 ** 15 && length < 2 ** 23 ? 16 : 2);

/** Pages that are never written take no memory, so a column that a trace does not use is not copied. */
function grownSparingly<Kind extends Column>(column: Kind, length: number): Kind {
  const words = new Int32Array(column.buffer);
  let first = 0;
  while (first < words.length && words[first] === 0) first++;
  return first < words.length
    ? grown(column, length)
    : new (column.constructor as new (length: number) => Kind)(length);
}

/** Lengthens every typed array of a table whose `rows` are all in use. */
export function growColumns(table: object, rows: number, except: string[] = []): void {
  for (const [name, column] of Object.entries(table)) {
    if (!ArrayBuffer.isView(column) || except.includes(name)) continue;
    Object.assign(table, { [name]: grownSparingly(column as Column, (column as Column).length * growthFactor(rows)) });
  }
}
