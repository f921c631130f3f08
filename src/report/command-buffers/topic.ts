import { Outcome, SpanSource } from "../../model/commands/table.js";
import type { ProcessModel } from "../../model/process.js";
import type { StoredBuffer } from "../../model/process-records.js";
import { CommandFlag, commandKindOf, revisionName, StageCode } from "../../model/vocabulary.js";
import { demangle } from "../../text/kernel-name.js";
import { bufferName, commandName } from "../commands/topic.js";
import type { CommandBufferRow, RecordedCommand } from "../report.js";

const sources = Object.keys(SpanSource) as (keyof typeof SpanSource)[];

function contentsOf(process: ProcessModel, { contents }: StoredBuffer): RecordedCommand[] {
  const positions = new Map(contents.map(({ syncPoint }, position) => [syncPoint, position]));
  return contents.map(({ functionId, name, shape, bytes, waitsFor }) => ({
    kind: commandKindOf(functionId),
    name: commandName(process, functionId, name),
    displayName: demangle(commandName(process, functionId, name)),
    workSize: shape,
    bytes,
    waitsFor: waitsFor.flatMap((syncPoint) => positions.get(syncPoint) ?? []),
  }));
}

export function commandBufferRows(process: ProcessModel, processIndex: number): CommandBufferRow[] {
  const rows = new Map<number, CommandBufferRow>();
  const rowFor = (number: number): CommandBufferRow => {
    const buffer = process.buffers.get(number);
    const row = rows.get(number) ?? {
      process: processIndex,
      name: bufferName(number),
      revision: buffer?.revision ? revisionName(buffer.revision) : "unknown",
      replays: 0,
      spans: { event: 0, marker: 0, dependencies: 0, unrolled: 0 },
      contents: buffer ? contentsOf(process, buffer) : [],
    };
    rows.set(number, row);
    return row;
  };
  for (const number of process.buffers.keys()) rowFor(number);

  const { commands, times } = process;
  for (let index = 0; index < commands.length; index++) {
    if (!(commands.flags[index] & CommandFlag.replay)) continue;
    const row = rowFor(commands.name[index]);
    row.replays++;
    if (times.outcome[index] === Outcome.timed) row.spans[sources[times.spanSource[index]]]++;
  }
  for (const { queue, functionId, name, count, stages } of process.totals.commands) {
    if (queue || commandKindOf(functionId) !== "command-buffer") continue;
    rowFor(name).replays += count;
    rowFor(name).spans.marker += stages[StageCode.running].count;
  }
  return [...rows.values()];
}
