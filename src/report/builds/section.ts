import { sum } from "../../math/arithmetic.js";
import { cutMiddle, shortName } from "../../text/kernel-name.js";
import { names, table } from "../../text/table.js";
import { counted, dash, formatCount, formatDuration } from "../../text/units.js";
import { formatPlace } from "../call-sites/place.js";
import { siteColumn } from "../call-sites/site-column.js";
import type { Report } from "../report.js";
import { type Detail, type Section, top } from "../section.js";
import type { BuildRow } from "./rows.js";

const MOST_LOGS = 3;
const MOST_LOG_LINES = 12;

function logSection({ name, error, count, sourceHash, options, log, callSite }: BuildRow, detail: Detail): Section {
  const lines = (log ?? "")
    .replaceAll("\t", "    ")
    .split(/\r?\n/)
    .filter((line) => line.trim());
  const { shown, more } = top(lines, MOST_LOG_LINES, { ...detail, details: true }, () => "--all shows the whole log");
  const facts = [
    count > 1 && counted(count, "time"),
    callSite && `at ${formatPlace(callSite)}`,
    sourceHash && `source ${sourceHash}`,
    options && `options ${detail.all ? options : cutMiddle(options, 60)}`,
  ];
  return {
    title: [`Failed build: ${name} gave ${error}`, ...facts.filter(Boolean)].join(", "),
    verbatim: shown,
    remarks: [log === null ? "No build log could be had." : more],
  };
}

export function failedBuildSections({ builds }: Report, detail: Detail): Section[] {
  const { shown, more } = top(
    builds?.filter(({ error }) => error) ?? [],
    MOST_LOGS,
    detail,
    () => "--all shows their logs",
  );
  return [...shown.map((row) => logSection(row, detail)), { title: "Failed builds", remarks: [more] }];
}

const totalOf = (rows: BuildRow[]): string =>
  `${formatDuration(sum(rows, (row) => row.totalNs))} in ${counted(
    sum(rows, (row) => row.count),
    "build",
  )}`;

const kernelsText = ({ kernels }: BuildRow): string =>
  kernels
    .slice(0, 2)
    .map((name) => shortName(name, 32))
    .join(", ") + (kernels.length > 2 ? ` +${kernels.length - 2}` : "");

/** By default only where builds are slow or were saved. */
export function buildSection({ builds, findings }: Report, detail: Detail): Section {
  const isSaved = builds?.some(({ files }) => files.length > 0);
  const isWanted = detail.all || isSaved || findings.some(({ id }) => id.endsWith("-build"));
  const rows = (isWanted && builds) || [];
  const { shown, more } = top(rows, 5, detail, totalOf);
  return {
    title: `Builds: ${totalOf(rows)}`,
    table: table<BuildRow>(shown, [
      { title: "Source", cell: (row) => row.sourceHash ?? dash, left: true },
      { title: "Kernels", cell: kernelsText, ...names, dropOrder: 4 },
      { title: "Call", cell: (row) => row.name, left: true, dropOrder: 1 },
      { title: "Count", cell: (row) => formatCount(row.count), dropOrder: 3 },
      { title: "Total", cell: (row) => formatDuration(row.totalNs) },
      { title: "Outcome", cell: (row) => (row.error ? "failed" : row.asynchronous ? "unknown" : ""), left: true },
      { title: "Options", cell: (row) => row.variant ?? row.options, ...names },
      { ...siteColumn("First at"), dropOrder: 2 },
    ]),
    remarks: [
      more,
      shown.some((row) => row.asynchronous)
        ? "A build with a callback may go on after its call, which is all that is timed."
        : "",
      isSaved
        ? "The trace's programs folder has each source under its hash; the JSON report lists each build's binaries."
        : "",
    ],
  };
}
