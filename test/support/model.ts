import { expect } from "vitest";
import { Outcome } from "../../src/model/commands/times.js";
import { loadProcess } from "../../src/model/process.js";
import { openTrace } from "../../src/model/run/trace.js";
import { CommandFlag, functionName } from "../../src/model/vocabulary.js";
import { callsOf } from "../../src/read/events.js";

/** The calls and the program's own commands of a trace of one process, as plain objects. */
export function modelOf(folder: string) {
  const [only, ...others] = openTrace([folder]).processes;
  expect(others).toEqual([]);
  const calls = [...callsOf(only, {})].map(({ function: name, object, tid, startNs, durationNs, result, stack }) => {
    return {
      name,
      object,
      tid,
      startNs: startNs - only.originNs,
      endNs: startNs - only.originNs + durationNs,
      result,
      stack,
    };
  });
  const process = loadProcess(only);
  const { commands: table, times, names } = process;
  const commands = [...table.rowsInOrder()]
    .filter((row) => !(table.operation(row).flags & CommandFlag.hidden))
    .map((row) => ({
      id: table.id.at(row),
      name:
        (table.operation(row).flags & CommandFlag.replay ? null : names.get(table.operation(row).nameId)) ??
        functionName(table.operation(row).functionId),
      waits: [...table.waitList(row)],
      callStartNs: table.callStartNs.at(row),
      seenNs: table.seenNs.at(row),
      isTimed: times.outcome.at(row) === Outcome.timed,
      startNs: times.startNs.at(row),
      endNs: times.endNs.at(row),
      stamps: [0, 1, 2, 3, 4].map((stamp) => table.rawStamp(row, stamp)),
      stampStates: [0, 1, 2, 3, 4].map((stamp) => times.stampState(row, stamp)),
      stagesNs: [0, 1, 2, 3, 4].map((stage) => times.stageNs(row, stage)),
    }));
  return { process, calls, commands };
}
