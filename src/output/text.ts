import type { Report } from "../analysis/report.js";
import { plainText, wrap } from "./plain-text.js";
import { nothingCaptured, outline } from "./sections/outline.js";
import { headline } from "./sections/processes.js";
import type { Detail, Section } from "./sections/section.js";
import { tableLines } from "./table.js";

const indent = "  ";
const defaultColumns = 100;

export function layOutText(heading: string, sections: Section[], columns?: number): string {
  // A terminal that does not know its size says 0.
  const width = columns || defaultColumns;
  const room = width - indent.length;
  const paragraph = (text: string, cells: number) => wrap(plainText(text), cells, indent);
  const lines = sections.flatMap(({ title, table = [], verbatim = [], remarks = [], items = [] }, index) => [
    ...(title || index > 0 ? [""] : []),
    ...(title ? wrap(plainText(title), width) : []),
    ...[
      ...tableLines(table, room),
      ...verbatim.map(plainText),
      ...remarks.flatMap((remark) => paragraph(remark, room)),
      ...items.flatMap((item) => paragraph(`- ${item}`, room)),
    ].map((line) => indent + line),
  ]);
  return `${[...paragraph(`queuescope: ${heading}`, width), ...lines].join("\n")}\n`;
}

export function formatText(report: Report, { columns, ...detail }: Detail & { columns?: number }): string {
  if (report.processes.length === 0) return `queuescope: ${plainText(nothingCaptured(report))}\n`;
  return layOutText(headline(report), outline(report, detail), columns);
}
