// Turns the records of a chunk, and of those that follow it in its thread, into tasks on the agenda.
import { readArguments } from "../format/arguments.js";
import type { CallBatch } from "../format/call-batch.js";
import {
  CommandFlag,
  nameRecordLayout,
  pauseRecordLayout,
  pollingRecordLayout,
  RangeAction,
  RecordType,
  rangeRecordLayout,
} from "../format/generated/layout.js";
import type { RecordSink } from "../format/records.js";
import type { Fields } from "../format/words.js";
import { DEEPEST_RANGE } from "../model/ranges.js";
import { CallFlag, CaptureFlag, functionName, functionOfCall } from "../model/vocabulary.js";
import { decodeArguments } from "./argument-values.js";
import { describeCall, objectName, type StoredCall } from "./call-lines.js";
import type { CommandLines } from "./command-lines.js";
import type { ProcessContext, ThreadState } from "./process-context.js";
import { readCommand } from "./stored-commands.js";

/** A call is written after those made inside it, which wait in memory for it, up to this many. */
const MOST_NESTED_CALLS = 100_000;
const MOST_OPEN_INPUTS = 64;

export class ThreadSink implements RecordSink {
  tid = 0;
  /** No record still to be read adds to or comes before a line that is earlier than this. */
  settledNs = Number.NEGATIVE_INFINITY;
  /** Of the latest call. */
  callStartNs = Number.NaN;
  callEndNs = Number.NaN;

  private state: ThreadState;
  /** Null where the filter has passed it over. */
  private latest: StoredCall | null = null;
  private latestOuter: StoredCall | null = null;
  private outerStartNs = 0;
  private nestedCalls = 0;
  private namedObject = 0;
  private readonly hasArguments: boolean;

  constructor(
    private readonly context: ProcessContext,
    private readonly commands: CommandLines,
  ) {
    this.hasArguments = (context.header.options & CaptureFlag.args) !== 0;
    this.state = context.thread(0);
  }

  get awaitsOutputs(): boolean {
    return this.hasArguments && this.latestOuter?.outputs === null;
  }

  thread(tid: number): void {
    if (tid === this.tid) return;
    // A chunk passes to another thread only when its own has ended.
    this.context.threads.delete(this.tid);
    this.tid = tid;
    this.outerStartNs = 0;
    this.state = this.context.thread(tid);
    this.latest = this.latestOuter = null;
  }

  gap(): void {
    this.latest = this.latestOuter = null;
  }

  /** None of these has failed. Only the last can have records about it, so the others may be passed over whole. */
  calls({ details, objects, starts, lengths, length }: CallBatch): void {
    const { context, tid } = this;
    const { filter } = context;
    // A call from a callback comes before the one around it, so only the last end is a bound.
    const mayShowAny =
      !filter.choice.failed && filter.mayShowAny(tid, 0, context.toNs(starts[length - 1] + lengths[length - 1]));
    for (let call = 0; call < length; call++) {
      const detail = details[call];
      const object = objects[call] >>> 0;
      const isWanted = this.hasArguments || (mayShowAny && filter.functions[functionOfCall(detail)]);
      if (isWanted || call === length - 1 || detail & CallFlag.nested || !this.isNamed(object))
        this.call(detail, object, starts[call], lengths[call], 0);
    }
  }

  call(detail: number, object: number, startTicks: number, ticks: number, result: number): void {
    const { context, tid, hasArguments } = this;
    const isNested = (detail & CallFlag.nested) !== 0;
    let startNs = context.toNs(startTicks);
    const durationNs = ticks * context.header.nsPerTick;
    this.nestedCalls = isNested ? this.nestedCalls + 1 : 0;
    if (!isNested) {
      // A running process's clock is refined between two slices, which must not swap two calls.
      if (startTicks >= this.state.outerTicks) startNs = Math.max(startNs, this.outerStartNs);
      this.outerStartNs = startNs;
      this.state.outerTicks = startTicks;
    }
    if (!isNested || this.nestedCalls > MOST_NESTED_CALLS) this.settledNs = startNs;
    this.callStartNs = startNs;
    this.callEndNs = startNs + durationNs;
    if (this.callEndNs > context.latestNs) context.latestNs = this.callEndNs;

    const functionId = functionOfCall(detail);
    const { filter } = context;
    const mayShow = (result !== 0 || !filter.choice.failed) && filter.mayShow(functionId, tid, startNs, this.callEndNs);
    // Names must not depend on the filter, so whatever may give one is kept.
    this.latest =
      mayShow || hasArguments || !this.isNamed(object) ? this.keep(detail, object, durationNs, result) : null;
    if (!isNested) this.latestOuter = this.latest;
  }

  record(type: number, fields: Fields): void {
    if (type === RecordType.arguments) this.readArguments(fields);
    else if (type === RecordType.command) this.readCommand(fields);
    else if (type === RecordType.polling) this.readPolls(fields);
    else if (type === RecordType.range) this.readRange(fields);
    else if (type === RecordType.pause) this.readPause(fields);
    else if (type === RecordType.name) this.readName(fields);
    else this.commands.record?.(type, fields);
  }

  private isNamed(object: number): boolean {
    if (object === 0 || object === this.namedObject) return true;
    if (this.context.names.has(object)) this.namedObject = object;
    return object === this.namedObject;
  }

  private keep(detail: number, object: number, durationNs: number, result: number): StoredCall {
    const { context, hasArguments } = this;
    const inputs = hasArguments ? this.takeInputs(detail) : null;
    const call = { detail, object, durationNs: Math.round(durationNs), result, inputs, outputs: null, commands: [] };
    context.schedule(this.callStartNs, this.tid, () => describeCall(call, context.names, hasArguments));
    return call;
  }

  /** Inputs without a call are those of one that a pause or damage has taken. */
  private takeInputs(detail: number) {
    const { openInputs } = this.state;
    const index = openInputs.findLastIndex(({ functionId }) => functionId === functionOfCall(detail));
    const inputs = openInputs[index]?.items ?? null;
    if (!(detail & CallFlag.nested)) openInputs.length = 0;
    else if (inputs) openInputs.length = index;
    return inputs;
  }

  private readArguments(fields: Fields): void {
    const stored = readArguments(fields);
    const { functionId, items } = stored;
    if (!stored.isAfterCall) {
      if (this.state.openInputs.push(stored) > MOST_OPEN_INPUTS) this.state.openInputs.shift();
      return;
    }
    // A callback may have made calls between a call's record and this one.
    const call = [this.latest, this.latestOuter].find(
      (one) => one && !one.outputs && functionOfCall(one.detail) === functionId,
    );
    const { agenda, names } = this.context;
    if (call) call.outputs = items;
    else if (!this.hasArguments) agenda.add(this.latestTimeNs(), () => decodeArguments(functionId, items, names));
  }

  /** Damage may have taken the call that a record belongs to. */
  private latestTimeNs(): number {
    return this.callStartNs || Math.max(this.settledNs, this.context.originNs);
  }

  private readCommand(fields: Fields): void {
    const startNs = this.latestTimeNs();
    const command = readCommand(fields, this.tid, startNs, this.callEndNs || startNs);
    if (!command) return;
    if (!(command.flags & CommandFlag.hidden)) this.latest?.commands.push(command.id);
    this.commands.add(command);
  }

  private readPolls(fields: Fields): void {
    const { context } = this;
    const layout = pollingRecordLayout;
    const [functionId, object] = [functionOfCall(fields.u32(layout.detail)), fields.u32(layout.object)];
    const [startNs, calls] = [context.timeAt(fields, layout.start), fields.u64(layout.calls)];
    const durationNs = Math.max(0, Math.round(context.timeAt(fields, layout.end) - startNs));
    this.latest = this.latestOuter = null;
    context.schedule(startNs, this.tid, () => {
      const name = functionName(functionId);
      return {
        type: "polls",
        function: name,
        object: objectName(functionId, object, context.names),
        calls,
        durationNs,
      };
    });
  }

  private readRange(fields: Fields): void {
    const { context, tid } = this;
    const { ranges } = this.state;
    const [action, name] = [fields.u32(rangeRecordLayout.action), fields.u32(rangeRecordLayout.name)];
    const timeNs = context.timeAt(fields, rangeRecordLayout.ticks);
    const textOf = (id: number): string => context.names.texts.get(id) ?? "";
    if (this.nestedCalls === 0) this.settledNs = Math.max(this.settledNs, timeNs);
    if (action === RangeAction.pop) {
      const range = ranges.pop();
      const durationNs = range ? Math.max(0, Math.round(timeNs - range.startNs)) : null;
      context.schedule(timeNs, tid, () => {
        const pausedNs = range ? Math.round(context.paused.between(range.startNs, timeNs)) : null;
        return { type: "pop", name: range ? textOf(range.name) : null, durationNs, pausedNs };
      });
    } else if (action === RangeAction.mark) {
      context.schedule(timeNs, tid, () => ({ type: "mark", name: textOf(name) }));
    } else if (ranges.length < DEEPEST_RANGE) {
      ranges.push({ name, startNs: timeNs });
      context.schedule(timeNs, tid, () => ({ type: "push", name: textOf(name) }));
    }
  }

  private readPause(fields: Fields): void {
    const { context } = this;
    const isPaused = fields.u32(pauseRecordLayout.isPaused) !== 0;
    const timeNs = context.timeAt(fields, pauseRecordLayout.ticks);
    context.paused.switchAt(timeNs, isPaused);
    context.schedule(timeNs, 0, () => ({ type: isPaused ? "pause" : "resume" }));
  }

  private readName(fields: Fields): void {
    const { id, bytes, size } = nameRecordLayout;
    this.context.names.texts.set(fields.u32(id), fields.text(size, Math.min(fields.u32(bytes), fields.size - size)));
  }
}
