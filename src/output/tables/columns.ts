// How a table is described. The Parquet export and `sql` both read these descriptions.
import type { TracedProcess } from "../../model/run/trace.js";
import type { TraceEvents } from "../../read/events.js";
import type { TimeWindow } from "../../read/selection.js";

export type ColumnType = "text" | "boolean" | "int32" | "int64" | "uint64";
/** Integers of 64 bits are bigints. */
export type Cell = string | boolean | number | bigint | null;

export interface DataColumn<Row> {
  type: ColumnType;
  cell(row: Row, process: TracedProcess): Cell;
}

export interface TableScope {
  events: TraceEvents;
  window: TimeWindow;
}

/** Each row belongs to a process. The table also has the columns `host` and `process`, which are not listed here. */
export interface ProcessTable<Row = unknown> {
  about: string;
  rows(process: TracedProcess, scope: TableScope): Iterable<Row>;
  columns: Record<string, DataColumn<Row>>;
}

type Getter<Row, Value> = (row: Row, process: TracedProcess) => Value | null;

export const text = <Row>(cell: Getter<Row, string>): DataColumn<Row> => ({ type: "text", cell });
export const boolean = <Row>(cell: Getter<Row, boolean>): DataColumn<Row> => ({ type: "boolean", cell });
export const uint64 = <Row>(cell: Getter<Row, bigint>): DataColumn<Row> => ({ type: "uint64", cell });

// Only damage gives a number that does not fit, and it is then null.
export const int32 = <Row>(get: Getter<Row, number>): DataColumn<Row> => ({
  type: "int32",
  cell(row, process) {
    const value = get(row, process);
    return value !== null && (value | 0) === value ? value | 0 : null;
  },
});

export const int64 = <Row>(get: Getter<Row, number>): DataColumn<Row> => ({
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
  columns: Record<string, DataColumn<NoInfer<Row>>>,
): ProcessTable => ({ about, rows, columns });

export const pidAndRank = { pid: int32((_, { pid }) => pid), rank: int32((_, { rank }) => rank) };
