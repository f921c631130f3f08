import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { describeEnding, endedWell } from "../../model/run/endings.js";
import { describeScriptFailure } from "../../model/run/launched.js";
import { describeWindow } from "../../read/selection.js";
import { cutMiddle } from "../../text/kernel-name.js";
import { names, table } from "../../text/table.js";
import { counted, dash, formatCount, formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import { type Detail, formatDeviceTime, processNamer, type Section, top } from "../section.js";
import type { ProcessEnd, RankSpread, Spread } from "./rows.js";

/** For a cell, or a list that has no subject. */
const describeEnd = (end: ProcessEnd) => describeEnding(end).replace(/^(was|is) /, "");

/** "3 of this, 1 of that", the commonest first. */
function tally(texts: string[], describe: (text: string, count: string) => string) {
  const groups = largestFirst(
    groupBy(texts, (text) => text),
    (same) => same.length,
  );
  const listed = groups.slice(0, 5).map((same) => describe(same[0], formatCount(same.length)));
  return [...listed, ...(groups.length > 5 ? [counted(groups.slice(5).flat().length, "other")] : [])].join(", ");
}

/** Most device time first, then most API time. */
function busiestFirst<Item>(items: Item[], time: (item: Item, field: "deviceNs" | "apiNs") => number) {
  const byApiTime = largestFirst(items, (item) => time(item, "apiNs"));
  return largestFirst(byApiTime, (item) => time(item, "deviceNs"));
}

/** The program, its wall time and how it ended. Launchers such as mpirun make calls too, so the busiest one leads. */
export function headline({ launched, processes, wallNs, range, steady, window }: Report): string {
  const programs = busiestFirst(
    groupBy(processes, ({ program }) => program),
    (same, field) => sum(same, (row) => row[field]),
  );
  const others = programs.length > 1 ? ` and ${counted(programs.length - 1, "other program")}` : "";
  const ends = processes.map(({ end }) => describeEnd(end));
  const ending =
    processes.length === 1
      ? ends[0]
      : `${counted(processes.length, "process", "processes")} (${tally(ends, (end, count) => `${count} ${end}`)})`;
  const failure = describeScriptFailure(launched);
  // A child's status of 0 must not pass for that of the script that failed.
  const isEndingTold = !failure || processes.length > 1 || !endedWell(processes[0].end);
  const outcome = `${isEndingTold ? `, ${ending}` : ""}${failure ? `; ${failure}` : ""}`;
  const parts = [
    range !== undefined && `in the range "${cutMiddle(range, 40)}"`,
    steady && "in the steady state",
    window && describeWindow(window),
  ];
  const within = parts.map((words) => (words ? ` ${words}` : "")).join("");
  return `${cutMiddle(programs[0][0].program, 40)}${others}: ${formatDuration(wallNs)} wall time${within}${outcome}`;
}

/** Answers "where did it hang?". */
export function openCallSection(report: Report, detail: Detail): Section {
  const processName = processNamer(report);
  const calls = report.processes.flatMap(({ openCalls, end }, process) =>
    openCalls.map((call) => ({ ...call, process, end })),
  );
  // The odd one out is what the others are usually waiting for, so rare calls come first.
  const rarestFirst = largestFirst(
    groupBy(calls, (call) => `${call.function} ${call.end.how}`),
    (same) => -same.length,
  ).flat();
  const { shown, more } = top(rarestFirst, 8, detail, (rest) =>
    tally(
      rest.map((call) => call.function),
      (name, count) => `${count} in ${name}`,
    ),
  );
  const several = report.processes.length > 1;
  const running = calls.every(({ end }) => end.how === "running");
  // Any other process may have ended long before the wall time did, as may one rank that was picked out of a job.
  const isAlone = !several && report.processes[0]?.rank === null;
  const timeInside = ({ end, sinceStartNs }: (typeof calls)[number]) =>
    end.how === "running" || (end.how === "signal" && isAlone)
      ? formatDuration(Math.max(0, report.wallNs - sinceStartNs))
      : "";
  return {
    title: running ? "Calls that threads are inside now" : "Calls that threads were inside at the end",
    table: table(shown, [
      { title: "Process", cell: (call) => (several ? processName(call.process) : ""), ...names },
      { title: "Thread", cell: (call) => String(call.tid) },
      { title: "Inside", cell: (call) => call.function, ...names },
      { title: "For", cell: timeInside, dropOrder: 3 },
      { title: "Entered at", cell: (call) => formatDuration(call.sinceStartNs), dropOrder: 2 },
      { title: "End", cell: (call) => (several ? describeEnd(call.end) : ""), left: true, dropOrder: 1 },
    ]),
    remarks: [more],
  };
}

/** A process or rank with commands but no device time had none of them timed. */
const deviceTime = (ns: number) => (ns > 0 ? formatDuration(ns) : dash);

export function processSection(report: Report, detail: Detail): Section {
  const processName = processNamer(report);
  const rows = report.processes.map((process, index) => ({ ...process, index }));
  const busiest = busiestFirst(rows, (row, field) => (field === "apiNs" ? row.apiNs : wholeNs(row, row.deviceNs)));
  const troubledFirst = largestFirst(busiest, (row) => Number(!endedWell(row.end)));
  const { shown, more } = top(rows.length > 1 ? troubledFirst : [], 8, detail, (rest) => {
    const onDevices = rest.some(({ deviceNs }) => deviceNs > 0)
      ? `, ${formatDeviceTime(rest, (row) => row.deviceNs)} on devices`
      : "";
    return `${formatDuration(sum(rest, (row) => row.apiNs))} in API calls${onDevices}`;
  });
  return {
    title: "Processes",
    table: table(shown, [
      { title: "Process", cell: (row) => processName(row.index), ...names },
      { title: "Program", cell: (row) => row.program, dropOrder: 4, ...names },
      { title: "Threads", cell: (row) => formatCount(row.threads), dropOrder: 1 },
      { title: "Calls", cell: (row) => formatCount(row.calls), dropOrder: 3 },
      { title: "API time", cell: (row) => formatDuration(row.apiNs), dropOrder: 5 },
      { title: "Commands", cell: (row) => formatCount(row.commands), dropOrder: 2 },
      { title: "Device time", cell: (row) => (row.estimate ? "≈" : "") + deviceTime(wholeNs(row, row.deviceNs)) },
      { title: "End", cell: (row) => describeEnd(row.end), left: true, dropOrder: 6 },
    ]),
    remarks: [more],
  };
}

export function rankSection(ranks: RankSpread): Section {
  const slowest = ranks.rows.find(({ rank }) => rank === ranks.slowest);
  const measures = [
    { title: "Device time", field: "deviceNs", format: (ns: number) => (ranks.isEstimate ? "≈" : "") + deviceTime(ns) },
    { title: "API time", field: "apiNs", format: formatDuration },
    { title: "First to last call", field: "activeNs", format: formatDuration },
  ] as const;
  const spreadColumn = (title: string, statistic: keyof Spread) => ({
    title,
    cell: ({ field, format }: (typeof measures)[number]) => format(ranks[field][statistic]),
  });
  const where = slowest ? ` on ${slowest.host}` : "";
  return {
    title: `Spread over ${counted(ranks.rows.length, "rank")}: the slowest is rank ${ranks.slowest}${where}`,
    table: table(
      [...measures],
      [
        { title: "Per rank", cell: ({ title }) => title, ...names },
        spreadColumn("Min", "min"),
        spreadColumn("Median", "median"),
        spreadColumn("Max", "max"),
        {
          title: `Rank ${ranks.slowest}`,
          cell: ({ field, format }) => (slowest ? format(slowest[field]) : ""),
          dropOrder: 1,
        },
      ],
    ),
  };
}

export function timelineSection(report: Report, detail: Detail): Section {
  const processName = processNamer(report);
  const stops = report.processes.flatMap(({ timelineStopsNs: ns }, process) => (ns ? { ns, process } : []));
  const earliestFirst = largestFirst(stops, ({ ns }) => -ns);
  const { shown, more } = top(earliestFirst, 3, detail, (rest) => {
    return `the last stops at ${formatDuration(rest[rest.length - 1].ns)}`;
  });
  const describe = ({ ns, process }: (typeof stops)[number]) => {
    const whose = report.processes.length > 1 ? ` of ${processName(process)}` : "";
    return `The timeline${whose} stops at ${formatDuration(ns)}; after that only totals were kept.`;
  };
  return { title: "Timeline", remarks: [...shown.map(describe), more] };
}
