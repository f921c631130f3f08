import { nothingCaptured, outline } from "../report/outline.js";
import { headline } from "../report/processes/section.js";
import type { Report } from "../report/report.js";
import type { Detail, Section } from "../report/section.js";
import { plainText } from "../text/plain-text.js";
import { acrossRows, type Table, wholeColumns } from "../text/table.js";
import { shareableReport } from "./private-text.js";

const entities: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** An underscore inside a word is not markup, and is left readable. */
const markup = /[\\`*[\]|~#$@<>&]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;

export const literal = (text: string) => plainText(text).replace(markup, (mark) => entities[mark] ?? `\\${mark}`);

type Stress = (cell: string, columnTitle: string) => boolean;

function markdownTable(table: Table, isStressed?: Stress): string {
  const [titles, ...rows] = acrossRows(wholeColumns(table));
  const rules = table.map(({ left }) => (left ? ":--" : "--:"));
  const show = (cell: string, column: number) =>
    isStressed?.(cell, titles[column]) ? `**${literal(cell)}**` : literal(cell);
  const lines = [titles.map(literal), rules, ...rows.map((cells) => cells.map(show))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** What stands under a section's title. */
export const markdownBody = (
  { table = [], verbatim = [], remarks = [], items = [] }: Section,
  isStressed?: Stress,
): string[] => [
  table.length > 0 ? markdownTable(table, isStressed) : "",
  // Nothing can end an indented block early, as a fence could be.
  verbatim.map((line) => `    ${plainText(line)}`).join("\n"),
  ...remarks.map(literal),
  items.map((item) => `- ${literal(item)}`).join("\n"),
];

export const joinBlocks = (blocks: string[]) => `${blocks.filter(Boolean).join("\n\n")}\n`;

/** Markdown is for issues and pull requests, so it holds no private text. */
export function formatMarkdown(whole: Report, detail: Detail): string {
  const report = shareableReport(whole);
  if (report.processes.length === 0) return `${literal(nothingCaptured(report))}\n`;
  const blocks = outline(report, detail).flatMap((section) => [
    section.title && `## ${literal(section.title)}`,
    ...markdownBody(section),
  ]);
  return joinBlocks([`# ${literal(headline(report))}`, ...blocks]);
}
