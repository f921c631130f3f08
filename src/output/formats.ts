import type { Report } from "../report/report.js";
import type { Detail } from "../report/section.js";
import { csvPieces } from "./csv.js";
import { jsonPieces } from "./json.js";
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

/** @internal */
export const reportPieces: Record<ReportFormat, (report: Report, options: FormatOptions) => Iterable<string>> = {
  text: (report, options) => [formatText(report, options)],
  json: jsonPieces,
  csv: csvPieces,
  markdown: (report, options) => [formatMarkdown(report, options)],
  pti: (report, options) => [formatPti(report, options)],
};

/** The whole output, with its final line break. */
export function formatReport(report: Report, format: ReportFormat, options: FormatOptions = {}): string {
  if (!reportFormats.includes(format)) {
    throw new Error(`unknown report format "${format}": choose from ${reportFormats.join(", ")}`);
  }
  return [...reportPieces[format](report, options)].join("");
}
