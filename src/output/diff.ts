import type { Diff } from "../analysis/diff/shape.js";
import { demangle } from "../model/kernel-name.js";
import { diffHeadline, diffSections } from "./diff-sections.js";
import type { FormatOptions } from "./formats.js";
import { plainJson } from "./json.js";
import { plainText, wrap } from "./plain-text.js";
import { acrossRows, type Table, tableLines, wholeColumns } from "./table.js";

function asText(diff: Diff, options: FormatOptions): string {
  const width = options.columns || 100;
  const paragraph = (text: string) => wrap(plainText(text), width - 2, "  ");
  const blocks = diffSections(diff, options).map(({ title, table = [], remarks = [], items = [] }) => {
    const body = [
      ...tableLines(table, width - 2),
      ...[...remarks, ...items.map((item) => `- ${item}`)].flatMap(paragraph),
    ];
    return [...(title ? ["", title] : []), ...body.map((line) => `  ${line}`)];
  });
  return `${[...paragraph(`queuescope: ${diffHeadline(diff)}`), ...blocks.flat()].join("\n")}\n`;
}

/** A character reference is never markup. */
const literal = (text: string) =>
  plainText(text).replace(/[\\`*[\]|~#$@<>&]|\b_|_\b|:(?=\/\/)|(?<=www)\./gi, (mark) => `&#${mark.charCodeAt(0)};`);

function markdownRows(table: Table): string {
  const [titles, ...rows] = acrossRows(wholeColumns(table));
  const stressed = (cell: string, column: number) =>
    titles[column] === "Verdict" && /faster|slower|FAILS/.test(cell) ? `**${literal(cell)}**` : literal(cell);
  const lines = [titles, table.map(({ left }) => (left ? ":--" : "--:")), ...rows.map((cells) => cells.map(stressed))];
  return lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

/** For a comment on a pull request: small headings, and the long table of API calls folded away unless it fails. */
function asMarkdown(diff: Diff, options: FormatOptions): string {
  const foldsCalls = !diff.rows.some(({ kind, fails }) => kind === "function" && fails);
  const blocks = diffSections(diff, options).flatMap(({ title, table, remarks = [], items = [] }) => {
    const body = [
      table ? markdownRows(table) : "",
      ...remarks.map((remark) => `${literal(remark)}\n`),
      items.map((item) => `- ${literal(item)}\n`).join(""),
    ];
    if (title === "API calls" && foldsCalls) return [`<details><summary>${title}</summary>\n`, ...body, "</details>\n"];
    return [title && `#### ${literal(title)}\n`, ...body];
  });
  return [`### queuescope: ${literal(diffHeadline(diff))}\n`, ...blocks.filter(Boolean)].join("\n");
}

const asJson = (diff: Diff) =>
  plainJson({ ...diff, rows: diff.rows.map((row) => ({ ...row, displayName: demangle(row.name) })) });

const formatters = { text: asText, json: asJson, markdown: asMarkdown };

export type DiffFormat = keyof typeof formatters;

/** The whole output, with its final line break. JSON always holds every row. */
export const formatDiff = (diff: Diff, format: DiffFormat, options: FormatOptions = {}): string =>
  formatters[format](diff, options);
