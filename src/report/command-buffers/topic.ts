import type { Operation } from "../../model/commands/operation.js";
import { commandBufferName, commandName } from "../../model/commands/operation.js";
import { SpanSource } from "../../model/commands/times.js";
import type { ProcessModel } from "../../model/process.js";
import type { RecordedBuffer } from "../../model/process-records.js";
import { CommandFlag, commandKindOf, revisionName } from "../../model/vocabulary.js";
import { demangle } from "../../text/kernel-name.js";
import { formatWorkSize } from "../section.js";
import type { Topic } from "../topic.js";
import type { CommandBufferRow, CommandBuffersFields, RecordedCommand } from "./rows.js";
import { commandBufferSections } from "./section.js";

const sources = Object.keys(SpanSource) as (keyof typeof SpanSource)[];

function contentsOf({ names }: ProcessModel, { contents }: RecordedBuffer): RecordedCommand[] {
  const positions = new Map(contents.map(({ syncPoint }, position) => [syncPoint, position]));
  return contents.map(({ functionId, nameId, shape, bytes, waitsFor }) => {
    const name = commandName(names, functionId, nameId);
    const earlier = waitsFor.flatMap((syncPoint) => positions.get(syncPoint) ?? []);
    return {
      kind: commandKindOf(functionId),
      name,
      displayName: demangle(name),
      workSize: shape,
      bytes,
      waitsFor: earlier,
    };
  });
}

function commandBufferRows(process: ProcessModel, processIndex: number): CommandBufferRow[] {
  const rows = new Map<number, CommandBufferRow>();
  const rowFor = (number: number): CommandBufferRow => {
    const buffer = process.commandBuffers.get(number);
    const row = rows.get(number) ?? {
      process: processIndex,
      name: commandBufferName(number),
      revision: buffer?.revision ? revisionName(buffer.revision) : "unknown",
      replays: 0,
      spans: { event: 0, marker: 0, dependencies: 0, unrolled: 0 },
      contents: buffer ? contentsOf(process, buffer) : [],
    };
    rows.set(number, row);
    return row;
  };
  for (const number of process.commandBuffers.keys()) rowFor(number);

  const { commands, times } = process;
  const isReplay = (operation: Operation): boolean => operation.has(CommandFlag.replay);
  for (const replay of commands.operations.all.some(isReplay) ? process.rows : []) {
    if (!isReplay(commands.operation(replay))) continue;
    const row = rowFor(commands.operation(replay).nameId);
    row.replays++;
    if (times.isTimed(replay)) row.spans[sources[times.spanSource.at(replay)]]++;
  }
  for (const { operation, sums } of process.operationTotals) {
    if (operation.kind !== "command-buffer") continue;
    rowFor(operation.nameId).replays += sums.count;
    rowFor(operation.nameId).spans.marker += sums.timed;
  }
  return [...rows.values()];
}

export const commandBuffersTopic: Topic<CommandBuffersFields> = {
  measure() {
    const rows: CommandBufferRow[][] = [];
    return {
      add: ({ process, cut }, position) => rows.push(cut ? [] : commandBufferRows(process, position)),
      finish: () => ({ commandBuffers: rows.flat() }),
    };
  },
  sections: commandBufferSections,
  *csv({ commandBuffers }) {
    for (const { process, name, revision, replays, spans, contents } of commandBuffers) {
      yield { section: "command-buffer", process, name, revision, count: replays };
      for (const [kind, count] of Object.entries(spans))
        if (count > 0) yield { section: "span-source", process, name, kind, count };
      for (const [position, row] of contents.entries()) {
        const [waitsFor, workSize] = [row.waitsFor.join(" "), formatWorkSize(row.workSize)];
        yield { section: "recorded-command", ...row, workSize, process, position, waitsFor, message: name };
      }
    }
  },
};
