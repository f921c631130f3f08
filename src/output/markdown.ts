import type { Report } from "../analysis/report.js";
import { plainText } from "./plain-text.js";
import { nothingCaptured, outline } from "./sections/outline.js";
import { headline } from "./sections/processes.js";
import type { Detail } from "./sections/section.js";
import { acrossRows, type Table, wholeColumns } from "./table.js";

const entities: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** An underscore inside a word is not markup, and is left readable. */
const markup = /[\\`*[\]|~#$@<>&]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;

const literal = (text: string) => plainText(text).replace(markup, (mark) => entities[mark] ?? `\\${mark}`);

function markdownTable(table: Table): string {
  const [titles, ...rows] = acrossRows(wholeColumns(table)).map((cells) => cells.map(literal));
  const rules = table.map(({ left }) => (left ? ":--" : "--:"));
  return [titles, rules, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function formatMarkdown(report: Report, detail: Detail): string {
  if (report.processes.length === 0) return `${literal(nothingCaptured(report))}\n`;
  const blocks = outline(report, detail).flatMap(({ title, table, remarks, items }) => [
    title && `## ${literal(title)}`,
    table.length > 0 ? markdownTable(table) : "",
    ...remarks.map(literal),
    items.map((item) => `- ${literal(item)}`).join("\n"),
  ]);
  return `${[`# ${literal(headline(report))}`, ...blocks.filter(Boolean)].join("\n\n")}\n`;
}
