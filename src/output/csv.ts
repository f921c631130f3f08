import type { Estimate } from "../analysis/estimate-rows.js";
import { describeOverhead } from "../report/overhead/section.js";
import { formatRangePath } from "../report/ranges/section.js";
import type { CommandRow, Report, Stages } from "../report/report.js";
import { formatWorkSize } from "../report/section.js";
import { demangle } from "../text/kernel-name.js";
import { plainText } from "../text/plain-text.js";
import { inventoryLines } from "./csv-inventory.js";

const stageNames = ["queued", "submitted", "running", "children", "untilStart"] as const;

// Scripts may address columns by position, so new ones go at the end.
// biome-ignore format: related columns share a line
const columns = [
  "section", "name", "displayName", "kind", "api", "backend", "device", "process", "queue", "workSize", "direction",
  "count", "errors", "timed", "failed", "unfinished", "doubtful",
  "totalNs", "share", "meanNs", "minNs", "maxNs", "p50Ns", "p99Ns", "bytes", "bytesPerSecond",
  ...stageNames.flatMap((stage) => [`${stage}Count`, `${stage}Ns`, `${stage}Derived`] as const),
  "pid", "tid", "host", "rank", "threads", "commands", "exitCode", "signal",
  "activeNs", "apiNs", "deviceNs", "sinceStartNs", "timelineStopsNs",
  "platform", "position", "revision", "waitsFor", "errorBoundNs", "offsetNs", "driftPpm", "message",
  "fix", "waitedNs", "ownNs", "kernelsNs", "transfersNs", "overlapNs", "after", "hostFunction", "hostNs",
  "function", "file", "line", "module", "offset",
  "range", "open", "calls", "lastNs", "pauses", "pausedNs",
  "estimateNs", "estimateLowNs", "estimateHighNs",
  "error", "code", "sourceHash", "options", "files", "peakBytes", "eachBytes",
  "localBytes", "privateBytes", "spillBytes", "maxWorkGroupSize", "preferredMultiple",
] as const;

type Value = string | number | bigint | null | undefined;
export type Line = { section: string; estimate?: Estimate } & Partial<Record<(typeof columns)[number], Value>>;

/**
 * One RFC 4180 field. Text that a spreadsheet would run as a formula gets a leading apostrophe. So does
 * what follows a semicolon: some locales split there, and do not heed a quote that opened in the middle of their cell.
 */
export function csvField(value: Value): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = plainText(value).replace(/^(?=\s*[=+\-@])|(?<=;)(?=[\s"]*[=+\-@])/g, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const stageFields = (stages: Stages) =>
  Object.fromEntries(
    stageNames.flatMap((stage) => [
      [`${stage}Count`, stages[stage].count],
      [`${stage}Ns`, stages[stage].count > 0 ? stages[stage].totalNs : null],
      [`${stage}Derived`, stages[stage].derived],
    ]),
  );

const timeOf = ({ timed, totalNs }: { timed: number; totalNs: number }) => (timed > 0 ? totalNs : null);

function* processLines({ launched, processes, ranks }: Report): Generator<Line> {
  for (const row of launched) yield { section: "launched", ...row, ...row.end, name: row.program, kind: row.end.how };
  for (const [process, row] of processes.entries()) {
    const { program, end, calls, openCalls } = row;
    const deviceNs = row.deviceNs || null;
    yield { section: "process", ...row, ...end, process, name: program, kind: end.how, count: calls, deviceNs };
    for (const call of openCalls) yield { section: "open-call", ...call, process, name: call.function };
  }
  for (const row of ranks?.rows ?? []) {
    const kind = row.rank === ranks?.slowest ? "slowest" : null;
    yield {
      section: "rank",
      ...row,
      kind,
      deviceNs: row.deviceNs || null,
      message: ranks?.isEstimate && "deviceNs is an estimate",
    };
  }
}

function* functionLines({ functions }: Report): Generator<Line> {
  for (const row of functions) yield { section: "function", ...row, count: row.calls };
  for (const { api, backend, name, blocking, nonBlocking } of functions) {
    for (const [kind, part] of Object.entries({ blocking, "non-blocking": nonBlocking })) {
      if (part) yield { section: "function-part", ...part, api, backend, name, kind, count: part.calls };
    }
  }
}

const commandFields = ({ name, workSize }: Pick<CommandRow, "name" | "workSize">) => ({
  displayName: demangle(name),
  workSize: formatWorkSize(workSize),
});

function* deviceLines(report: Report): Generator<Line> {
  for (const [device, row] of report.devices.entries()) yield { section: "device", ...row, device };
  for (const row of report.commands) {
    yield { section: "command", ...row, ...commandFields(row), ...stageFields(row.stages), totalNs: timeOf(row) };
  }
  for (const row of report.transfers) yield { section: "transfer", ...row, totalNs: timeOf(row) };
  for (const row of report.queues) {
    yield { section: "queue", ...row, ...stageFields(row.stages), kind: row.outOfOrder ? "out-of-order" : "in-order" };
  }
  for (const { process, name, revision, replays, spans, contents } of report.commandBuffers) {
    yield { section: "command-buffer", process, name, revision, count: replays };
    for (const [kind, count] of Object.entries(spans)) {
      if (count > 0) yield { section: "span-source", process, name, kind, count };
    }
    for (const [position, row] of contents.entries()) {
      const waitsFor = row.waitsFor.join(" ");
      yield { section: "recorded-command", ...row, ...commandFields(row), process, position, waitsFor, message: name };
    }
  }
  for (const row of report.clocks) {
    yield { section: "clock", ...row, kind: row.method, offsetNs: row.offsetNs && BigInt(row.offsetNs) };
  }
}

function* answerLines({ breakdown, findings, deviceUsage, blockingCalls, criticalPath }: Report): Generator<Line> {
  for (const [part, totalNs] of Object.entries(breakdown ?? {})) {
    yield { section: "breakdown", name: part.replace(/Ns$/, ""), totalNs };
  }
  for (const { id, message, costNs, fix, callSite } of findings)
    yield { section: "finding", ...callSite, name: id, message, fix, totalNs: costNs };
  for (const row of deviceUsage) {
    yield { section: "device-usage", ...row, totalNs: row.busyNs, share: row.utilisation };
    for (const gap of row.idleGaps) {
      const place = { device: row.device, sinceStartNs: gap.startNs, totalNs: gap.durationNs };
      yield { section: "idle-gap", ...gap, ...place, name: gap.before };
    }
  }
  for (const row of blockingCalls) yield { section: "blocking-call", ...row, count: row.calls };
  for (const step of criticalPath?.steps ?? [])
    yield { section: "critical-path", ...step, process: criticalPath?.process };
}

function* rangeLines({ ranges, marks }: Report): Generator<Line> {
  for (const row of ranges) {
    const range = formatRangePath(row);
    const deviceNs = row.timed > 0 ? row.deviceNs : null;
    yield { section: "range", ...row, name: row.path.at(-1), range, totalNs: row.wallNs, deviceNs };
    for (const kernel of row.topKernels) {
      yield { section: "range-kernel", ...kernel, displayName: demangle(kernel.name), range, totalNs: timeOf(kernel) };
    }
  }
  for (const row of marks) yield { section: "mark", ...row, sinceStartNs: row.firstNs };
}

function* allLines(report: Report): Generator<Line> {
  yield { section: "run", totalNs: report.wallNs, range: report.range };
  yield* functionLines(report);
  yield* deviceLines(report);
  for (const row of report.callSites) {
    const deviceNs = row.timed > 0 ? row.deviceNs : null;
    yield { section: "call-site", ...row, count: row.calls, deviceNs };
  }
  yield* rangeLines(report);
  yield* processLines(report);
  yield* answerLines(report);
  const { totalNs, share } = report.overhead;
  yield { section: "overhead", totalNs, share, message: describeOverhead(report) };
  yield* inventoryLines(report);
  for (const { reason, message, count } of report.losses) yield { section: "loss", name: reason, message, count };
  for (const { id, message } of report.notes) yield { section: "note", name: id, message };
}

export function formatCsv(report: Report): string {
  const rows = [...allLines(report)].map(({ estimate, ...fields }) => {
    const line = {
      ...fields,
      estimateNs: estimate?.totalNs,
      estimateLowNs: estimate?.lowNs,
      estimateHighNs: estimate?.highNs,
    };
    return columns.map((column) => csvField(line[column]));
  });
  return [columns, ...rows].map((fields) => `${fields.join(",")}\r\n`).join("");
}
