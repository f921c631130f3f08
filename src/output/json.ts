import type { Report } from "../analysis/report.js";
import { demangle } from "../model/kernel-name.js";
import { unprintable } from "./plain-text.js";

const withDisplayName = <Row extends { name: string }>(row: Row) => ({ ...row, displayName: demangle(row.name) });

const unicodeEscape = (character: string) =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** JSON that parses to the same value, but is also safe to print to a terminal or to put inside a script element. */
export function plainJson(value: unknown): string {
  const escaped = JSON.stringify(value, null, 2)
    .replace(unprintable, (character) => (character === "\n" ? character : unicodeEscape(character)))
    .replace(/<(?=[/!])/g, unicodeEscape);
  return `${escaped}\n`;
}

export function formatJson(report: Report): string {
  return plainJson({
    ...report,
    commands: report.commands.map(withDisplayName),
    kernels: report.kernels?.map(withDisplayName) ?? null,
    commandBuffers: report.commandBuffers.map((row) => ({ ...row, contents: row.contents.map(withDisplayName) })),
  });
}
