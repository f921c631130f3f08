// How a table is described. The Parquet export and `sql` both read these descriptions.
import type { ListedProcess, TraceEvents } from "../../analysis/trace-events.js";
import type { TimeWindow } from "../../read/read.js";

export type ColumnType = "text" | "boolean" | "int32" | "int64" | "uint64";
/** Integers of 64 bits are bigints. */
export type Cell = string | boolean | number | bigint | null;

export interface Column<Row> {
  type: ColumnType;
  cell(row: Row, process: ListedProcess): Cell;
}

export interface Selection {
  events: TraceEvents;
  window: TimeWindow;
}

/** Each row belongs to a process. The table also has the columns `host` and `process`, which are not listed here. */
export interface ProcessTable<Row = unknown> {
  about: string;
  rows(process: ListedProcess, selection: Selection): Iterable<Row>;
  columns: Record<string, Column<Row>>;
}

type Getter<Row, Value> = (row: Row, process: ListedProcess) => Value | null;

export const text = <Row>(cell: Getter<Row, string>): Column<Row> => ({ type: "text", cell });
export const boolean = <Row>(cell: Getter<Row, boolean>): Column<Row> => ({ type: "boolean", cell });
export const uint64 = <Row>(cell: Getter<Row, bigint>): Column<Row> => ({ type: "uint64", cell });

// Only damage gives a number that does not fit, and it is then null.
export const int32 = <Row>(get: Getter<Row, number>): Column<Row> => ({
  type: "int32",
  cell(row, process) {
    const value = get(row, process);
    return value !== null && (value | 0) === value ? value | 0 : null;
  },
});

export const int64 = <Row>(get: Getter<Row, number>): Column<Row> => ({
  type: "int64",
  cell(row, process) {
    const value = get(row, process);
    return value !== null && Math.abs(value) < 2 ** 63 ? BigInt(Math.round(value)) : null;
  },
});

/** The rows come first, so that the columns know their type. */
export const table = <Row>(
  about: string,
  rows: ProcessTable<Row>["rows"],
  columns: Record<string, Column<NoInfer<Row>>>,
): ProcessTable => ({ about, rows, columns });

export const pidAndRank = { pid: int32((_, { pid }) => pid), rank: int32((_, { rank }) => rank) };
