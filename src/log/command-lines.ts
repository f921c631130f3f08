// Gives each command its line: from the model of a process that has ended, or as the stamps of a running one arrive.

import { copiesAtCreation, type StoredCommand, type StoredOutcome } from "../format/command-records.js";
import type { RecordSink } from "../format/decoder.js";
import { ApiCode, CommandFlag, Stamp } from "../format/generated/layout.js";
import { describeCommand } from "../model/commands/details.js";
import { commandName } from "../model/commands/operation.js";
import { errorName } from "../model/error-names.js";
import { untimedReason } from "../model/losses.js";
import type { ProcessModel } from "../model/process.js";
import type { Stored } from "../model/vocabulary.js";
import { apiOfFunction, commandKindOf, directionName, functionName } from "../model/vocabulary.js";
import type { StoredCall } from "./call-lines.js";
import type { CommandEnd } from "./entries.js";
import type { SeenOutcome } from "./live-clock.js";
import { LiveClock, NANOSECONDS } from "./live-clock.js";
import type { ProcessContext } from "./process-context.js";

/** A command with the call that enqueued it. Times are nanoseconds from the trace's start. */
export interface LoggedCommand extends Omit<StoredCommand, "waits"> {
  tid: number;
  callStartNs: number;
  callEndNs: number;
  call: Pick<StoredCall, "kernelArguments"> | null;
}

export interface CommandLines extends Pick<RecordSink, "device" | "timerSample" | "outcome"> {
  add(command: LoggedCommand): void;
  /** The process has ended, and all of its commands have been added. */
  finish(): void;
}

const unfinished: CommandEnd = {
  outcome: "unfinished",
  durationNs: null,
  untimedReason: null,
  isDoubtful: false,
  error: null,
};

/** A command takes its number at its enqueue, shown or not. */
const labelOf = ({ names }: ProcessContext, { id }: LoggedCommand): string => names.of(id, "command", true);

function emitCommand(
  context: ProcessContext,
  stored: LoggedCommand,
  timeNs: number,
  verdict: CommandEnd,
  variant: string | null = null,
): void {
  const { functionId, nameId, queue } = stored;
  const memory = (id: number) => (context.names.has(id) ? context.names.of(id, "mem", true) : null);
  context.emit(timeNs, stored.tid, {
    type: "command",
    command: labelOf(context, stored),
    kind: commandKindOf(functionId),
    name: commandName(context.names.texts, functionId, nameId),
    program: (commandKindOf(functionId) === "kernel" && context.programs.get(nameId)) || null,
    variant,
    function: functionName(functionId),
    queue:
      queue && !copiesAtCreation(functionId)
        ? context.names.of(queue, "queue", apiOfFunction(functionId) === "opencl")
        : null,
    direction: directionName(stored.direction),
    bytes: stored.bytes,
    workSize: stored.shape,
    from: memory(stored.source),
    to: memory(stored.target),
    kernelArguments: stored.call?.kernelArguments ?? null,
    ...verdict,
  });
}

/** Its first part may stand in for a process that takes long to read, for the commands that it times beyond doubt. */
export interface ModelLoader {
  firstPart?(): ProcessModel;
  whole(): ProcessModel;
}

function timesWell({ commands, times }: ProcessModel, id: number): boolean {
  const row = commands.find(id);
  return row >= 0 && times.isTimed(row) && !times.isDoubtful.at(row);
}

/** A line is at the command's start on the device, or else after its enqueue. */
export class SavedCommands implements CommandLines {
  private firstPart: ProcessModel | undefined;
  private whole: ProcessModel | undefined;

  constructor(
    private readonly context: ProcessContext,
    private readonly load: ModelLoader,
  ) {}

  add(command: LoggedCommand): void {
    if (command.flags & CommandFlag.hidden) return;
    const { context } = this;
    context.agenda.add(command.callStartNs, () => {
      labelOf(context, command);
      if (context.filter.mayShow(command.functionId, command.tid, command.callStartNs, Infinity)) this.place(command);
    });
  }

  finish(): void {
    this.firstPart = this.whole = undefined;
  }

  private modelFor(id: number): ProcessModel {
    this.firstPart ??= this.load.firstPart?.();
    if (this.firstPart && timesWell(this.firstPart, id)) return this.firstPart;
    this.whole ??= this.load.whole();
    return this.whole;
  }

  private place(command: LoggedCommand): void {
    const { context } = this;
    const model = this.modelFor(command.id);
    const row = model.commands.find(command.id);
    const details = row < 0 ? null : describeCommand(model, row);
    const { outcome, durationNs, untimedReason, isDoubtful, error } = details ?? unfinished;
    const childrenNs = (outcome === "timed" && model.times.childrenNs(row)) || undefined;
    const verdict = { outcome, durationNs, childrenNs, untimedReason, isDoubtful, error };
    const startNs = outcome === "timed" ? details?.startNs : null;
    const timeNs = Math.max(startNs ?? command.callEndNs, command.callStartNs);
    context.agenda.add(timeNs, () => emitCommand(context, command, timeNs, verdict, details?.variant));
  }
}

/** A line is at the time when the host saw the command's end, as its start is not known before. */
export class LiveCommands implements CommandLines {
  private readonly pending = new Map<number, LoggedCommand>();
  /** Another thread's chunk may be read first. */
  private readonly early = new Map<number, SeenOutcome>();
  private readonly clocks = new Map<number, LiveClock>();

  constructor(private readonly context: ProcessContext) {}

  add(command: LoggedCommand): void {
    const { id, untimed, callEndNs } = command;
    if (!(command.flags & CommandFlag.hidden))
      this.context.agenda.add(command.callStartNs, () => labelOf(this.context, command));
    const outcome = this.early.get(id);
    this.early.delete(id);
    if (untimed) this.show(command, callEndNs, () => untimedVerdict(untimed));
    else if (copiesAtCreation(command.functionId))
      this.show(command, callEndNs, () => ({
        ...unfinished,
        outcome: "finished",
        durationNs: callEndNs - command.callStartNs,
      }));
    else if (outcome) this.settle(command, outcome);
    else this.pending.set(id, command);
  }

  timerSample({ device, deviceTime, beforeNs, afterNs }: Stored<"timerSample">): void {
    const { originNs } = this.context;
    this.clocks
      .get(device)
      ?.addTimerSample({ ticks: deviceTime, fromNs: originNs + beforeNs, toNs: originNs + afterNs });
  }

  outcome(stored: StoredOutcome): void {
    const { id, status, untimed } = stored;
    const [queued, start, end] = [Stamp.queued, Stamp.start, Stamp.end].map((stamp) => stored.rawStamp(stamp));
    const outcome = { status, untimed, queued, start, end, seenNs: this.context.originNs + stored.seenNs };
    const command = this.pending.get(id);
    this.pending.delete(id);
    if (command) this.settle(command, outcome);
    else this.early.set(id, outcome);
  }

  finish(): void {
    for (const command of this.pending.values()) this.show(command, this.context.latestNs, () => unfinished);
    this.pending.clear();
  }

  device({ id, api, hz, kernelBits }: Stored<"device">): void {
    const { header, originNs } = this.context;
    const timer = { hz, validBits: kernelBits };
    const origins = [header.originRawNs, header.originMonotonicNs, header.originWallNs];
    const hostClocks = origins.map((ticks) => ({ ticks, fromNs: originNs, toNs: originNs }));
    if (api === ApiCode.opencl) this.clocks.set(id, new LiveClock(NANOSECONDS, true, hostClocks));
    else if (timer.hz > 0n && timer.validBits >= 8 && timer.validBits <= 64)
      this.clocks.set(id, new LiveClock(timer, false, []));
  }

  private settle(command: LoggedCommand, outcome: SeenOutcome): void {
    const { status, untimed } = outcome;
    const duration = status < 0 || untimed ? undefined : this.clocks.get(command.device)?.add(command, outcome);
    this.show(command, Math.max(outcome.seenNs, command.callStartNs), () => {
      if (status < 0) return { ...unfinished, outcome: "failed", error: errorName(status) };
      return untimed
        ? untimedVerdict(untimed)
        : { ...unfinished, outcome: "finished", durationNs: duration?.() ?? null };
    });
  }

  private show(command: LoggedCommand, timeNs: number, verdict: () => CommandEnd): void {
    if (command.flags & CommandFlag.hidden) return;
    this.context.agenda.add(timeNs, () => emitCommand(this.context, command, timeNs, verdict()));
  }
}

const untimedVerdict = (code: number): CommandEnd => ({
  ...unfinished,
  outcome: "untimed",
  untimedReason: untimedReason(code),
});
