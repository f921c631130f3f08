import type { DuckDBResult, DuckDBValueConverter, Json } from "@duckdb/node-api";
import type { TableScope } from "../output/tables/columns.js";
import { plainText } from "../text/plain-text.js";
import type { DuckDb } from "./duckdb.js";
import { printers, type ResultColumn, type ResultFormat } from "./results.js";
import { createViews } from "./views.js";

export interface Query {
  text: string;
  format: ResultFormat;
  /** Where DuckDB puts what does not fit in memory. Its own choice is the current folder, which may be the trace's. */
  spillFolder: string;
  /** Returns false once the reader has left. */
  print(text: string): boolean;
}

const numericType = /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|BIGNUM|FLOAT|DOUBLE|DECIMAL)$/;

function describeColumns({ DuckDBTypeId }: DuckDb, result: DuckDBResult): ResultColumn[] {
  return result.deduplicatedColumnNames().map((key, column) => {
    return {
      key,
      name: result.columnName(column),
      isNumeric: numericType.test(DuckDBTypeId[result.columnTypeId(column)]),
    };
  });
}

/** Most JSON parsers round long numbers, so those stay strings, as do all raw stamps. */
const exactJson =
  ({ DuckDBTypeId, JsonDuckDBValueConverter }: DuckDb): DuckDBValueConverter<Json> =>
  (value, type, converter) => {
    const json = JsonDuckDBValueConverter(value, type, converter);
    if (typeof json !== "string" || type.typeId === DuckDBTypeId.UBIGINT) return json;
    const isShortDecimal = type.typeId === DuckDBTypeId.DECIMAL && json.replace(/\D/g, "").length <= 15;
    return isShortDecimal || (typeof value === "bigint" && Number.isSafeInteger(Number(value))) ? Number(json) : json;
  };

async function printResult(duckDb: DuckDb, result: DuckDBResult, { format, print }: Query): Promise<void> {
  const printer = printers[format](describeColumns(duckDb, result));
  const converter = exactJson(duckDb);
  for await (const chunk of result) {
    const texts = () => chunk.getRows().map((row) => row.map((value) => (value === null ? null : String(value))));
    if (!print(printer.rows({ texts, values: () => chunk.convertRows(converter) }))) return;
  }
  print(printer.end());
}

/** A plan is a drawing, with line breaks of its own. */
async function printPlan(result: DuckDBResult, { print }: Query): Promise<void> {
  for (const [, plan] of await result.getRows()) print(String(plan).replace(/[^\n]+/g, plainText));
}

/** The binding's own words for text without a statement, such as a lone comment, say nothing. */
const plainerMessage = (message: string) =>
  message === "Error in native callback" ? "the query is empty" : message.replace("Failed to extract statements: ", "");

/** Of several statements, the last one's result is printed. */
export async function runQuery(duckDb: DuckDb, scope: TableScope, query: Query): Promise<void> {
  const instance = await duckDb.DuckDBInstance.create(":memory:", {
    autoinstall_known_extensions: "false",
    autoload_known_extensions: "false",
    temp_directory: query.spillFolder,
  });
  const connection = await instance.connect();
  await createViews(duckDb, connection, scope);
  const result = await connection.stream(query.text).catch((error: Error) => {
    throw new Error(plainerMessage(error.message));
  });
  const isPlan = result.statementType === duckDb.StatementType.EXPLAIN && query.format === "text";
  await (isPlan ? printPlan(result, query) : printResult(duckDb, result, query));
}
