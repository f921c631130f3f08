const PLAIN_ROWS = 1 << 18;
const PAGE_BITS = 12;
const PAGE_ROWS = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_ROWS - 1;
/** Threads write their rows out of order. Keeping this many pages unpacked spares them a packing for each turn. */
const MOST_REOPENED_PAGES = 256;
/** After this many readings of one stretch in a row, the whole stretch is unpacked for those that will follow. */
const READINGS_TO_UNPACK = 6;
const STRETCH_ROWS = 512;

const UNSET = -(2 ** 31);

const NO_ROWS = new Float64Array(0);
const NO_DEVIATIONS = new Int8Array(PAGE_ROWS);
const spareCells: Float64Array[] = [];
const scratch = new Int32Array(PAGE_ROWS);

/** A row's value is `base + slope * position + cell`, or the column's initial value where the cell equals `unset`. */
class Page {
  base = 0;
  slope = 0;
  unset = Number.NaN;
  isOpen = true;

  constructor(public cells: Float64Array | Int32Array | Int16Array | Int8Array) {}

  /** Whole numbers that lie near a line, as ids and times do, need few bits each. Others stay as they are. */
  pack(initial: number): void {
    const values = this.cells as Float64Array;
    const deviations = scratch;
    let first = 0;
    let last = PAGE_MASK;
    while (first < last && Object.is(values[first], initial)) first++;
    while (first < last && Object.is(values[last], initial)) last--;
    const slope = last > first ? Math.round((values[last] - values[first]) / (last - first)) : 0;
    const start = values[first] - slope * first || 0;
    if (!Number.isSafeInteger(start * 2) || !Number.isSafeInteger(slope * PAGE_ROWS * 2)) return;
    const isInitialNaN = Number.isNaN(initial);
    let least = 0;
    let most = 0;
    let hasUnset = false;
    for (let position = 0; position < PAGE_ROWS; position++) {
      const value = values[position];
      const line = start + slope * position;
      const deviation = (value - line) | 0;
      if (value !== initial && line + deviation === value) {
        deviations[position] = deviation;
        if (deviation < least) least = deviation;
        if (deviation > most) most = deviation;
      } else if (value === initial || (isInitialNaN && Number.isNaN(value))) {
        deviations[position] = UNSET;
        hasUnset = true;
      } else return;
    }
    if (least === UNSET) return;
    const bits = most - least < 0xff ? 8 : most - least < 0xffff ? 16 : 32;
    const middle = bits === 32 || least === most ? 0 : least + (1 << (bits - 1)) - 1;
    const unset = UNSET >> (32 - bits);
    this.cells = NO_DEVIATIONS;
    if (hasUnset || least < most) {
      for (let position = 0; position < PAGE_ROWS; position++)
        deviations[position] = deviations[position] === UNSET ? unset : deviations[position] - middle;
      this.cells = new (bits === 8 ? Int8Array : bits === 16 ? Int16Array : Int32Array)(deviations);
    }
    this.base = start + middle;
    this.slope = slope;
    this.unset = unset;
    this.isOpen = false;
    if (spareCells.length < 64) spareCells.push(values);
  }

  /** Fills `values` from a position on. Going through one type of array keeps the loop quick. */
  unpack(values: Float64Array, from: number, initial: number): void {
    const { slope, cells } = this;
    const { length } = values;
    const base = this.base + slope * from;
    if (cells === NO_DEVIATIONS) {
      if (slope === 0) values.fill(base);
      else for (let at = 0; at < length; at++) values[at] = base + slope * at;
      return;
    }
    const unset = this.unset | 0;
    const deviations = scratch;
    deviations.set(cells.subarray(from, from + length));
    for (let at = 0; at < length; at++)
      values[at] = deviations[at] === unset ? +initial : base + slope * at + deviations[at];
  }
}

/**
 * One number for each row of a table that may have tens of millions. Rows that were never set read as `initial`.
 * The first rows are a plain array, which is quickest for the usual trace. Later ones are packed a page at a time.
 */
export class Column {
  /** The rows that were read last, from `firstRead` on, and those that were written last. */
  private reading = NO_ROWS;
  private firstRead = 0;
  private writing = NO_ROWS;
  private firstWritten = 0;
  /** No row from this one on has been set. */
  private rows = 0;
  private plain = NO_ROWS;
  private readonly pages: (Page | undefined)[] = [];
  private readonly newPages: Page[] = [];
  private readonly reopenedPages: Page[] = [];
  private stretch = NO_ROWS;
  private missedStretch = -1;
  private misses = 0;

  constructor(private readonly initial = 0) {}

  /** NaN for the row -1, which stands for none. */
  at(row: number): number {
    const at = row - this.firstRead;
    if (at >= 0 && at < this.reading.length) return this.reading[at];
    // The plus tells V8 that every way gives a number, so that it need not box the others.
    return row >= this.rows ? this.initial : +this.readElsewhere(row);
  }

  set(row: number, value: number): void {
    const at = row - this.firstWritten;
    if (at >= 0 && at < this.writing.length) this.writing[at] = value;
    else if (value !== this.initial || row < this.rows) this.writeElsewhere(row, value);
  }

  private readFrom(first: number, values: Float64Array<ArrayBuffer>): void {
    this.firstRead = first;
    this.reading = values;
  }

  private readElsewhere(row: number): number {
    if (!(row >= 0)) return Number.NaN;
    if (row < this.plain.length) {
      this.readFrom(0, this.plain);
      return this.plain[row];
    }
    const page = this.pages[row >>> PAGE_BITS];
    const position = row & PAGE_MASK;
    const first = row - (row % STRETCH_ROWS);
    this.misses = first === this.missedStretch ? this.misses + 1 : 1;
    this.missedStretch = first;
    if (page?.isOpen) {
      this.readFrom(row - position, page.cells as Float64Array<ArrayBuffer>);
    } else if (this.misses >= READINGS_TO_UNPACK && first >= this.plain.length) {
      if (this.stretch === NO_ROWS) this.stretch = new Float64Array(STRETCH_ROWS);
      if (page) page.unpack(this.stretch, first & PAGE_MASK, this.initial);
      else this.stretch.fill(this.initial);
      this.readFrom(first, this.stretch);
      this.misses = 0;
    }
    if (!page) return this.initial;
    const cell = page.cells[position];
    return cell === page.unset ? this.initial : page.base + page.slope * position + cell;
  }

  private writeElsewhere(row: number, value: number): void {
    const index = row >>> PAGE_BITS;
    const isOpen = row < this.plain.length || this.pages[index]?.isOpen;
    if (!(row >= 0) || (!isOpen && Object.is(value, this.at(row)))) return;
    if (!isOpen) {
      if (row < PLAIN_ROWS) this.growPlain(row);
      else this.openPage(index);
      // What was being read may have been replaced or packed.
      this.readFrom(0, this.plain);
    }
    this.firstWritten = row < PLAIN_ROWS ? 0 : index * PAGE_ROWS;
    this.writing = row < PLAIN_ROWS ? this.plain : (this.pages[index]?.cells as Float64Array<ArrayBuffer>);
    this.writing[row - this.firstWritten] = value;
    this.rows = Math.max(this.rows, this.firstWritten + this.writing.length);
  }

  private growPlain(row: number): void {
    let length = 64;
    while (length <= row) length *= length < 16384 ? 4 : 2;
    const plain = new Float64Array(length);
    if (this.initial !== 0) plain.fill(this.initial);
    plain.set(this.plain);
    this.plain = plain;
  }

  private openPage(index: number): void {
    const cells = spareCells.pop() ?? new Float64Array(PAGE_ROWS);
    const packed = this.pages[index];
    if (packed) packed.unpack(cells, 0, this.initial);
    else cells.fill(this.initial);
    const page = new Page(cells);
    this.pages[index] = page;
    const open = packed ? this.reopenedPages : this.newPages;
    if (open.push(page) > (packed ? MOST_REOPENED_PAGES : 3)) open.shift()?.pack(this.initial);
  }
}
