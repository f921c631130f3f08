// One command as the viewer, the log, the exports and the library all tell it.

import { errorName } from "../error-names.js";
import { type LossReason, untimedReason } from "../losses.js";
import type { ProcessModel } from "../process.js";
import type { Api, CommandKind, Direction, WorkSize } from "../terms.js";
import { apiOfFunction, directionName, functionName, StageCode } from "../vocabulary.js";
import { Outcome, StampState } from "./times.js";

export const stampNames = ["queued", "submit", "start", "end", "complete"] as const;
const stampStateNames = Object.keys(StampState) as (keyof typeof StampState)[];
const outcomeNames = Object.keys(Outcome) as (keyof typeof Outcome)[];

export interface CommandDetails {
  id: number;
  api: Api;
  kind: CommandKind;
  name: string;
  /** See Operation. */
  program: string | null;
  variant: string | null;
  isPinned: boolean | null;
  isTimedByCall: boolean;
  direction: Direction | null;
  /** The queue's number, and the device's id. */
  queue: number;
  device: number;
  function: string;
  tid: number;
  bytes: number;
  workSize: WorkSize | null;
  outcome: keyof typeof Outcome;
  /** The name of the status of a failed command, where the driver gave one. */
  error: string | null;
  untimedReason: LossReason | null;
  isDoubtful: boolean;
  /** On the host's clock, in whole nanoseconds from the trace's start. Null where not known. */
  enqueueNs: number | null;
  queuedNs: number | null;
  submitNs: number | null;
  startNs: number | null;
  endNs: number | null;
  /** When its children had ended too. */
  completeNs: number | null;
  /** By the device's own clock, and so not always `endNs - startNs`. */
  durationNs: number | null;
  /** In the order of `stampNames`. */
  stampStates: (keyof typeof StampState)[];
  /** Ids of commands and user events. */
  waitsFor: number[];
}

/** When a stage that ends at START began, from the process's origin: never before the enqueue. NaN if not known. */
export function stageStartNs(
  { commands, times }: ProcessModel,
  row: number,
  stage: "untilStart" | "submitted",
): number {
  return Math.max(times.startNs.at(row) - times.stageNs(row, StageCode[stage]), commands.callStartNs.at(row) || 0);
}

export function describeCommand(process: ProcessModel, row: number): CommandDetails {
  const { commands, times, originNs } = process;
  const { functionId, kind, name, tid, direction, shape, queue, device, program, variant, isPinned, isTimedByCall } =
    commands.operation(row);
  const known = (ns: number): number | null => (Number.isNaN(ns) ? null : Math.round(ns));
  const [outcome, status] = [outcomeNames[times.outcome.at(row)], commands.status.at(row)];
  return {
    id: commands.id.at(row),
    api: apiOfFunction(functionId),
    kind,
    name,
    program,
    variant,
    isPinned,
    isTimedByCall,
    function: functionName(functionId),
    tid,
    queue: process.queues.get(queue)?.number ?? 0,
    device,
    direction: directionName(direction),
    bytes: commands.bytes.at(row),
    workSize: shape,
    outcome,
    error: status < 0 ? errorName(status) : null,
    untimedReason: outcome === "untimed" ? untimedReason(commands.untimed.at(row)) : null,
    isDoubtful: times.isDoubtful.at(row) === 1,
    enqueueNs: known(originNs + commands.callStartNs.at(row)),
    queuedNs: known(originNs + stageStartNs(process, row, "untilStart")),
    submitNs: known(originNs + stageStartNs(process, row, "submitted")),
    startNs: known(originNs + times.startNs.at(row)),
    endNs: known(originNs + Math.max(times.startNs.at(row), times.endNs.at(row) - times.childrenNs(row))),
    completeNs: known(originNs + times.endNs.at(row)),
    durationNs: known(times.durationNs(row)),
    stampStates: stampNames.map((_, stamp) => stampStateNames[times.stampState(row, stamp)]),
    waitsFor: commands.waitCount.at(row) ? [...commands.programsWaitList(row)].filter(Boolean) : [],
  };
}

/** From the trace's start. A command without times counts as the moment of its enqueue. */
export function spanOfCommand(
  { commands, times, originNs }: ProcessModel,
  row: number,
): [startNs: number, endNs: number] {
  if (times.isPlaced(row)) return [originNs + times.startNs.at(row), originNs + times.endNs.at(row)];
  const enqueueNs = originNs + (commands.callStartNs.at(row) || 0);
  return [enqueueNs, enqueueNs];
}
