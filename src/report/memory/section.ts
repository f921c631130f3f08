import { groupBy, sum } from "../../math/arithmetic.js";
import { table } from "../../text/table.js";
import { counted, formatBytes, formatCount, formatDuration } from "../../text/units.js";
import { siteColumn } from "../call-sites/site-column.js";
import type { Report } from "../report.js";
import { type Detail, processNamer, type Section, top } from "../section.js";
import type { AllocationGroup, MemoryRow } from "./rows.js";

/** A lower peak matters on no device. */
const LEAST_PEAK_BYTES = 1 << 20;

const totalOf = (groups: AllocationGroup[]): string =>
  `${formatBytes(sum(groups, (group) => group.bytes))} in ${counted(
    sum(groups, (group) => group.count),
    "allocation",
  )}`;

/** By default, each device's highest peak in any one process. */
export function memorySections(report: Report, detail: Detail): Section[] {
  const processName = processNamer(report);
  const highest = groupBy(report.memory ?? [], (row) => String(row.device)).map(([first]) => first);
  const rows = detail.all ? (report.memory ?? []) : highest.filter((row) => row.peakBytes >= LEAST_PEAK_BYTES);
  const placeOf = ({ device, process }: MemoryRow): string => {
    const memory =
      device === null ? "Host memory" : `Device memory${report.devices.length > 1 ? ` on device ${device}` : ""}`;
    if (report.processes.length === 1) return memory;
    return `${memory}, ${detail.all ? "" : "highest in "}${processName(process)}`;
  };
  return rows.map((row) => {
    const { shown, more } = top(row.atPeak, 3, detail, totalOf);
    return {
      title: `${placeOf(row)}: a peak of ${formatBytes(row.peakBytes)} asked for, at ${formatDuration(row.peakNs)}`,
      table: table<AllocationGroup>(shown, [
        { title: "Held at the peak", cell: (group) => group.type, left: true },
        { title: "Count", cell: (group) => formatCount(group.count) },
        { title: "Each", cell: (group) => formatBytes(group.eachBytes), dropOrder: 1 },
        { title: "Total", cell: (group) => formatBytes(group.bytes) },
        siteColumn("Made at"),
      ]),
      remarks: [
        more,
        row.allocatedBytes > row.peakBytes
          ? `Over the whole run: ${formatBytes(row.allocatedBytes)} in ${counted(row.allocations, "allocation")}.`
          : "",
      ],
    };
  });
}
