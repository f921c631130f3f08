// One command as the viewer, the log, the exports and the library all tell it.

import { rowsWhere } from "../../math/rows.js";
import { type LossReason, untimedReason } from "../../read/caveats.js";
import { commandName } from "../../report/commands/topic.js";
import type { CommandRow, WorkSize } from "../../report/report.js";
import type { ProcessModel } from "../process.js";
import { apiOfFunction, CommandFlag, commandKindOf, directionName, functionName, StageCode } from "../vocabulary.js";
import { Outcome, StampState } from "./table.js";

export const stampNames = ["queued", "submit", "start", "end", "complete"] as const;
const stampStateNames = Object.keys(StampState) as (keyof typeof StampState)[];
const outcomeNames = Object.keys(Outcome) as (keyof typeof Outcome)[];

export interface CommandDetails extends Pick<CommandRow, "api" | "kind" | "name" | "direction"> {
  id: number;
  function: string;
  tid: number;
  bytes: number;
  workSize: WorkSize | null;
  outcome: Exclude<keyof typeof Outcome, "absent">;
  untimedReason: LossReason | null;
  isDoubtful: boolean;
  /** On the host's clock, in whole nanoseconds from the trace's start. Null where not known. */
  enqueueNs: number | null;
  queuedNs: number | null;
  submitNs: number | null;
  startNs: number | null;
  endNs: number | null;
  /** By the device's own clock, and so not always `endNs - startNs`. */
  durationNs: number | null;
  /** In the order of `stampNames`. */
  stampStates: (keyof typeof StampState)[];
  /** Ids of commands and user events. */
  waitsFor: number[];
}

/** The rows of the program's own commands, in the order of their enqueues. */
export const shownRows = ({ commands, times }: ProcessModel): Uint32Array =>
  rowsWhere(
    commands.rowsInOrder(),
    (row) => times.outcome[row] !== Outcome.absent && !(commands.flags[row] & CommandFlag.hidden),
  );

/** From a queue's id to its number in the report, which counts those that had commands from 1. */
export function queueNumbers(process: ProcessModel): Map<number, number> {
  const ids = new Set(process.totals.commands.flatMap(({ queue }) => queue?.id ?? []));
  for (const row of shownRows(process)) ids.add(process.commands.queue[row]);
  return new Map([...ids].sort((a, b) => a - b).map((id, position) => [id, position + 1]));
}

/** When a stage that ends at START began, from the process's origin: never before the enqueue. NaN if not known. */
export function stageStartNs(
  { commands, times }: ProcessModel,
  row: number,
  stage: "untilStart" | "submitted",
): number {
  return Math.max(times.startNs[row] - times.stageNs(row, StageCode[stage]), commands.callStartNs[row] || 0);
}

function awaitedIds({ commands }: ProcessModel, row: number): number[] {
  const list = commands.waitList(row);
  const ids: number[] = [];
  for (let at = commands.flags[row] & CommandFlag.afterMarker ? 1 : 0; at < list.length; at++) {
    if (list[at]) ids.push(list[at]);
  }
  return ids;
}

/** `originNs` is the process's origin, from the trace's start. */
export function describeCommand(process: ProcessModel, row: number, originNs: number): CommandDetails {
  const { commands, times } = process;
  const functionId = commands.functionId[row];
  const known = (ns: number): number | null => (Number.isNaN(ns) ? null : Math.round(ns));
  const outcome = outcomeNames[times.outcome[row]];
  return {
    id: commands.id[row],
    api: apiOfFunction(functionId),
    kind: commandKindOf(functionId),
    name: commandName(process, functionId, commands.name[row]),
    function: functionName(functionId),
    tid: commands.tid[row],
    direction: directionName(commands.direction[row]),
    bytes: commands.bytes[row],
    workSize: commands.shapes[commands.shape[row]],
    outcome: outcome === "absent" ? "unfinished" : outcome,
    untimedReason: outcome === "untimed" ? untimedReason(commands.untimed[row]) : null,
    isDoubtful: times.isDoubtful[row] === 1,
    enqueueNs: known(originNs + commands.callStartNs[row]),
    queuedNs: known(originNs + stageStartNs(process, row, "untilStart")),
    submitNs: known(originNs + stageStartNs(process, row, "submitted")),
    startNs: known(originNs + times.startNs[row]),
    endNs: known(originNs + times.endNs[row]),
    durationNs: outcome === "timed" ? known(times.stageNs(row, StageCode.running)) : null,
    stampStates: stampNames.map((_, stamp) => stampStateNames[times.stampState(row, stamp)]),
    waitsFor: awaitedIds(process, row),
  };
}
