// Draws an explanation on one screen.

import { layOutText } from "../../output/text.js";
import type { Section } from "../../report/section.js";
import { table } from "../../text/table.js";
import { counted, formatBandwidth, formatBytes, formatCount, formatDuration, formatShare } from "../../text/units.js";
import type { Explanation, Line, Operation, Place, Traffic } from "./explanation.js";

const SHOWN_LINES = 8;

const bar = (share: number, cells: number): string => "█".repeat(Math.round(share * cells));
const where = ({ file, line }: Place): string => (line ? `${file}:${line}` : file);
const formatRate = (perSecond: number): string => formatBandwidth(perSecond).replace("B/s", "op/s");

const operationNames: Record<Operation, string> = {
  ...{ float: "float", double: "double", half: "half", integer: "integer", transcendental: "transcendental" },
  ...{ builtIn: "other built-in", atomic: "atomic", imageRead: "image read", imageWrite: "image write" },
  barrier: "barrier",
};

function rooflineSection({ roofline: { memory, compute, intensity }, verdict, distinct }: Explanation): Section {
  const rows = [
    ...(memory
      ? [{ ...memory, name: `memory, ${distinct.isExact ? "" : "≈"}distinct bytes`, format: formatBandwidth }]
      : []),
    ...(compute ? [{ ...compute, name: `compute, ${compute.type}`, format: formatRate }] : []),
  ];
  return {
    title: verdict,
    table: table(rows, [
      { title: "Roof", cell: ({ name }) => name, left: true },
      { title: "Reached", cell: ({ format, perSecond }) => format(perSecond) },
      { title: "Peak", cell: ({ format, peakPerSecond }) => format(peakPerSecond) },
      { title: "Share", cell: ({ share }) => formatShare(share) },
      { title: "", cell: ({ share }) => bar(share, 20), left: true, dropOrder: 1 },
    ]),
    remarks: intensity ? [`${Number(intensity.toPrecision(3))} operations for each distinct byte.`] : [],
  };
}

function countsSection({ counts, missing, distinct, resources, outputs }: Explanation): Section {
  const { registers, spillBytes } = resources;
  const remarks = [
    ...(registers === null ? [] : [`Registers: ${registers} for each work-item.`]),
    ...(spillBytes ? [`Spills: ${formatBytes(spillBytes)} of registers go to memory.`] : []),
    ...(outputs === "different" ? ["The replay's outputs differ from the captured ones; see 'kernel replay'."] : []),
  ];
  if (!counts) {
    const sizes = `Its buffers and images hold ${formatBytes(distinct.bytes)}.`;
    const lacking = `Operations, requested bytes, lines and the findings from them are missing: ${missing}`;
    return { title: "Not counted", remarks: [sizes, lacking, ...remarks] };
  }
  const operations = Object.entries(counts.operations).flatMap(([type, count]) =>
    count ? `${formatCount(count)} ${operationNames[type as Operation]}` : [],
  );
  const requested = Object.entries<Traffic>(counts.requested).flatMap(([space, { loadBytes, storeBytes }]) =>
    loadBytes + storeBytes ? `${space} ${formatBytes(loadBytes)} read, ${formatBytes(storeBytes)} written` : [],
  );
  const uncounted = counts.uncounted.map(
    (each) => `${each.name} at ${where(each)} (${counted(each.executions, "time")})`,
  );
  return {
    title: `Counts (the counted copy's outputs: ${counts.outputs})`,
    remarks: [
      `Operations: ${operations.join(", ") || "none"}.`,
      `Requested: ${requested.join("; ") || "nothing of buffers"}.`,
      `Distinct: ${distinct.isExact ? "" : "≈"}${formatBytes(distinct.bytes)}.`,
      ...(uncounted.length ? [`Not counted, so the true figures are higher: ${uncounted.join(", ")}.`] : []),
      ...remarks,
    ],
  };
}

function linesSection({ lines }: Explanation, all: boolean): Section {
  const shown = all ? lines : lines.filter(({ share }) => share > 0).slice(0, SHOWN_LINES);
  const bytes = (value: number): string => (value ? formatBytes(value) : "");
  const shorten = (text: string, width: number): string =>
    text.length > width ? `${text.slice(0, width - 1)}…` : text;
  return {
    title: "Lines, by their share of operations and accesses",
    table: table<Line>(shown, [
      { title: "Line", cell: where, left: true },
      { title: "Share", cell: ({ share }) => formatShare(share) },
      { title: "Runs", cell: ({ executions }) => formatCount(executions) },
      { title: "Flops", cell: ({ flops }) => (flops ? formatCount(flops) : ""), dropOrder: 1 },
      { title: "Global", cell: ({ globalBytes }) => bytes(globalBytes), dropOrder: 3 },
      { title: "Local", cell: ({ localBytes }) => bytes(localBytes), dropOrder: 2 },
      { title: "Source", cell: ({ text }) => text.trim().replace(/\s+/g, " "), shorten },
    ]),
  };
}

export function explanationText(
  explanation: Explanation,
  { columns, all = false }: { columns?: number; all?: boolean },
) {
  const { kernel, global, local, device, medianNs, findings, lines } = explanation;
  const items = findings.map((finding) => `${finding.id}, ${where(finding)}. ${finding.message} ${finding.fix}`);
  const sizes = `${global.join("x")}/${local?.join("x") ?? "auto"}`;
  const sections = [
    rooflineSection(explanation),
    ...(items.length ? [{ title: "Findings", items }] : []),
    countsSection(explanation),
    ...(lines.length ? [linesSection(explanation, all)] : []),
  ];
  return layOutText(`${kernel} ${sizes}: ${formatDuration(medianNs)} on ${device.name}`, sections, columns);
}
