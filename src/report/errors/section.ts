import { sum } from "../../math/arithmetic.js";
import { names, table } from "../../text/table.js";
import { counted, formatCount } from "../../text/units.js";
import { siteColumn } from "../call-sites/site-column.js";
import type { Report } from "../report.js";
import { type Detail, type Section, top } from "../section.js";
import type { ErrorRow } from "./rows.js";

const totalOf = (rows: ErrorRow[]): string =>
  counted(
    sum(rows, (row) => row.count),
    "failed call",
  );

export function errorSection({ errors }: Report, detail: Detail): Section {
  const { shown, more } = top(errors, 5, detail, totalOf);
  return {
    title: `Errors: ${totalOf(errors)}`,
    table: table<ErrorRow>(shown, [
      { title: "Function", cell: (row) => row.name, ...names },
      { title: "Error", cell: (row) => row.error ?? "not recorded", ...names },
      { title: "Calls", cell: (row) => formatCount(row.count) },
      { ...siteColumn("First at"), dropOrder: 1 },
    ]),
    remarks: [more],
  };
}
