import { groupBy, sum } from "../../math/arithmetic.js";
import { bareName } from "../../model/symbols/call-site.js";
import { names, table } from "../../text/table.js";
import { formatCount, formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import { type Detail, deviceTimeColumns, formatDeviceTime, type Section, top } from "../section.js";
import { formatPlace } from "./place.js";
import type { CallSiteRow } from "./rows.js";

function totalOf(rows: CallSiteRow[]): string {
  const host = `${formatDuration(sum(rows, (row) => row.hostNs))} on the host`;
  if (!rows.some(({ timed }) => timed > 0)) return host;
  return `${host}, ${formatDeviceTime(rows, (row) => row.deviceNs)} on devices`;
}

export function callSiteSection({ callSites }: Report, detail: Detail): Section {
  const { shown, more } = top(callSites, 10, detail, totalOf);
  // Two files of one name are told apart by their folders.
  const pathOf = (row: CallSiteRow): string => row.file ?? row.module;
  const ambiguous = new Set(
    groupBy(shown, formatPlace)
      .filter((same) => same.some((row) => pathOf(row) !== pathOf(same[0])))
      .flat(),
  );
  const placeOf = (row: CallSiteRow): string =>
    (ambiguous.has(row) ? pathOf(row).replace(/[^/]*$/, "") : "") + formatPlace(row);
  const untimed = ({ commands, timed }: CallSiteRow): string => (timed < commands ? formatCount(commands - timed) : "");
  const hasOnlyOffsets = shown.every((row) => !row.line) && shown.some((row) => row.function);
  return {
    title: `Call sites: ${totalOf(callSites)}`,
    table: table<CallSiteRow>(shown, [
      { title: "Site", cell: placeOf, ...names, dropOrder: hasOnlyOffsets ? 1 : undefined },
      {
        title: "In",
        cell: (row) => bareName(row.function ?? ""),
        ...names,
        comfortableWidth: 24,
        dropOrder: hasOnlyOffsets ? undefined : 1,
      },
      { title: "Through", cell: (row) => row.libraryFunction ?? "", ...names, comfortableWidth: 24 },
      { title: "Call", cell: (row) => row.name, ...names },
      { title: "Calls", cell: (row) => formatCount(row.calls), dropOrder: 2 },
      { title: "Host", cell: (row) => formatDuration(row.hostNs) },
      ...deviceTimeColumns,
      { title: "Untimed", cell: untimed, dropOrder: 3 },
    ]),
    remarks: [more],
  };
}
