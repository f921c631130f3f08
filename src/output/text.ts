import { nextStep } from "../report/next-step.js";
import { nothingCaptured, outline } from "../report/outline.js";
import { headline } from "../report/processes/section.js";
import type { Report } from "../report/report.js";
import type { Detail, Section } from "../report/section.js";
import { isFirstScreen } from "../report/section.js";
import { plainText, wrap } from "../text/plain-text.js";
import { tableLines } from "../text/table.js";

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

export function formatText(
  report: Report,
  { columns, trace, ...detail }: Detail & { columns?: number; trace?: string },
): string {
  if (report.processes.length === 0) return `queuescope: ${plainText(nothingCaptured(report))}\n`;
  const text = layOutText(headline(report), outline(report, detail), columns);
  return isFirstScreen(detail)
    ? `${text}\n${wrap(plainText(`Next: ${nextStep(report, trace)}`), columns || defaultColumns, indent).join("\n")}\n`
    : text;
}
