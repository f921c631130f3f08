import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { type ColumnSpec, table } from "../../text/table.js";
import {
  counted,
  dash,
  formatBandwidth,
  formatBytes,
  formatCount,
  formatDuration,
  formatShare,
} from "../../text/units.js";
import type { Report } from "../report.js";
import {
  apiNames,
  columnIf,
  commandColumn,
  type Detail,
  distributionColumns,
  formatDeviceTime,
  intervalColumn,
  isFirstScreen,
  type Section,
  top,
} from "../section.js";
import type { CommandRow, TransferRow } from "./rows.js";
import { groupVariants, linesOf } from "./variant-lines.js";

type Timed = Pick<CommandRow, "count" | "timed" | "totalNs" | "estimate">;

const totalNsOf = (rows: Timed[]) => sum(rows, (row) => wholeNs(row, row.totalNs));
const timeOf = (row: Timed) => (row.timed > 0 || row.estimate ? formatDeviceTime([row], () => row.totalNs) : dash);

function totalOf(rows: Timed[]) {
  if (rows.length === 0) return "unrolled replays";
  const count = sum(rows, (row) => row.count);
  const timed = sum(rows, (row) => row.timed + (row.estimate?.unsampled ?? 0));
  if (timed === 0) return `${counted(count, "command")}, none timed`;
  const time = formatDeviceTime(rows, (row) => row.totalNs);
  return `${time} in ${timed < count ? `${formatCount(timed)} of ` : ""}${counted(count, "command")}`;
}

const countColumns = (rows: Timed[]): ColumnSpec<Timed>[] => [
  { title: "Count", cell: (row) => formatCount(row.count) },
  ...columnIf<Timed>(
    rows.some((row) => row.timed < row.count),
    { title: "Timed", cell: (row) => formatCount(row.timed) },
  ),
];

const volumeColumns: ColumnSpec<Pick<TransferRow, "bytes" | "bytesPerSecond">>[] = [
  { title: "Bytes", cell: (row) => formatBytes(row.bytes), dropOrder: 8 },
  { title: "Bandwidth", cell: (row) => formatBandwidth(row.bytesPerSecond), dropOrder: 9 },
];

/** Leaves out the replays of unrolled command buffers, whose time is already in the rows of their steps. */
function ownWork({ commandBuffers }: Report, rows: CommandRow[]) {
  const unrolled = new Set(commandBuffers.flatMap(({ name, spans }) => (spans.unrolled > 0 ? name : [])));
  return rows.filter(({ kind, name }) => kind !== "command-buffer" || !unrolled.has(name));
}

function commandTable(
  title: string,
  rows: CommandRow[],
  work: CommandRow[],
  deviceNs: number,
  detail: Detail,
): Section {
  const workNames = new Set(work.map(({ name }) => name));
  const isWork = (row: CommandRow) => workNames.has(row.name);
  const transfers = rows[0].kind === "transfer";
  const { shown: groups, more } = top(
    groupVariants(rows),
    transfers ? (isFirstScreen(detail) ? 2 : 6) : 10,
    detail,
    (rest) => totalOf(rest.flat().filter(isWork)),
  );
  const shown = groups.flatMap((group) => linesOf(group, detail));
  const problemColumn = (name: string, field: "failed" | "unfinished") =>
    columnIf<CommandRow>(
      shown.some((row) => row[field] > 0),
      { title: name, cell: (row) => formatCount(row[field]), dropOrder: 4.5 },
    );
  const doubtful = sum(groups.flat(), (row) => row.doubtful);
  const doubt = (row: CommandRow) => (row.doubtful > 0 ? "?" : "");
  const share = (row: CommandRow) =>
    (row.timed > 0 || row.estimate) && deviceNs > 0 && isWork(row) ? totalNsOf([row]) / deviceNs : null;
  const anyTimed = shown.some((row) => row.timed > 0);
  return {
    title,
    table: table<CommandRow>(shown, [
      commandColumn(transfers ? "Transfer" : "Command", (row) => row),
      ...countColumns(shown),
      ...problemColumn("Failed", "failed"),
      ...problemColumn("Unfinished", "unfinished"),
      { title: "Total", cell: (row) => doubt(row) + timeOf(row) },
      intervalColumn,
      ...columnIf<CommandRow>(anyTimed, { title: "Share", cell: (row) => formatShare(share(row)), dropOrder: 6 }),
      ...(anyTimed ? distributionColumns : []),
      ...(transfers ? volumeColumns : []),
    ]),
    remarks: [
      more,
      rows.every(isWork) ? "" : "Totals and shares count an unrolled replay's steps, and not the replay.",
      shown.some((row) => row.timedByCall) ? "A copy at creation has no event, so its time is that of its call." : "",
      doubtful > 0
        ? `? includes times that the device's markers or clock put in doubt (${counted(doubtful, "command")})`
        : "",
    ],
  };
}

function deviceSections(report: Report, rows: CommandRow[], detail: Detail): Section[] {
  const { name, api, backend, position } = report.devices[rows[0].device];
  const numbered = `device ${rows[0].device}, ${name} (${apiNames[api]} ${backend} ${position})`;
  const work = ownWork(report, rows);
  const { kernelFilter } = report;
  const deviceNs = kernelFilter?.deviceNs[rows[0].device] ?? totalNsOf(work);
  const chosen = kernelFilter ? ` matching "${kernelFilter.text}", of ${formatDuration(deviceNs)} in all` : "";
  const title = `Commands on ${report.devices.length > 1 ? numbered : name}: ${totalOf(work)}${chosen}`;
  const kinds = groupBy(rows, (row) => String(row.kind === "transfer"));
  return largestFirst(kinds, totalNsOf).map((kind, index) =>
    commandTable(index === 0 ? title : "", kind, work, deviceNs, detail),
  );
}

/** Kernels and transfers, the busiest device first. */
export function commandSections(report: Report, detail: Detail): Section[] {
  const rows = largestFirst(report.commands, (row) => totalNsOf([row]));
  const devices = largestFirst(
    groupBy(rows, (row) => row.device),
    (device) => totalNsOf(ownWork(report, device)),
  );
  const { shown, more } = top(devices, isFirstScreen(detail) ? 1 : 4, detail, (rest) =>
    totalOf(ownWork(report, rest.flat())),
  );
  return [
    ...shown.flatMap((device) => deviceSections(report, device, detail)),
    { title: "Other devices", remarks: [more] },
  ];
}

export function bandwidthSection({ transfers, commands }: Report): Section {
  const someUnmoved = commands.some(
    (row) => row.totalNs > 0 && row.bytes > 0 && row.bytesPerSecond === null && row.direction,
  );
  return {
    title: "Transfers by direction",
    table: table<TransferRow>(transfers, [
      { title: "Direction", cell: (row) => row.direction.replaceAll("-", " "), left: true },
      ...countColumns(transfers),
      { title: "Total", cell: timeOf },
      ...volumeColumns,
    ]),
    remarks: [someUnmoved ? "Bandwidth leaves out maps and migrations, which need not move their bytes." : ""],
  };
}
