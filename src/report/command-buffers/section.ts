import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import { shortName } from "../../text/kernel-name.js";
import { table } from "../../text/table.js";
import { counted, formatBytes, formatCount } from "../../text/units.js";
import type { Report } from "../report.js";
import { type Detail, formatWorkSize, processNamer, type Section, top } from "../section.js";
import type { CommandBufferRow, RecordedCommand } from "./rows.js";

const spanSources: [keyof CommandBufferRow["spans"], string][] = [
  ["event", "from the driver's own event"],
  ["marker", "from a marker placed before the replay"],
  ["dependencies", "from the ends of the commands waited for"],
  ["unrolled", "from commands issued singly"],
];

const replaysOf = (buffers: CommandBufferRow[]) => sum(buffers, (buffer) => buffer.replays);

function spanRemark(buffers: CommandBufferRow[]) {
  const sources = spanSources.map(([key, how]) => ({ how, count: sum(buffers, ({ spans }) => spans[key]) }));
  sources.push({ how: "untimed", count: replaysOf(buffers) - sum(sources, ({ count }) => count) });
  const used = sources.filter(({ count }) => count > 0).map(({ count, how }) => `${formatCount(count)} ${how}`);
  return used.length > 0 ? `Spans: ${used.join(", ")}.` : "";
}

function bufferSection(buffers: CommandBufferRow[], owner: string, detail: Detail): Section {
  const { name, revision, contents } = buffers[0];
  const numbered = contents.map((command, position) => ({ ...command, position }));
  const { shown, more } = top(numbered, 8, detail, (rest) =>
    groupBy(rest, ({ kind }) => kind)
      .map((same) => counted(same.length, `${same[0].kind} command`))
      .join(", "),
  );
  const replays = counted(replaysOf(buffers), "replay");
  return {
    title:
      revision === "unknown"
        ? `Replays of ${name}${owner}, whose contents were not kept: ${replays}`
        : `Contents of ${name}${owner}: ${counted(contents.length, "command")}, ${replays}, revision ${revision}`,
    table: table<RecordedCommand & { position: number }>(shown, [
      { title: "#", cell: (command) => String(command.position) },
      { title: "Command", cell: (command) => command.name, shorten: shortName },
      { title: "Global/local", cell: (command) => formatWorkSize(command.workSize), dropOrder: 3 },
      { title: "Bytes", cell: (command) => (command.bytes > 0 ? formatBytes(command.bytes) : ""), dropOrder: 2 },
      { title: "Waits for", cell: ({ waitsFor }) => formatPositions(waitsFor), left: true, dropOrder: 1 },
    ]),
    remarks: [more, spanRemark(buffers)],
  };
}

const formatPositions = (positions: number[]) =>
  positions.length > 6 ? `${positions.slice(0, 4).join(", ")} and ${positions.length - 4} more` : positions.join(", ");

/** What each buffer holds. The same buffer in many processes is shown once. */
export function commandBufferSections(report: Report, detail: Detail): Section[] {
  const alike = groupBy(report.commandBuffers, (row) => JSON.stringify([row.name, row.revision, row.contents]));
  const { shown, more } = top(largestFirst(alike, replaysOf), 3, detail, (rest) =>
    counted(replaysOf(rest.flat()), "replay"),
  );
  const processName = processNamer(report);
  const owner = (buffers: CommandBufferRow[]) => {
    if (report.processes.length === 1) return "";
    return ` in ${buffers.length > 1 ? counted(buffers.length, "process", "processes") : processName(buffers[0].process)}`;
  };
  return [
    ...shown.map((buffers) => bufferSection(buffers, owner(buffers), detail)),
    { title: "Other command buffers", remarks: [more] },
  ];
}
