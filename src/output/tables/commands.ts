import { describeCommand, spanOfCommand, stampNames } from "../../model/commands/details.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { contextTicks, rawStamp } from "../../model/commands/stamps.js";
import type { TracedProcess } from "../../model/run/trace.js";
import { apiOfFunction, directionName, functionName } from "../../model/vocabulary.js";
import { overlaps } from "../../read/selection.js";
import { kernelSumsOf } from "../../report/commands/kernel-sums.js";
import { demangle } from "../../text/kernel-name.js";
import { boolean, int32, int64, pidAndRank, type TableScope, table, text, uint64 } from "./columns.js";

function* commandRows(process: TracedProcess, { events, window }: TableScope) {
  const model = events.load(process).process;
  for (const row of model.rows) {
    if (overlaps(window, ...spanOfCommand(model, row))) yield { model, row, command: describeCommand(model, row) };
  }
}

type ListedCommand = ReturnType<typeof commandRows> extends Iterable<infer Row> ? Row : never;

const rangeOf = ({ model: { ranges, commands }, row }: ListedCommand) =>
  ranges.rangeAt(commands.operation(row).tid, commands.callStartNs.at(row));

export const commands = table("one row for each kernel, transfer or other command", commandRows, {
  ...pidAndRank,
  command: int64(({ command }) => command.id),
  kind: text(({ command }) => command.kind),
  name: text(({ command }) => command.name),
  display_name: text(({ command }) => demangle(command.name)),
  function: text(({ command }) => command.function),
  api: text(({ command }) => command.api),
  tid: int32(({ command }) => command.tid),
  device: int32(({ command }) => command.device),
  queue: int32(({ command }) => command.queue || null),
  direction: text(({ command }) => command.direction),
  bytes: int64(({ command }) => command.bytes),
  global_size: text(({ command }) => command.workSize?.global.join("x") ?? null),
  local_size: text(({ command }) => command.workSize?.local?.join("x") ?? null),
  outcome: text(({ command }) => command.outcome),
  untimed_reason: text(({ command }) => command.untimedReason),
  is_doubtful: boolean(({ command }) => command.isDoubtful),
  occupies_device: boolean(({ model, row }) => model.commands.operation(row).isWork),
  enqueue_ns: int64(({ command }) => command.enqueueNs),
  queued_ns: int64(({ command }) => command.queuedNs),
  submit_ns: int64(({ command }) => command.submitNs),
  start_ns: int64(({ command }) => command.startNs),
  end_ns: int64(({ command }) => command.endNs),
  duration_ns: int64(({ command }) => command.durationNs),
  stack: int32(({ model, row }) => model.commands.operation(row).stack || null),
  range: int32((command) => rangeOf(command)?.index ?? null),
  complete_ns: int64(({ command }) => command.completeNs),
  children_ns: int64(({ model, row }) => (model.times.isTimed(row) ? model.times.childrenNs(row) : null)),
  call: int64(({ model, row }) => model.commands.call.at(row) || null),
  kernel: int64(
    ({ model, row, command }) => (command.kind === "kernel" && model.commands.operation(row).nameId) || null,
  ),
  program: text(({ command }) => command.program),
  buffer: int64(({ model, row }) => model.commands.bufferOf(row) || null),
  source_buffer: int64(({ model, row }) => model.commands.source.at(row) || null),
  target_buffer: int64(({ model, row }) => model.commands.target.at(row) || null),
  is_pinned: boolean(({ command }) => command.isPinned),
  is_timed_by_call: boolean(({ command }) => command.isTimedByCall),
});

const stampColumns = stampNames.flatMap((name, stamp) => [
  [`${name}_raw`, uint64<ListedCommand>(({ model, row }) => rawStamp(model, row, stamp))],
  [`${name}_state`, text<ListedCommand>(({ command }) => command.stampStates[stamp])],
]);

export const stamps = table("each command's stamps as the driver gave them, and how each was judged", commandRows, {
  command: int64(({ command }) => command.id),
  ...Object.fromEntries(stampColumns),
  context_start_raw: uint64<ListedCommand>(({ model, row }) => contextTicks(model, row)?.startTicks ?? null),
  context_end_raw: uint64<ListedCommand>(({ model, row }) => contextTicks(model, row)?.endTicks ?? null),
});

function* waitRows(process: TracedProcess, scope: TableScope) {
  for (const { model, command } of commandRows(process, scope)) {
    for (const id of command.waitsFor) yield { command: command.id, id, isUserEvent: model.userEvents.has(id) };
  }
}

export const waits = table("one row for each event in a command's wait list", waitRows, {
  command: int64((wait) => wait.command),
  waits_for: int64((wait) => wait.id),
  is_user_event: boolean((wait) => wait.isUserEvent),
});

const totalsRows = (process: TracedProcess, { events }: TableScope) => events.load(process).process.operationTotals;

export const commandTotals = table("running totals of what commands lacks, once the timeline has stopped", totalsRows, {
  kind: text(({ operation }) => operation.kind),
  name: text(({ operation }) => operation.name),
  display_name: text(({ operation }) => demangle(operation.name)),
  function: text(({ operation }) => functionName(operation.functionId)),
  api: text(({ operation }) => apiOfFunction(operation.functionId)),
  device: int32(({ operation }) => operation.device),
  direction: text(({ operation }) => directionName(operation.direction)),
  occupies_device: boolean(({ operation }) => operation.isWork),
  commands: int64(({ sums }) => sums.count),
  timed: int64(({ sums }) => sums.timed),
  failed: int64(({ sums }) => sums.failed),
  bytes: int64(({ sums }) => sums.bytes),
  total_ns: int64(({ sums }) => sums.totalNs),
  min_ns: int64(({ sums }) => (sums.timed ? sums.minNs : null)),
  max_ns: int64(({ sums }) => (sums.timed ? sums.maxNs : null)),
  kernel: int64(({ operation }) => (operation.kind === "kernel" && operation.nameId) || null),
  program: text(({ operation }) => operation.program),
});

export const estimates = table(
  "each kernel's whole time as in the report, with the launches that --sample passed over",
  (process: TracedProcess, { events }: TableScope) => kernelSumsOf(events.load(process)),
  {
    name: text((row) => row.name),
    display_name: text((row) => demangle(row.name)),
    device: int32((row) => row.device),
    launches: int64((row) => row.count),
    timed: int64((row) => row.timed),
    unsampled: int64((row) => row.estimate?.unsampled ?? 0),
    total_ns: int64((row) => (row.timed > 0 || row.estimate ? wholeNs(row, row.totalNs) : null)),
    low_ns: int64((row) => row.estimate?.lowNs ?? null),
    high_ns: int64((row) => row.estimate?.highNs ?? null),
    program: text((row) => row.program),
    variant: text((row) => row.variant),
  },
);
