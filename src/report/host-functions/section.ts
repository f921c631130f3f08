import { basename } from "node:path";
import { sum } from "../../math/arithmetic.js";
import { bareName } from "../../model/symbols/call-site.js";
import { names, table } from "../../text/table.js";
import { formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import { type Detail, isFirstScreen, type Section, top } from "../section.js";
import type { HostFunctionRow, HostLine } from "./rows.js";

const totalOf = (rows: HostLine[]): string => formatDuration(sum(rows, (row) => row.idleNs));
export const placeOf = ({ file, line }: HostLine): string => (file ? `${basename(file)}:${line}` : "");

export function hostFunctionSection({ hostFunctions, hostIdle }: Report, detail: Detail): Section {
  if (!hostIdle) return { title: "" };
  const { shown, more } = top(hostFunctions, 10, detail, totalOf);
  // The first screen has only each function's busiest line.
  const rows = shown.flatMap((row): Pick<HostFunctionRow, "function" | "mostlyIn" | keyof HostLine>[] => {
    if (isFirstScreen(detail) || row.lines.length === 1) return [row];
    const lines = row.lines.slice(0, detail.all ? undefined : 3);
    return [{ ...row, file: null }, ...lines.map((line) => ({ ...line, function: "", mostlyIn: null }))];
  });
  const elsewhere = hostIdle.isUserOnly ? "blocked, in the kernel" : "blocked";
  return {
    title: `Host code while the device idled: ${formatDuration(hostIdle.idleNs)}`,
    table: table<(typeof rows)[number]>(rows, [
      { title: "Function", cell: (row) => bareName(row.function), ...names },
      { title: "Line", cell: placeOf, ...names },
      { title: "Mostly in", cell: (row) => row.mostlyIn ?? "", ...names, dropOrder: 1 },
      { title: "Running", cell: (row) => `≈${formatDuration(row.idleNs)}` },
    ]),
    remarks: [more, `Not running (${elsewhere} or waiting for a processor): ≈${formatDuration(hostIdle.blockedNs)}`],
  };
}
