import { kernelsOf } from "../../analysis/kernel-estimates.js";
import { isCommandIn, type ListedProcess } from "../../analysis/trace-events.js";
import { describeCommand, queueNumbers, shownRows, stampNames } from "../../model/commands/details.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { contextTicks, rawStamp } from "../../model/commands/stamps.js";
import {
  apiOfFunction,
  CommandFlag,
  commandKindOf,
  directionName,
  functionName,
  StageCode,
} from "../../model/vocabulary.js";
import { commandName, occupiesDevice } from "../../report/commands/topic.js";
import { demangle } from "../../text/kernel-name.js";
import { boolean, int32, int64, pidAndRank, type Selection, table, text, uint64 } from "./columns.js";

function* commandRows(process: ListedProcess, { events, window }: Selection) {
  const { model } = events.load(process);
  const queues = queueNumbers(model);
  for (const row of shownRows(model)) {
    if (!isCommandIn(window, model, row, process.originNs)) continue;
    yield { model, row, queues, command: describeCommand(model, row, process.originNs) };
  }
}

type CommandRow = ReturnType<typeof commandRows> extends Iterable<infer Row> ? Row : never;

const rangeOf = ({ model: { ranges, commands }, row }: CommandRow) =>
  ranges.rangeAt(commands.tid[row], commands.callStartNs[row]);

export const commands = table("one row for each kernel, transfer or other command", commandRows, {
  ...pidAndRank,
  command: int64(({ command }) => command.id),
  kind: text(({ command }) => command.kind),
  name: text(({ command }) => command.name),
  display_name: text(({ command }) => demangle(command.name)),
  function: text(({ command }) => command.function),
  api: text(({ command }) => command.api),
  tid: int32(({ command }) => command.tid),
  device: int32(({ model, row }) => model.commands.device[row]),
  queue: int32(({ model, row, queues }) => queues.get(model.commands.queue[row]) ?? null),
  direction: text(({ command }) => command.direction),
  bytes: int64(({ command }) => command.bytes),
  global_size: text(({ command }) => command.workSize?.global.join("x") ?? null),
  local_size: text(({ command }) => command.workSize?.local?.join("x") ?? null),
  outcome: text(({ command }) => command.outcome),
  untimed_reason: text(({ command }) => command.untimedReason),
  is_doubtful: boolean(({ command }) => command.isDoubtful),
  occupies_device: boolean(({ model: { commands }, row }) =>
    occupiesDevice(commands.functionId[row], (commands.flags[row] & CommandFlag.unrolled) !== 0),
  ),
  enqueue_ns: int64(({ command }) => command.enqueueNs),
  queued_ns: int64(({ command }) => command.queuedNs),
  submit_ns: int64(({ command }) => command.submitNs),
  start_ns: int64(({ command }) => command.startNs),
  end_ns: int64(({ command }) => command.endNs),
  duration_ns: int64(({ command }) => command.durationNs),
  stack: int32(({ model, row }) => model.commands.stack[row] || null),
  range: int32((command) => (rangeOf(command) < 0 ? null : rangeOf(command))),
});

const stampColumns = stampNames.flatMap((name, stamp) => [
  [`${name}_raw`, uint64<CommandRow>(({ model, row }) => rawStamp(model, row, stamp))],
  [`${name}_state`, text<CommandRow>(({ command }) => command.stampStates[stamp])],
]);

export const stamps = table("each command's stamps as the driver gave them, and how each was judged", commandRows, {
  command: int64(({ command }) => command.id),
  ...Object.fromEntries(stampColumns),
  context_start_raw: uint64<CommandRow>(({ model, row }) => contextTicks(model, row)?.startTicks ?? null),
  context_end_raw: uint64<CommandRow>(({ model, row }) => contextTicks(model, row)?.endTicks ?? null),
});

function* waitRows(process: ListedProcess, selection: Selection) {
  for (const { model, command } of commandRows(process, selection)) {
    for (const id of command.waitsFor) yield { command: command.id, id, isUserEvent: model.userEvents.has(id) };
  }
}

export const waits = table("one row for each event in a command's wait list", waitRows, {
  command: int64((wait) => wait.command),
  waits_for: int64((wait) => wait.id),
  is_user_event: boolean((wait) => wait.isUserEvent),
});

function totalsRows(process: ListedProcess, { events }: Selection) {
  const { model } = events.load(process);
  return model.totals.commands
    .filter(({ queue }) => !queue)
    .map((entry) => {
      const { count: timed, total: totalNs } = entry.stages[StageCode.running];
      return { ...entry, timed, totalNs, name: commandName(model, entry.functionId, entry.name) };
    });
}

export const commandTotals = table("running totals of what commands lacks, once the timeline has stopped", totalsRows, {
  kind: text((entry) => commandKindOf(entry.functionId)),
  name: text((entry) => entry.name),
  display_name: text((entry) => demangle(entry.name)),
  function: text((entry) => functionName(entry.functionId)),
  api: text((entry) => apiOfFunction(entry.functionId)),
  device: int32((entry) => entry.device),
  direction: text((entry) => directionName(entry.direction)),
  occupies_device: boolean((entry) => occupiesDevice(entry.functionId, entry.unrolled)),
  commands: int64((entry) => entry.count),
  timed: int64((entry) => entry.timed),
  failed: int64((entry) => entry.failed),
  bytes: int64((entry) => entry.bytes),
  total_ns: int64((entry) => entry.totalNs),
  min_ns: int64((entry) => (entry.timed ? entry.min : null)),
  max_ns: int64((entry) => (entry.timed ? entry.max : null)),
});

export const estimates = table(
  "each kernel's whole time as in the report, with the launches that --sample passed over",
  (process: ListedProcess, { events }: Selection) => kernelsOf(events.load(process).model),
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
  },
);
