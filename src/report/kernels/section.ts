import { largestFirst } from "../../math/arithmetic.js";
import { withVariant } from "../../model/objects/variants.js";
import { table } from "../../text/table.js";
import { dash, formatBytes, formatCount } from "../../text/units.js";
import type { Report } from "../report.js";
import { columnIf, type Detail, deviceColumn, type Section, shortTitle, top } from "../section.js";
import type { KernelRow } from "./rows.js";

const figure = (count: number | null): string => (count === null ? dash : formatCount(count));

/** By default only kernels that ran and that spill, or whose work-groups fit badly. Those that took longest come first. */
export function kernelSection(report: Report, detail: Detail): Section {
  const times = new Map<string, number>();
  const keyOf = ({ name, program }: Pick<KernelRow, "name" | "program">) => `${program} ${name}`;
  for (const row of report.commands) times.set(keyOf(row), (times.get(keyOf(row)) ?? 0) + row.totalNs);
  const fitsBadly = report.findings.some(({ id }) => id === "work-group-size");
  const isWanted = (row: KernelRow) => detail.all || (times.has(keyOf(row)) && (row.spillBytes || fitsBadly));
  const rows = largestFirst(report.kernels?.filter(isWanted) ?? [], (row) => times.get(keyOf(row)) ?? -1);
  const { shown, more } = top(rows, 5, detail, () => "--all shows every kernel");
  return {
    title: "Kernel memory and work-groups",
    table: table<KernelRow>(shown, [
      { title: "Kernel", cell: (row) => withVariant(row.name, row.variant), shorten: shortTitle },
      deviceColumn(report),
      { title: "Local", cell: (row) => formatBytes(row.localBytes), dropOrder: 4 },
      { title: "Private", cell: (row) => formatBytes(row.privateBytes), dropOrder: 3 },
      ...columnIf<KernelRow>(
        shown.some((row) => row.spillBytes !== null),
        { title: "Spills", cell: (row) => formatBytes(row.spillBytes) },
      ),
      { title: "Max group", cell: (row) => figure(row.maxWorkGroupSize), dropOrder: 5 },
      { title: "Multiple", cell: (row) => figure(row.preferredMultiple), dropOrder: 6 },
      { title: "Required", cell: (row) => row.requiredWorkGroupSize?.join("x") ?? "", dropOrder: 2 },
      { title: "Source", cell: (row) => row.sourceHash ?? "", left: true, dropOrder: 1 },
    ]),
    remarks: [more],
  };
}
