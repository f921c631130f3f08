import { expect } from "vitest";
import { Outcome } from "../../src/model/commands/table.js";
import { loadProcess } from "../../src/model/process.js";
import { openTrace } from "../../src/model/run/trace.js";
import { CommandFlag, functionName, functionOfCall } from "../../src/model/vocabulary.js";

/** The calls and the program's own commands of a trace of one process, as plain objects. */
export function modelOf(folder: string) {
  const [only, ...others] = openTrace([folder]).processes;
  expect(others).toEqual([]);
  const calls: { name: string; object: number; tid: number; startNs: number; endNs: number; result: number }[] = [];
  const process = loadProcess(only, {
    call: (detail, object, tid, startNs, durationNs, result) =>
      calls.push({
        name: functionName(functionOfCall(detail)),
        object,
        tid,
        startNs,
        endNs: startNs + durationNs,
        result,
      }),
  });
  const { commands: table, times, names } = process;
  const commands = [...table.rowsInOrder()]
    .filter((row) => !(table.flags[row] & CommandFlag.hidden))
    .map((row) => ({
      id: table.id[row],
      name:
        (table.flags[row] & CommandFlag.replay ? null : names.get(table.name[row])) ??
        functionName(table.functionId[row]),
      waits: [...table.waitList(row)],
      callStartNs: table.callStartNs[row],
      seenNs: table.seenNs[row],
      isTimed: times.outcome[row] === Outcome.timed,
      startNs: times.startNs[row],
      endNs: times.endNs[row],
      stamps: [0, 1, 2, 3, 4].map((stamp) => table.rawStamp(row, stamp)),
      stampStates: [0, 1, 2, 3, 4].map((stamp) => times.stampState(row, stamp)),
      stagesNs: [0, 1, 2, 3, 4].map((stage) => times.stageNs(row, stage)),
    }));
  return { process, calls, commands };
}
