import { largestFirst, sum } from "../../math/arithmetic.js";
import { shortName } from "../../text/kernel-name.js";
import { names, table } from "../../text/table.js";
import { formatDuration, formatShare } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Detail, Section } from "../section.js";
import { deviceColumn, processNamer, top } from "../section.js";
import type { IdleGap } from "./rows.js";

/** Smaller gaps are left out, unless all are asked for. */
const NOTABLE_SHARE = 0.01;

const hostActivity = ({ hostFunction, hostNs }: IdleGap) =>
  `${hostFunction ?? "its own code"}, ${formatDuration(hostNs)}`;

export function usageSections(report: Report, detail: Detail): Section[] {
  const processName = processNamer(report);
  const { shown, more } = top(
    report.deviceUsage,
    8,
    detail,
    (rest) => `${formatDuration(sum(rest, (row) => row.busyNs))} busy`,
  );
  const allGaps = report.deviceUsage.flatMap(({ device, idleGaps }) => idleGaps.map((gap) => ({ ...gap, device })));
  const notable = allGaps.filter(({ durationNs }) => durationNs >= report.wallNs * NOTABLE_SHARE);
  const gaps = detail.all ? allGaps : largestFirst(notable, (gap) => gap.durationNs).slice(0, 3);
  return [
    {
      title: "Device use",
      table: table(shown, [
        deviceColumn(report),
        { title: "Busy", cell: (row) => formatDuration(row.busyNs) },
        { title: "Of the run", cell: (row) => formatShare(row.utilisation) },
        { title: "Kernels", cell: (row) => formatDuration(row.kernelsNs), dropOrder: 2 },
        { title: "Transfers", cell: (row) => formatDuration(row.transfersNs), dropOrder: 1 },
        { title: "Both at once", cell: (row) => formatDuration(row.overlapNs), dropOrder: 3 },
      ]),
      remarks: [more],
    },
    {
      title: "Longest idle gaps",
      table: table(gaps, [
        deviceColumn(report),
        {
          title: "Process",
          cell: (gap) => (report.processes.length > 1 ? processName(gap.process) : ""),
          ...names,
          dropOrder: 1,
        },
        { title: "At", cell: (gap) => formatDuration(gap.startNs), dropOrder: 2 },
        { title: "Idle", cell: (gap) => formatDuration(gap.durationNs) },
        { title: "Host mostly in", cell: hostActivity, left: true },
        { title: "Until", cell: (gap) => gap.before, shorten: shortName, dropOrder: 3 },
      ]),
    },
  ];
}
