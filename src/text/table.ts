import { cutMiddle, distinctShortNames } from "./kernel-name.js";
import { displayWidth, plainText } from "./plain-text.js";

/** Describes one column of a table whose rows are `Row`s. */
export interface ColumnSpec<Row> {
  title: string;
  /** Raw text: the table makes it plain. A column whose cells are all empty is left out. */
  cell(row: Row): string;
  /** Figures are aligned right, which is the default. */
  left?: boolean;
  /** Makes this a column of names: aligned left, shortened to fit, and never alike where the names differ. */
  shorten?(name: string, width: number): string;
  /** Names are shortened to this width before any column is dropped for their sake. */
  comfortableWidth?: number;
  /** Follows a name and is not shortened with it. */
  suffix?(row: Row): string;
  /** Where room is short, columns go in rising order of this. One without it always stays. */
  dropOrder?: number;
}

/** A column with its rows filled in, and made plain. */
export interface TableColumn {
  title: string;
  left: boolean;
  dropOrder: number;
  comfortableWidth: number;
  /** The cells, within `width` if they can be shortened. */
  cells(width: number): string[];
}

export type Table = TableColumn[];

/** Spread into a column of names that are not kernels'. An API function's name fits whole. */
export const names = { shorten: cutMiddle, comfortableWidth: 48 };

const gap = "  ";
const narrowestName = 10;
const widestName = 100;

const widest = (cells: string[]) => cells.reduce((width, cell) => Math.max(width, displayWidth(cell)), 0);

function fillColumn<Row>(rows: Row[], description: ColumnSpec<Row>): TableColumn {
  const { title, cell, shorten, suffix, left = !!shorten, dropOrder = Infinity, comfortableWidth = 36 } = description;
  const texts = rows.map(cell);
  const column = { title, left, dropOrder, comfortableWidth };
  if (!shorten) {
    const plain = texts.map(plainText);
    return { ...column, cells: () => plain };
  }

  const suffixes = rows.map((row) => plainText(suffix?.(row) ?? ""));
  const fitCells = (name: string, width: number) => {
    const plain = plainText(name);
    let text = shorten(plain, width);
    // Wide characters take two cells each.
    for (let less = width - 1; displayWidth(text) > width && less > 0; less--) text = shorten(plain, less);
    return text.trimEnd();
  };
  const suffixWidths = new Map<string, number>();
  for (const [row, name] of texts.entries()) {
    suffixWidths.set(name, Math.max(suffixWidths.get(name) ?? 0, displayWidth(suffixes[row])));
  }
  const fitBeforeSuffix = (name: string, width: number) =>
    fitCells(name, Math.max(width - (suffixWidths.get(name) ?? 0), narrowestName / 2));
  const cells = (width: number) =>
    distinctShortNames(texts, width, fitBeforeSuffix).map((name, row) => name + suffixes[row]);
  return { ...column, cells };
}

export function table<Row>(rows: Row[], columns: ColumnSpec<Row>[]): Table {
  return columns.filter(({ cell }) => rows.some((row) => cell(row) !== "")).map((column) => fillColumn(rows, column));
}

/** Every column, its title first, for a page that has no right edge. */
export const wholeColumns = (columns: Table) => columns.map(({ title, cells }) => [title, ...cells(widestName)]);

const widthAt = ({ title, cells }: TableColumn, nameWidth: number) => widest([title, ...cells(nameWidth)]);

const sumWithGaps = (widths: number[]) => widths.reduce((total, width) => total + gap.length + width, -gap.length);

function columnsThatFit(columns: Table, room: number): Table {
  const kept = new Map(columns.map((column) => [column, widthAt(column, column.comfortableWidth)]));
  const droppable = columns.filter(({ dropOrder }) => Number.isFinite(dropOrder));
  for (const column of droppable.sort((a, b) => a.dropOrder - b.dropOrder)) {
    if (sumWithGaps([...kept.values()]) > room) kept.delete(column);
  }
  return [...kept.keys()];
}

function nameWidthThatFits(columns: Table, room: number): number {
  let [fits, tooWide] = [narrowestName, Math.max(room, narrowestName) + 1];
  while (tooWide - fits > 1) {
    const width = (fits + tooWide) >> 1;
    if (sumWithGaps(columns.map((column) => widthAt(column, width))) <= room) fits = width;
    else tooWide = width;
  }
  return fits;
}

/** Lays a table out in `room` terminal cells, dropping columns and shortening names as needed. */
export function tableLines(columns: Table, room: number): string[] {
  const kept = columnsThatFit(columns, room);
  const nameWidth = nameWidthThatFits(kept, room);
  const padded = kept.map(({ title, cells, left }) => {
    const texts = [title, ...cells(nameWidth)];
    const width = widest(texts);
    return texts.map((text) => {
      const padding = " ".repeat(width - displayWidth(text));
      return left ? text + padding : padding + text;
    });
  });
  return acrossRows(padded).map((cells) => cells.join(gap).trimEnd());
}

/** Turns columns of cells into rows of cells. */
export const acrossRows = (columns: string[][]) =>
  (columns[0] ?? []).map((_, row) => columns.map((cells) => cells[row]));
