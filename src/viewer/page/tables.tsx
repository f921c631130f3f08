// The middle pane: sums over the range or the view, and the report.
import { batch } from "@preact/signals";
import { formatBytes, formatCount, formatDuration, formatShare } from "../../text/units.js";
import type { Flag, TableName } from "../engine/contents.js";
import type { TableRow } from "../engine/tables.js";
import { Report } from "./report.js";
import { contents, follow } from "./source.js";
import {
  chosenRow,
  highlighted,
  isByProcess,
  lengthOf,
  order,
  range,
  searchText,
  select,
  settled,
  tab,
} from "./state.js";
import { nameColour } from "./theme.js";
import { flagNames, flagSigns, formatLeastShare, formatMoment } from "./wording.js";

const MOST_ROWS = 200;

export const sums = follow("tables", () => {
  const { fromNs, toNs } = settled.value;
  return {
    byProcess: isByProcess.value,
    fromNs: Math.max(contents.fromNs, Math.round(fromNs)),
    toNs: Math.min(contents.toNs, Math.round(toNs)),
  };
});

interface Column {
  title: string;
  help?: string;
  /** Formats a sum that lacks the events without times. */
  formatLeast?(value: number): string;
  /** It uses the row's estimate, where there is one. */
  isEstimated?: boolean;
  /** Null where there is no figure. */
  value(row: TableRow, spanNs: number): number | null;
  format(value: number | null): string;
}

const timed = (value: (row: TableRow, spanNs: number) => number) => (row: TableRow, spanNs: number) =>
  row.timed ? value(row, spanNs) : null;

const totalOf = (row: TableRow) => row.estimate?.totalNs ?? row.insideNs;

const columns: Column[] = [
  { title: "Count", value: (row) => row.count, format: (count) => formatCount(count ?? 0) },
  {
    title: "Total",
    formatLeast: (ns) => `≥ ${formatDuration(ns)}`,
    isEstimated: true,
    help: "Only the time inside the span",
    value: timed(totalOf),
    format: formatDuration,
  },
  {
    title: "Of span",
    formatLeast: formatLeastShare,
    isEstimated: true,
    help: "Work at the same time can make it more than 100%",
    value: timed((row, spanNs) => totalOf(row) / (spanNs || 1)),
    format: formatShare,
  },
  {
    title: "Mean",
    isEstimated: true,
    value: timed((row) => row.estimate?.meanNs ?? row.totalNs / row.timed),
    format: formatDuration,
  },
  { title: "Min", value: timed((row) => row.minNs), format: formatDuration },
  { title: "Max", value: timed((row) => row.maxNs), format: formatDuration },
  { title: "Bytes", value: (row) => row.bytes || null, format: (bytes) => (bytes ? formatBytes(bytes) : "") },
];

/** A range's own length says little where its commands run later, so its device time leads. */
const rangeColumns: Column[] = [
  columns[0],
  {
    title: "Device",
    help: "Its commands, and those of the ranges inside it",
    value: (row) => row.deviceNs || null,
    format: formatDuration,
  },
  { ...columns[1], title: "Host" },
  ...columns.slice(2),
];

const labelOf = (row: TableRow) => contents.names[row.name].label;

function Heading({ title, help, sortedBy }: Pick<Column, "title" | "help"> & { sortedBy: string }) {
  const isSorted = sortedBy === title;
  const sort = () => {
    order.value = { title, sign: isSorted ? -order.value.sign : title === "Name" ? 1 : -1 };
  };
  return (
    <th
      scope="col"
      class={title === "Name" ? "left" : ""}
      aria-sort={isSorted ? (order.value.sign > 0 ? "ascending" : "descending") : undefined}
    >
      <button type="button" title={help} onClick={sort}>
        {title}
      </button>
    </th>
  );
}

function Name({ row, table }: { row: TableRow; table: TableName }) {
  const { name, device, process, kind, flags } = row;
  const isChosen =
    chosenRow.value?.name === name && chosenRow.value.device === device && chosenRow.value.process === process;
  const choose = () =>
    batch(() => {
      select(null);
      if (!isChosen) chosenRow.value = { table, name, device, process };
    });
  return (
    <th scope="row" class="left name">
      <button type="button" aria-pressed={isChosen} title={contents.names[name].full} onClick={choose}>
        <i class="swatch" style={{ background: nameColour(kind, name) }} />
        {labelOf(row)}
        {process >= 0 && <small> {contents.processes[process].subtitle}</small>}
        {device >= 0 && contents.devices.length > 1 && <small> {contents.devices[device]}</small>}
      </button>
      {(Object.entries(flags) as [Flag, number][]).map(([flag, count]) => (
        <span key={flag} class="flag">
          {flagSigns[flag]} {formatCount(count)} {flagNames[flag]}
        </span>
      ))}
    </th>
  );
}

function Cell({ row, column, spanNs }: { row: TableRow; column: Column; spanNs: number }) {
  const { title, format, formatLeast, isEstimated } = column;
  const value = column.value(row, spanNs);
  const estimate = isEstimated && row.estimate;
  const isShort = formatLeast && value !== null && row.timed < row.count;
  const isShare = title === "Of span";
  return (
    <td class={isShare ? "share" : ""} style={isShare ? { "--share": `${(value ?? 0) * 100}%` } : {}}>
      {estimate ? `≈${format(value)}` : isShort ? formatLeast(value) : format(value)}
      {estimate && title === "Total" && (
        <small class="interval">
          {formatDuration(estimate.lowNs)} to {formatDuration(estimate.highNs)}
        </small>
      )}
    </td>
  );
}

const SamplingRemarks = ({ rows }: { rows: TableRow[] }) => (
  <>
    {rows.some(({ estimate }) => estimate) && (
      <p class="warning sampling">
        <b>≈</b> estimates all launches, with a 95% interval. Min and Max are of the timed ones.
      </p>
    )}
    {rows.some(({ isSampled, estimate }) => isSampled && !estimate) && (
      <p class="warning sampling">
        <b>≥</b> sums only the launches that --sample timed, and so is too small. Report has the whole run's estimates.
      </p>
    )}
  </>
);

function Table({ table }: { table: TableName }) {
  if (!sums.value) return null;
  const spanNs = lengthOf(sums.value.request);
  const stressed = searchText.value.trim() ? highlighted.value : null;
  const found = new Set(contents.styles.flatMap(({ name }, style) => (stressed?.[style] ? name : [])));
  const rows = sums.value.answer[table].filter(({ name }) => !stressed || found.has(name));
  if (rows.length === 0)
    return (
      <p class="empty">
        No {table} {stressed ? "match the search " : ""}in this span.
      </p>
    );
  const hasFigures = ({ title, value }: Column) =>
    !["Bytes", "Device"].includes(title) || rows.some((row) => value(row, spanNs));
  const shown = (table === "ranges" ? rangeColumns : columns).filter(hasFigures);
  const isKnown = order.value.title === "Name" || shown.some(({ title }) => title === order.value.title);
  const sortedBy = isKnown ? order.value.title : shown[1].title;
  const column = shown.find(({ title }) => title === sortedBy);
  const compare = (a: TableRow, b: TableRow) =>
    column ? (column.value(a, spanNs) ?? -1) - (column.value(b, spanNs) ?? -1) : labelOf(a).localeCompare(labelOf(b));
  rows.sort((a, b) => compare(a, b) * order.value.sign);
  return (
    <>
      <SamplingRemarks rows={rows} />
      <table class="sums">
        <thead>
          <tr>
            <Heading title="Name" sortedBy={sortedBy} />
            {shown.map(({ title, help }) => (
              <Heading key={title} title={title} help={help} sortedBy={sortedBy} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row) => (
            <tr key={`${row.name} ${row.device} ${row.process}`}>
              <Name row={row} table={table} />
              {shown.map((column) => (
                <Cell key={column.title} row={row} column={column} spanNs={spanNs} />
              ))}
            </tr>
          ))}
        </tbody>
        {rows.length > MOST_ROWS && (
          <caption>and {formatCount(rows.length - MOST_ROWS)} more; a search narrows the table</caption>
        )}
      </table>
    </>
  );
}

function SpanCaption() {
  const span = sums.value?.request;
  if (!span || tab.value === "report") return <span class="caption">whole run</span>;
  const at = (ns: number) => formatMoment(ns, lengthOf(span) / 100, span.toNs);
  const clear = () => {
    range.value = null;
  };
  const isRange = range.value?.fromNs === span.fromNs && range.value.toNs === span.toNs;
  return (
    <>
      <span class="caption">
        {isRange ? "range" : "in view"}: {at(span.fromNs)} to {at(span.toNs)}
      </span>
      {range.value && (
        <button type="button" aria-label="Clear the range" onClick={clear}>
          ✕
        </button>
      )}
    </>
  );
}

function SplitChoice() {
  const split = () => {
    isByProcess.value = !isByProcess.value;
  };
  return (
    <label class="faint">
      <input type="checkbox" checked={isByProcess.value} onChange={split} /> By process
    </label>
  );
}

const hasRanges = contents.processes.some(({ tracks }) => tracks.some(({ kind }) => kind === "ranges"));
const tabs = { commands: "Commands", calls: "Calls", ...(hasRanges && { ranges: "Ranges" }), report: "Report" };

export function TablePane() {
  const open = (name: string) => () => {
    tab.value = name as typeof tab.value;
  };
  return (
    <section class="pane" aria-label="Tables">
      <header>
        {Object.entries(tabs).map(([name, title]) => (
          <button type="button" key={name} class="tab" aria-pressed={tab.value === name} onClick={open(name)}>
            {title}
          </button>
        ))}
        {contents.processes.length > 1 && tab.value !== "report" && <SplitChoice />}
        <SpanCaption />
      </header>
      <div class="body" key={tab.value}>
        {tab.value === "report" ? <Report /> : <Table table={tab.value} />}
      </div>
    </section>
  );
}
