import { csvColumns } from "../report/csv-columns.js";
import type { Report } from "../report/report.js";
import type { CsvLine } from "../report/topic.js";
import { topics } from "../report/topics.js";
import { plainText } from "../text/plain-text.js";
/**
 * One RFC 4180 field. Text that a spreadsheet would run as a formula gets a leading apostrophe. So does
 * what follows a semicolon: some locales split there, and do not heed a quote that opened in the middle of their cell.
 */
export function csvField(value: string | number | bigint | null | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = plainText(value).replace(/^(?=\s*[=+\-@])|(?<=;)(?=[\s"]*[=+\-@])/g, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function* allLines(report: Report): Generator<CsvLine> {
  yield { section: "run", totalNs: report.wallNs, range: report.range };
  for (const [device, row] of report.devices.entries()) yield { section: "device", ...row, device };
  for (const topic of topics) yield* topic.csv?.(report) ?? [];
  for (const { reason, message, count } of report.losses) yield { section: "loss", name: reason, message, count };
  for (const { id, severity, message } of report.notes) yield { section: "note", name: id, kind: severity, message };
}

export function* csvPieces(report: Report): Generator<string> {
  yield `${csvColumns.join(",")}\r\n`;
  for (const { estimate, ...fields } of allLines(report)) {
    const line = {
      ...fields,
      estimateNs: estimate?.totalNs,
      estimateLowNs: estimate?.lowNs,
      estimateHighNs: estimate?.highNs,
    };
    yield `${csvColumns.map((column) => csvField(line[column])).join(",")}\r\n`;
  }
}
