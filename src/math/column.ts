const PLAIN_ROWS = 1 << 18;
const PAGE_BITS = 12;
const PAGE_ROWS = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_ROWS - 1;
/** Threads write their rows out of order. Keeping this many pages unpacked spares them a packing for each turn. */
const MOST_REOPENED_PAGES = 256;

const NO_ROWS = new Float64Array(0);
const NO_DEVIATIONS = new Int8Array(PAGE_ROWS);
const spareCells: Float64Array[] = [];

/** A row's value is `base + slope * position + cell`, or the column's initial value where the cell equals `unset`. */
class Page {
  base = 0;
  slope = 0;
  unset = Number.NaN;

  constructor(
    public cells: Float64Array | Int32Array | Int16Array | Int8Array,
    public isOpen: boolean,
  ) {}

  /** Whole numbers that lie near a line, as ids and times do, need few bits each. Others stay as they are. */
  pack(initial: number): void {
    const values = this.cells as Float64Array;
    const isSet = (value: number): boolean => value !== initial && !(Number.isNaN(value) && Number.isNaN(initial));
    const [first, last] = [values.findIndex(isSet), values.findLastIndex(isSet)];
    const slope = last > first ? Math.round((values[last] - values[first]) / (last - first)) : 0;
    let [least, most, setRows] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0];
    for (let position = 0; position < PAGE_ROWS; position++) {
      const value = values[position];
      if (!isSet(value)) continue;
      if (!Number.isSafeInteger(value)) return;
      const deviation = value - slope * position;
      if (deviation < least) least = deviation;
      if (deviation > most) most = deviation;
      setRows++;
    }
    const bits = [8, 16, 32].find((width) => most - least < 2 ** width - 1);
    if (!bits) return;
    const [base, unset] = [least + 2 ** (bits - 1) - 1, -(2 ** (bits - 1))];
    if (setRows === PAGE_ROWS && least === most) {
      Object.assign(this, { cells: NO_DEVIATIONS, base: least });
    } else {
      const cells = new (bits === 8 ? Int8Array : bits === 16 ? Int16Array : Int32Array)(PAGE_ROWS);
      for (let position = 0; position < PAGE_ROWS; position++)
        cells[position] = isSet(values[position]) ? values[position] - slope * position - base : unset;
      Object.assign(this, { cells, base });
    }
    Object.assign(this, { slope, unset, isOpen: false });
    if (spareCells.length < 64) spareCells.push(values);
  }
}

/**
 * One number for each row of a table that may have tens of millions. Rows that were never set read as `initial`.
 * The first rows are a plain array, which is quickest for the usual trace. Later ones are packed a page at a time.
 */
export class Column {
  private plain = NO_ROWS;
  private readonly pages: (Page | undefined)[] = [];
  private readonly newPages: Page[] = [];
  private readonly reopenedPages: Page[] = [];

  constructor(private readonly initial = 0) {}

  at(row: number): number {
    return row < this.plain.length ? this.plain[row] : this.pagedAt(row);
  }

  set(row: number, value: number): void {
    if (row < this.plain.length) this.plain[row] = value;
    else this.setBeyond(row, value);
  }

  private pagedAt(row: number): number {
    const page = this.pages[row >>> PAGE_BITS];
    if (page === undefined) return this.initial;
    const cell = page.cells[row & PAGE_MASK];
    return cell === page.unset ? this.initial : page.base + page.slope * (row & PAGE_MASK) + cell;
  }

  private setBeyond(row: number, value: number): void {
    const page = this.pages[row >>> PAGE_BITS];
    if (page?.isOpen) (page.cells as Float64Array)[row & PAGE_MASK] = value;
    else if (Object.is(value, this.pagedAt(row))) return;
    else if (row < PLAIN_ROWS) this.growPlain(row)[row] = value;
    else this.openPage(row >>> PAGE_BITS)[row & PAGE_MASK] = value;
  }

  private growPlain(row: number): Float64Array {
    let length = 64;
    while (length <= row) length *= 4;
    const plain = new Float64Array(length);
    if (this.initial !== 0) plain.fill(this.initial);
    plain.set(this.plain);
    this.plain = plain;
    return plain;
  }

  private openPage(index: number): Float64Array {
    const cells = (spareCells.pop() ?? new Float64Array(PAGE_ROWS)).fill(this.initial);
    const wasPacked = this.pages[index] !== undefined;
    if (wasPacked) for (let row = 0; row < PAGE_ROWS; row++) cells[row] = this.pagedAt(index * PAGE_ROWS + row);
    const page = new Page(cells, true);
    this.pages[index] = page;
    const open = wasPacked ? this.reopenedPages : this.newPages;
    if (open.push(page) > (wasPacked ? MOST_REOPENED_PAGES : 3)) open.shift()?.pack(this.initial);
    return cells;
  }
}
