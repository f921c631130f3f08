// A query's result as text, a batch of rows at a time.
import { csvField } from "../output/csv.js";
import { plainJson } from "../output/json.js";
import { displayWidth, plainText } from "../text/plain-text.js";

export type ResultFormat = "text" | "csv" | "json";

export interface ResultColumn {
  name: string;
  /** Unlike `name`, it is never that of another column. */
  key: string;
  isNumeric: boolean;
}

export interface ResultRows {
  /** As DuckDB spells them, with every digit. */
  texts(): (string | null)[][];
  values(): unknown[][];
}

export interface ResultPrinter {
  rows(batch: ResultRows): string;
  end(): string;
}

/** An aligned table waits for this many rows. After them, a column grows when it must. */
const MEASURED_ROWS = 10_000;

function textPrinter(columns: ResultColumn[]): ResultPrinter {
  let waiting = [columns.map(({ name }) => plainText(name))];
  let count = 0;
  const widths = columns.map(() => 0);
  const pad = (cell: string, column: number) => {
    const padding = " ".repeat(widths[column] - displayWidth(cell));
    if (columns[column].isNumeric) return padding + cell;
    return column === columns.length - 1 ? cell : cell + padding;
  };
  const end = () => {
    for (const row of waiting) {
      for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column], displayWidth(cell));
    }
    const lines = waiting.map((row) => `${row.map(pad).join("  ")}\n`);
    waiting = [];
    return lines.join("");
  };
  const rows = (batch: ResultRows) => {
    const texts = batch.texts();
    for (const row of texts) waiting.push(row.map((cell) => plainText(cell ?? "NULL")));
    count += texts.length;
    return count < MEASURED_ROWS ? "" : end();
  };
  return { rows, end };
}

function csvPrinter(columns: ResultColumn[]): ResultPrinter {
  let heading = `${columns.map(({ name }) => csvField(name)).join(",")}\n`;
  const end = () => {
    const unprinted = heading;
    heading = "";
    return unprinted;
  };
  // A negative number is no formula.
  const field = (cell: string | null, column: number) => (columns[column].isNumeric ? (cell ?? "") : csvField(cell));
  const line = (row: (string | null)[]) => `${row.map(field).join(",")}\n`;
  return { rows: (batch) => end() + batch.texts().map(line).join(""), end };
}

function jsonPrinter(columns: ResultColumn[]): ResultPrinter {
  let count = 0;
  const item = (row: unknown[]) => {
    const object = Object.fromEntries(columns.map(({ key }, column) => [key, row[column]]));
    return `${count++ ? "," : "["}\n  ${plainJson(object).replace(/\n */g, " ").trimEnd()}`;
  };
  return { rows: (batch) => batch.values().map(item).join(""), end: () => (count ? "\n]\n" : "[]\n") };
}

export const printers = { text: textPrinter, csv: csvPrinter, json: jsonPrinter } satisfies Record<
  ResultFormat,
  unknown
>;
