import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import type { Api, Stages, StageTime } from "../../model/terms.js";
import { type ColumnSpec, names, table } from "../../text/table.js";
import { counted, dash, formatCount, formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import { apiNames, commandColumn, type Detail, deviceColumn, processNamer, type Section, top } from "../section.js";
import type { CommandRow, QueueRow } from "./rows.js";

type Staged = CommandRow | QueueRow;
type Figure = "Mean" | "Total";

const stageColumns: Record<Api, { stage: keyof Stages; title: string; dropOrder?: number }[]> = {
  opencl: [
    { stage: "queued", title: "Queued", dropOrder: 5 },
    { stage: "submitted", title: "Submitted", dropOrder: 6 },
    { stage: "untilStart", title: "Until start", dropOrder: 4 },
    { stage: "running", title: "Running" },
    { stage: "children", title: "Children", dropOrder: 3 },
  ],
  "level-zero": [
    { stage: "queued", title: "Queued", dropOrder: 4 },
    { stage: "untilStart", title: "Append→start", dropOrder: 6 },
    { stage: "submitted", title: "Submit→start", dropOrder: 5 },
    { stage: "running", title: "Running" },
    { stage: "children", title: "Children", dropOrder: 3 },
  ],
};

const derivedRemarks: Record<Api, string> = {
  opencl: "* derived: rests on a stamp that the device did not give (a replay's START, or COMPLETE)",
  "level-zero":
    "* derived: QUEUED (the append) and SUBMIT (the list's execution) are host-derived, and COMPLETE is taken as END",
};

const isDerived = (time: StageTime) => time.derived > 0;
const isPartial = (time: StageTime, row: Staged) => time.count > 0 && time.count < row.timed;

function stageCell(row: Staged, time: StageTime, figure: Figure) {
  if (time.count === 0) return dash;
  const marks = (isDerived(time) ? "*" : "") + (isPartial(time, row) ? "~" : "");
  return marks + formatDuration(figure === "Mean" ? time.totalNs / time.count : time.totalNs);
}

function totalOf(rows: Staged[]) {
  const commands = sum(rows, (row) => row.count);
  const timed = rows.some((row) => row.stages.running.count > 0);
  const running = timed ? `, ${formatDuration(sum(rows, (row) => row.stages.running.totalNs))} running` : "";
  return counted(commands, "command") + running;
}

function stageTables<Row extends Staged>(
  report: Report,
  what: string,
  rows: Row[],
  label: ColumnSpec<Row>[],
  detail: Detail,
) {
  const apiOf = (row: Row) => report.devices[row.device].api;
  const measured = rows.filter((row) => Object.values(row.stages).some((time) => time.count > 0));
  const apis = groupBy(
    largestFirst(measured, (row) => row.stages.running.totalNs),
    apiOf,
  );
  const figures: Figure[] = detail.stages ? ["Mean", "Total"] : ["Mean"];
  return apis.flatMap((ofApi) => {
    const api = apiOf(ofApi[0]);
    const { shown, more } = top(ofApi, 4, { all: detail.all || detail.stages }, totalOf);
    const any = (test: (time: StageTime, row: Row) => boolean) =>
      shown.some((row) => Object.values(row.stages).some((time) => test(time, row)));
    return figures.map(
      (figure): Section => ({
        title: `${figure} stage times per ${what}${apis.length > 1 ? `, ${apiNames[api]}` : ""}`,
        table: table<Row>(shown, [
          ...label,
          deviceColumn(report),
          { title: "Count", cell: (row) => formatCount(row.count), dropOrder: 1 },
          ...stageColumns[api].map(({ stage, ...column }) => ({
            ...column,
            cell: (row: Row) => stageCell(row, row.stages[stage], figure),
          })),
        ]),
        remarks: [
          more,
          any(isDerived) || api === "level-zero" ? derivedRemarks[api] : "",
          any(isPartial) ? "~ over some of the timed commands only: the others' stamps are missing or flagged" : "",
        ],
      }),
    );
  });
}

/** Where commands waited. A single queue says nothing that its commands do not, so the compact view omits it. */
export function stageSections(report: Report, detail: Detail): Section[] {
  const processName = processNamer(report);
  const queueName = ({ process, queue }: QueueRow) =>
    report.processes.length > 1 ? `${processName(process)}, queue ${queue}` : `queue ${queue}`;
  const queueLabel: ColumnSpec<QueueRow>[] = [
    { title: "Queue", cell: queueName, ...names },
    { title: "Order", cell: (row) => (row.outOfOrder ? "out of order" : ""), left: true, dropOrder: 2 },
  ];
  const queues = detail.stages || detail.all || report.queues.length > 1 ? report.queues : [];
  return [
    ...stageTables(report, "command", report.commands, [commandColumn("Command", (row: CommandRow) => row)], detail),
    ...stageTables(report, "queue", queues, queueLabel, detail),
  ];
}
