// DuckDB pulls rows straight from the trace, so a query reads only the tables, columns and rows that it needs.
import type { DuckDBConnection, DuckDBDataChunk } from "@duckdb/node-api";
import type { Cell, ColumnType, DataColumn, ProcessTable, TableScope } from "../output/tables/columns.js";
import { omissionsOf, processTables, traceTables } from "../output/tables/tables.js";
import type { DuckDb } from "./duckdb.js";

export const sqlTypes = {
  text: "VARCHAR",
  boolean: "BOOLEAN",
  int32: "INTEGER",
  int64: "BIGINT",
  uint64: "UBIGINT",
} as const satisfies Record<ColumnType, string>;

/** As many as one of DuckDB's vectors holds. */
const BATCH_ROWS = 2048;

/** Some rows, by column. */
interface Batch {
  rows: number;
  columns: Cell[][];
}

export interface View {
  name: string;
  about: string;
  columns: Record<string, { type: ColumnType }>;
  /** `wanted` are positions in `columns`. */
  scan(scope: TableScope, wanted: number[]): Iterator<Batch, void>;
}

/** Parquet has these in its folders' names. */
const partitions: Record<string, DataColumn<unknown>> = {
  host: { type: "text", cell: (_, { hostName }) => hostName },
  process: { type: "int32", cell: (_, { index }) => index },
};

function processView([name, table]: [string, ProcessTable]): View {
  const columns = { ...table.columns, ...partitions };
  function* scan(scope: TableScope, wanted: number[]) {
    const getters = wanted.map((position) => Object.values(columns)[position].cell);
    const start = (): Batch => ({ rows: 0, columns: getters.map(() => []) });
    for (const process of scope.events.processes) {
      let batch = start();
      for (const row of table.rows(process, scope)) {
        for (let column = 0; column < getters.length; column++)
          batch.columns[column].push(getters[column](row, process));
        if (++batch.rows < BATCH_ROWS) continue;
        yield batch;
        batch = start();
      }
      if (batch.rows > 0) yield batch;
    }
  }
  return { name, about: table.about, columns, scan };
}

export const views: View[] = [
  ...Object.entries(processTables).map(processView),
  ...Object.entries(traceTables).map(([name, { about, columns, rows }]) => {
    function* scan(scope: TableScope, wanted: number[]) {
      for (const cells of rows(omissionsOf(scope))) yield { rows: 1, columns: wanted.map((at) => [cells[at]]) };
    }
    return { name, about, columns, scan };
  }),
];

function fill(chunk: DuckDBDataChunk, batches: Iterator<Batch, void>): void {
  const { rows, columns } = batches.next().value ?? { rows: 0, columns: [] };
  chunk.rowCount = rows;
  for (const [column, cells] of columns.entries()) chunk.setColumnValues(column, cells);
}

export async function createViews(duckDb: DuckDb, connection: DuckDBConnection, scope: TableScope): Promise<void> {
  for (const { name, columns, scan } of views) {
    const source = duckDb.DuckDBTableFunction.create({
      name: `queuescope_${name}`,
      supportsProjectionPushdown: true,
      bindFunction(info) {
        for (const [column, { type }] of Object.entries(columns)) info.addResultColumn(column, duckDb[sqlTypes[type]]);
      },
      initFunction: (info) => info.setInitData(scan(scope, info.getColumnIndexes())),
      mainFunction: (info, chunk) => fill(chunk, info.initData as Iterator<Batch, void>),
    });
    connection.registerTableFunction(source);
  }
  await connection.run(views.map(({ name }) => `create view ${name} as from queuescope_${name}();`).join(""));
}
