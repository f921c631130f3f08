// Gives each command its line: from the model of a process that has ended, or as the stamps of a running one arrive.

import {
  ApiCode,
  CommandFlag,
  deviceRecordLayout,
  RecordType,
  stampsRecordLayout,
  timerSampleRecordLayout,
} from "../format/generated/layout.js";
import type { Fields } from "../format/words.js";
import { describeCommand } from "../model/commands/details.js";
import { Outcome } from "../model/commands/table.js";
import { errorName } from "../model/error-names.js";
import type { ProcessModel } from "../model/process.js";
import { apiOfFunction, commandKindOf, directionName, functionName } from "../model/vocabulary.js";
import { untimedReason } from "../read/caveats.js";
import { bufferName } from "../report/commands/topic.js";
import type { Verdict } from "./entries.js";
import { LiveClock, NANOSECONDS } from "./live-clock.js";
import type { ProcessContext } from "./process-context.js";
import { readOutcome, type StoredCommand, type StoredOutcome } from "./stored-commands.js";

export interface CommandLines {
  add(command: StoredCommand): void;
  /** Any record that the log has no other use for. */
  record?(type: number, fields: Fields): void;
  /** The process has ended, and all of its commands have been added. */
  finish(): void;
}

const unfinished: Verdict = {
  outcome: "unfinished",
  durationNs: null,
  untimedReason: null,
  isDoubtful: false,
  error: null,
};

/** A command takes its number at its enqueue, shown or not. */
const labelOf = ({ names }: ProcessContext, { id }: StoredCommand): string => names.of(id, "command", true);

function emitCommand(context: ProcessContext, stored: StoredCommand, timeNs: number, verdict: Verdict): void {
  const { functionId, name, queue } = stored;
  const kind = commandKindOf(functionId);
  context.emit(timeNs, stored.tid, {
    type: "command",
    command: labelOf(context, stored),
    kind,
    name:
      kind === "command-buffer" ? bufferName(name) : name ? context.names.kernelName(name) : functionName(functionId),
    function: functionName(functionId),
    queue: queue ? context.names.of(queue, "queue", apiOfFunction(functionId) === "opencl") : null,
    direction: directionName(stored.direction),
    bytes: stored.bytes,
    workSize: stored.shape,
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
  return row >= 0 && times.outcome[row] === Outcome.timed && !times.isDoubtful[row];
}

/** A line is at the command's start on the device, or else after its enqueue. */
export class JudgedCommands implements CommandLines {
  private firstPart: ProcessModel | undefined;
  private whole: ProcessModel | undefined;

  constructor(
    private readonly context: ProcessContext,
    private readonly load: ModelLoader,
  ) {}

  add(command: StoredCommand): void {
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

  private place(command: StoredCommand): void {
    const { context } = this;
    const model = this.modelFor(command.id);
    const row = model.commands.find(command.id);
    const details = row < 0 ? null : describeCommand(model, row, context.originNs);
    const status = details ? model.commands.status[row] : 0;
    const { outcome, durationNs, untimedReason, isDoubtful } = details ?? unfinished;
    const verdict = { outcome, durationNs, untimedReason, isDoubtful, error: status < 0 ? errorName(status) : null };
    const startNs = outcome === "timed" ? details?.startNs : null;
    const timeNs = Math.max(startNs ?? command.callEndNs, command.callStartNs);
    context.agenda.add(timeNs, () => emitCommand(context, command, timeNs, verdict));
  }
}

/** A line is at the time when the host saw the command's end, as its start is not known before. */
export class LiveCommands implements CommandLines {
  private readonly pending = new Map<number, StoredCommand>();
  /** Another thread's chunk may be read first. */
  private readonly early = new Map<number, StoredOutcome>();
  private readonly clocks = new Map<number, LiveClock>();

  constructor(private readonly context: ProcessContext) {}

  add(command: StoredCommand): void {
    const { id, untimed, callEndNs } = command;
    if (!(command.flags & CommandFlag.hidden))
      this.context.agenda.add(command.callStartNs, () => labelOf(this.context, command));
    const outcome = this.early.get(id);
    this.early.delete(id);
    if (untimed) this.show(command, callEndNs, () => untimedVerdict(untimed));
    else if (outcome) this.settle(command, outcome);
    else this.pending.set(id, command);
  }

  record(type: number, fields: Fields): void {
    const { context } = this;
    if (type === RecordType.device) {
      this.addDevice(fields);
    } else if (type === RecordType.timerSample) {
      const { device, deviceTime, before, after } = timerSampleRecordLayout;
      const [fromNs, toNs] = [context.timeAt(fields, before), context.timeAt(fields, after)];
      this.clocks.get(fields.u32(device))?.addTimerSample({ ticks: fields.exact(deviceTime), fromNs, toNs });
    } else if (type === RecordType.stamps || type === RecordType.outcome || type === RecordType.levelZeroStamps) {
      const outcome = readOutcome(type, fields, context.timeAt(fields, stampsRecordLayout.seen));
      const command = this.pending.get(outcome.id);
      this.pending.delete(outcome.id);
      if (command) this.settle(command, outcome);
      else this.early.set(outcome.id, outcome);
    }
  }

  finish(): void {
    for (const command of this.pending.values()) this.show(command, this.context.latestNs, () => unfinished);
    this.pending.clear();
  }

  private addDevice(fields: Fields): void {
    const { id, api, hz, kernelBits } = deviceRecordLayout;
    const { header, originNs } = this.context;
    const timer = { hz: fields.exact(hz), validBits: fields.u32(kernelBits) };
    const origins = [header.originRawNs, header.originMonotonicNs, header.originWallNs];
    const hostClocks = origins.map((ticks) => ({ ticks, fromNs: originNs, toNs: originNs }));
    if (fields.u32(api) === ApiCode.opencl)
      this.clocks.set(fields.u32(id), new LiveClock(NANOSECONDS, true, hostClocks));
    else if (timer.hz > 0n && timer.validBits >= 8 && timer.validBits <= 64)
      this.clocks.set(fields.u32(id), new LiveClock(timer, false, []));
  }

  private settle(command: StoredCommand, outcome: StoredOutcome): void {
    const { status, untimed } = outcome;
    const duration = status < 0 || untimed ? undefined : this.clocks.get(command.device)?.add(command, outcome);
    this.show(command, Math.max(outcome.seenNs, command.callStartNs), () => {
      if (status < 0) return { ...unfinished, outcome: "failed", error: errorName(status) };
      return untimed
        ? untimedVerdict(untimed)
        : { ...unfinished, outcome: "finished", durationNs: duration?.() ?? null };
    });
  }

  private show(command: StoredCommand, timeNs: number, verdict: () => Verdict): void {
    if (command.flags & CommandFlag.hidden) return;
    this.context.agenda.add(timeNs, () => emitCommand(this.context, command, timeNs, verdict()));
  }
}

const untimedVerdict = (code: number): Verdict => ({
  ...unfinished,
  outcome: "untimed",
  untimedReason: untimedReason(code),
});
