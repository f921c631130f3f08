import { sqlTypes, views } from "../../src/sql/views.js";
import { code, page } from "./markdown.js";

export function tablesPage(): string {
  const blocks = views.flatMap(({ name, about, columns }) => [
    `## ${name}`,
    `${about[0].toUpperCase()}${about.slice(1)}.`,
    Object.entries(columns)
      .map(([column, { type }]) => `${code(column)} ${sqlTypes[type]}`)
      .join(", "),
  ]);
  return page("SQL and Parquet tables", "the definitions of the tables in src", [
    "`queuescope sql --tables` lists the same. [Scripts](../scripting.md#columns) explains the columns and how to join them.",
    ...blocks,
  ]);
}
