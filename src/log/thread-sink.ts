// Turns the records of a chunk, and of those that follow it in its thread, into tasks on the agenda.
import type { StoredArguments } from "../format/arguments.js";
import type { CallBatch } from "../format/call-batch.js";
import type { StoredCommand } from "../format/command-records.js";
import type { RecordSink } from "../format/decoder.js";
import { CaptureFlag, CommandFlag, MemoryFlag, RangeAction } from "../format/generated/layout.js";
import { entryOf } from "../math/arithmetic.js";
import { RangeStack, rangeName } from "../model/ranges.js";
import type { PollingLoop, Stored } from "../model/vocabulary.js";
import { CallFlag, functionName, functionOfCall } from "../model/vocabulary.js";
import { decodeArguments } from "./argument-values.js";
import { describeCall, objectName, type StoredCall } from "./call-lines.js";
import type { CommandLines } from "./command-lines.js";
import type { ProcessContext, ThreadState } from "./process-context.js";

/** A call is written after those made inside it, which wait in memory for it, up to this many. */
const MOST_NESTED_CALLS = 100_000;
const MOST_OPEN_INPUTS = 64;
/** Times are rounded apart. */
const SAME_MOMENT_NS = 3;

export class ThreadSink implements RecordSink {
  readonly keepsOrder = true;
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
  readonly device: RecordSink["device"];
  readonly timerSample: RecordSink["timerSample"];
  readonly outcome: RecordSink["outcome"];

  constructor(
    private readonly context: ProcessContext,
    private readonly commands: CommandLines,
  ) {
    this.hasArguments = (context.header.options & CaptureFlag.args) !== 0;
    this.state = context.thread(0);
    this.device = commands.device?.bind(commands);
    this.timerSample = commands.timerSample?.bind(commands);
    this.outcome = commands.outcome?.bind(commands);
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

  /** Only the last can have records about it, so the others may be passed over whole. */
  calls({ details, objects, startsNs, durationsNs, results, length }: CallBatch): void {
    const { filter, originNs } = this.context;
    // A call from a callback comes before the one around it, so only the last end is a bound.
    const mayShowAny =
      !filter.choice.failed &&
      filter.mayShowAny(this.tid, 0, originNs + startsNs[length - 1] + durationsNs[length - 1]);
    for (let call = 0; call < length; call++) {
      const [detail, object, result] = [details[call], objects[call], results[call]];
      const isWanted = this.hasArguments || result !== 0 || (mayShowAny && filter.functions[functionOfCall(detail)]);
      if (isWanted || call === length - 1 || detail & CallFlag.nested || !this.isNamed(object))
        this.addCall(detail, object, startsNs[call], durationsNs[call], result);
    }
  }

  private addCall(detail: number, object: number, sinceOriginNs: number, durationNs: number, result: number): void {
    const { context, tid, hasArguments } = this;
    const isNested = (detail & CallFlag.nested) !== 0;
    let startNs = context.originNs + sinceOriginNs;
    // The start was rounded to a nanosecond, so this errs on the late side.
    const startTicks = (sinceOriginNs + 1) / context.header.nsPerTick;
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

  private isNamed(object: number): boolean {
    if (object === 0 || object === this.namedObject) return true;
    if (this.context.names.has(object)) this.namedObject = object;
    return object === this.namedObject;
  }

  private keep(detail: number, object: number, durationNs: number, result: number): StoredCall {
    const { context, hasArguments } = this;
    const inputs = hasArguments ? this.takeInputs(detail) : null;
    const call = {
      detail,
      object,
      durationNs,
      result,
      inputs,
      outputs: null,
      commands: [],
      allocated: 0,
      kernelArguments: null,
    };
    context.schedule(this.callStartNs, this.tid, () => describeCall(call, context, hasArguments));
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

  arguments(stored: StoredArguments): void {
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

  command(stored: StoredCommand): void {
    const callStartNs = this.latestTimeNs();
    if (!(stored.flags & CommandFlag.hidden)) this.latest?.commands.push(stored.id);
    this.commands.add({
      ...stored,
      tid: this.tid,
      callStartNs,
      callEndNs: this.callEndNs || callStartNs,
      call: this.latest,
    });
  }

  polling({ detail, object, startNs, endNs, calls }: PollingLoop): void {
    const { context } = this;
    const functionId = functionOfCall(detail);
    this.latest = this.latestOuter = null;
    context.latestNs = Math.max(context.latestNs, context.originNs + endNs);
    context.schedule(context.originNs + startNs, this.tid, () => ({
      type: "polls",
      function: functionName(functionId),
      object: objectName(functionId, object, context.names),
      calls,
      durationNs: endNs - startNs,
    }));
  }

  range(record: Stored<"range">): void {
    const { context, tid } = this;
    const stack = entryOf(context.ranges, tid, () => new RangeStack(tid));
    const timeNs = context.originNs + record.timeNs;
    if (this.nestedCalls === 0) this.settledNs = Math.max(this.settledNs, timeNs);
    if (record.action === RangeAction.pop) {
      const range = stack.pop(record.timeNs);
      const unmatched = { name: null, durationNs: null, pausedNs: null };
      context.schedule(timeNs, tid, () => ({ type: "pop", ...(range ? context.describeRange(range) : unmatched) }));
    } else if (record.action === RangeAction.mark || stack.push(record.nameId, record.timeNs)) {
      const type = record.action === RangeAction.mark ? "mark" : "push";
      context.schedule(timeNs, tid, () => ({ type, name: rangeName(context.names.texts, record) }));
    }
  }

  pause(record: Stored<"pause">): void {
    const { context } = this;
    context.pauses.add(record);
    context.agenda.add(context.originNs + record.timeNs, () => context.kernelArguments.forget());
    context.schedule(context.originNs + record.timeNs, 0, () => ({ type: record.isPaused ? "pause" : "resume" }));
  }

  /** Memory that is known by its address has no handle to name it by. */
  allocation({ id, flags, timeNs }: Stored<"allocation">): void {
    if (!(flags & MemoryFlag.address)) return;
    const { agenda, names, originNs } = this.context;
    // In a pause, the latest call is some other.
    if (this.latest && Math.abs(originNs + timeNs - this.callEndNs) < SAME_MOMENT_NS) this.latest.allocated = id;
    else agenda.add(originNs + timeNs, () => names.of(id, "mem", true));
  }

  kernelName({ nameId, program }: Stored<"kernelName">): void {
    this.context.programs.set(nameId, program);
  }

  parameterList(list: Stored<"parameterList">): void {
    this.context.kernelArguments.addList(list);
  }

  name({ id, text }: Stored<"name">): void {
    this.context.names.texts.set(id, text);
  }
}
