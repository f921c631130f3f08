import type { Report } from "../report/report.js";
import type { Detail } from "../report/section.js";
import { formatCsv } from "./csv.js";
import { plainJson } from "./json.js";
import { formatMarkdown } from "./markdown.js";
import { formatPti } from "./pti.js";
import { formatText } from "./text.js";

export const reportFormats = ["text", "json", "csv", "markdown", "pti"] as const;

export type ReportFormat = (typeof reportFormats)[number];

/** These shape text and Markdown. The other formats always hold everything. */
export interface FormatOptions extends Detail {
  /** The terminal's width; 100 by default. */
  columns?: number;
  /** The trace's folder, for the commands that the text suggests. */
  trace?: string;
}

const formatters: Record<ReportFormat, (report: Report, options: FormatOptions) => string> = {
  text: formatText,
  json: plainJson,
  csv: formatCsv,
  markdown: formatMarkdown,
  pti: formatPti,
};

/** The whole output, with its final line break. */
export function formatReport(report: Report, format: ReportFormat, options: FormatOptions = {}): string {
  if (!reportFormats.includes(format)) {
    throw new Error(`unknown report format "${format}": choose from ${reportFormats.join(", ")}`);
  }
  return formatters[format](report, options);
}
