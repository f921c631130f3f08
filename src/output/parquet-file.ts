import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import type { Cell, ColumnType } from "./tables/columns.js";

/** Rows are held until they make a group. V8 would map fresh memory for each copy of a column of 16,384 or more. */
const GROUP_ROWS = 16_000;

const storedTypes: Record<ColumnType, Omit<SchemaElement, "name">> = {
  text: { type: "BYTE_ARRAY", converted_type: "UTF8" },
  boolean: { type: "BOOLEAN" },
  int32: { type: "INT32" },
  int64: { type: "INT64" },
  uint64: { type: "INT64", converted_type: "UINT_64" },
};

/** One Parquet file, written a row group at a time. */
export class ParquetFile {
  private readonly writer: ParquetWriter;
  private readonly columns: { name: string; data: Cell[]; statistics: boolean }[];
  private rows = 0;

  constructor(path: string, columns: Record<string, { type: ColumnType }>) {
    const leaves = Object.entries(columns).map(
      ([name, { type }]): SchemaElement => ({ name, repetition_type: "OPTIONAL", ...storedTypes[type] }),
    );
    mkdirSync(dirname(path), { recursive: true });
    const schema = [{ name: "root", num_children: leaves.length }, ...leaves];
    this.writer = new ParquetWriter({ writer: fileWriter(path), schema });
    // Statistics are dear to gather, and only those of times let a reader skip groups.
    this.columns = leaves.map(({ name }) => ({ name, data: [], statistics: name.endsWith("_ns") }));
  }

  add(cells: Cell[]): void {
    for (let column = 0; column < cells.length; column++) this.columns[column].data[this.rows] = cells[column];
    if (++this.rows === GROUP_ROWS) this.writeGroup();
  }

  finish(): void {
    this.writeGroup();
    this.writer.finish();
  }

  private writeGroup(): void {
    for (const { data } of this.columns) data.length = this.rows;
    // A column of a group is one page, which saves measuring each value.
    this.writer.write({ columnData: this.columns, rowGroupSize: GROUP_ROWS, pageSize: 0 });
    this.rows = 0;
  }
}
