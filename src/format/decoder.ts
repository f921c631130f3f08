// The one way from a file's words to calls and records.

import type { TimeSpan } from "../math/intervals.js";
import { BATCH_CALLS, CallBatch } from "./call-batch.js";
import type { StoredCommand, StoredOutcome } from "./command-records.js";
import { CommandDecoder, decodeOutcome } from "./command-records.js";
import {
  BRIEF_CALL_WORDS,
  CALL_WORDS,
  chunkFields,
  HEAD_MASK,
  isTraced,
  resumeAfterDamage,
  TYPE_MASK,
  typeAt,
  wholeRecordAt,
} from "./framing.js";
import {
  checkMultiplier,
  checkShift,
  chunkRecordLayout,
  longCallRecordLayout,
  pollingRecordLayout,
  RecordType,
  threadRecordLayout,
  typeBits,
} from "./generated/layout.js";
import type { Header } from "./header.js";
import type { RecordName, Stored } from "./records.js";
import { recordReaders } from "./records.js";
import { upgradeRecord } from "./upgrades.js";
import type { Fields, HostClock } from "./words.js";
import { FUNCTION_MASK, WORD_BYTES } from "./words.js";
/** The thread of a record, and that thread's latest call, which the record may tell more about. */
export class LatestCall {
  /** NaN where damage has taken the call. */
  startNs = Number.NaN;
  endNs = Number.NaN;
  stack = 0;
  /** Counts the file's calls from 1, in the order in which they are read. */
  number = 0;

  /** `tid` is 0 for records of no thread, or where damage has hidden it. */
  constructor(readonly tid: number) {}
}

/** A run of polls that was folded. Its calls are in the totals, and its stack is that of the poll before it. */
export interface PollingLoop extends TimeSpan {
  detail: number;
  object: number;
  tid: number;
  calls: number;
  stack: number;
}

/**
 * Takes the records that it has a method for: each thread's in their order, and threads in turns. Batches, commands
 * and outcomes are valid only until the method returns.
 */
export type RecordSink = { [Name in RecordName]?: (record: Stored<Name>, call: LatestCall) => void } & {
  /** Unless this is set, a batch of calls may come after records that followed some of them. */
  keepsOrder?: boolean;
  calls?(batch: CallBatch): void;
  polling?(loop: PollingLoop): void;
  command?(command: StoredCommand, call: LatestCall): void;
  recordedCommand?(command: StoredCommand): void;
  outcome?(outcome: StoredOutcome): void;
  thread?(tid: number): void;
  /** Records are missing here. */
  gap?(): void;
};

/** The header's clock is kept closer than this to the latest record, so a later time is a damaged one. */
export const CLOCK_LAG_NS = 1e9;

const recordNames = Object.keys(RecordType) as RecordName[];
const { words } = chunkFields;
const signedWords = new Int32Array(words.buffer);
const batch = new CallBatch();

export class Decoder implements HostClock {
  records = 0;
  /** Places where bytes had to be passed over. */
  gaps = 0;
  private readonly commands = new CommandDecoder();
  private readonly latestCalls = new Map<number, LatestCall>();
  private latest = new LatestCall(0);
  /** A short call stores only the low half of its start. This is a time near it. */
  private nearTicks = 0;
  /** Of the latest call, which a brief call shares. */
  private object = 0;
  private passedCalls = 0;

  /** The header of a running process may be replaced by a later one, whose clock is more exact. */
  constructor(
    public header: Header,
    private readonly sink: RecordSink,
  ) {}

  timeAt(fields: Fields, offset: number): number {
    return Math.floor(fields.since(this.header.originTicks, offset) * this.header.nsPerTick + 0.5);
  }

  /** Returns the word at which whole records end. While a chunk grows, a polling loop at its end is not yet whole. */
  decodeWhole(from: number, end: number, isGrowing = false): number {
    batch.length = 0;
    for (let at = from; ; ) {
      at = this.readShortCalls(at, end);
      if (batch.length === BATCH_CALLS) {
        this.passCalls();
        continue;
      }
      const length = at < end ? wholeRecordAt(at, end) : 0;
      const isOpenLoop = isGrowing && typeAt(at) === RecordType.polling && (at + length === end || !words[at + length]);
      if (!length || isOpenLoop) {
        this.passCalls();
        return at;
      }
      chunkFields.first = at;
      chunkFields.size = length * WORD_BYTES;
      this.read(typeAt(at), chunkFields);
      at += length;
    }
  }

  /** Goes on past any damage. */
  decodeRest(from: number, end: number): void {
    let at = this.decodeWhole(from, end);
    let used = end;
    while (used > at && words[used - 1] === 0) used--;
    while (at < used) {
      const next = resumeAfterDamage(at, used, end);
      // A record without its first word is one that the thread never finished writing.
      if (words[at] !== 0 || next < used) this.gaps++;
      this.object = 0;
      Object.assign(this.latest, new LatestCall(this.latest.tid));
      this.sink.gap?.();
      at = this.decodeWhole(next, end);
    }
  }

  /** A command belongs to the call before it, which may be in the thread's previous chunk. */
  switchThread(tid: number): void {
    this.passCalls();
    if (this.latest.tid) this.latestCalls.set(this.latest.tid, this.latest);
    this.latest = this.latestCalls.get(tid) ?? new LatestCall(tid);
    this.sink.thread?.(tid);
  }

  private passCalls(): void {
    if (batch.length === 0) return;
    this.records += batch.length;
    batch.tid = this.latest.tid;
    batch.firstNumber = this.passedCalls + 1;
    this.passedCalls += batch.length;
    this.sink.calls?.(batch);
    batch.results.fill(0, 0, batch.length);
    batch.stacks.fill(0, 0, batch.length);
    batch.length = 0;
  }

  /** The loop that most of a trace goes through. All that it uses is local, and stays within 32 bits where it can. */
  private readShortCalls(from: number, end: number): number {
    const { details, objects, startsNs, durationsNs } = batch;
    const { nsPerTick, originTicks } = this.header;
    const source = signedWords;
    const known = isTraced;
    const multiplier = checkMultiplier | 0;
    let near = this.nearTicks;
    let nearLow = (near + originTicks.low) | 0;
    let object = this.object;
    let at = from;
    let count = batch.length;
    for (; count < BATCH_CALLS && at + BRIEF_CALL_WORDS <= end; count++) {
      const first = source[at];
      const second = source[at + 1];
      const type = first & TYPE_MASK;
      const detail = (first & HEAD_MASK) >> typeBits;
      let check = Math.imul(Math.imul(first & HEAD_MASK, multiplier) ^ second, multiplier);
      let step: number;
      let ticks: number;
      if (!known[detail & FUNCTION_MASK]) break;
      if (type === RecordType.briefCall) {
        if ((check ^ first) >> checkShift) break;
        step = second & 0xffff;
        ticks = second >>> 16;
        at += BRIEF_CALL_WORDS;
      } else {
        if (type !== RecordType.call || at + CALL_WORDS > end) break;
        check = Math.imul(Math.imul(check ^ source[at + 2], multiplier) ^ source[at + 3], multiplier);
        if ((check ^ first) >> checkShift) break;
        object = second;
        step = (source[at + 2] - nearLow) | 0;
        ticks = source[at + 3] >>> 0;
        at += CALL_WORDS;
      }
      near += step;
      nearLow = (nearLow + step) | 0;
      details[count] = detail;
      objects[count] = object;
      startsNs[count] = near > 0 ? Math.floor(near * nsPerTick + 0.5) : 0;
      durationsNs[count] = Math.floor(ticks * nsPerTick + 0.5);
    }
    this.nearTicks = near;
    this.object = object;
    if (count > batch.length) this.endBatchAt(count, 0);
    return at;
  }

  private endBatchAt(length: number, stack: number): void {
    const { latest } = this;
    batch.length = length;
    latest.startNs = batch.startsNs[length - 1];
    latest.endNs = latest.startNs + batch.durationsNs[length - 1];
    latest.stack = stack;
    latest.number = this.passedCalls + length;
  }

  private readLongCall(fields: Fields): void {
    const layout = longCallRecordLayout;
    const detail = fields.u32(layout.detail);
    if (detail >>> (checkShift - typeBits) || !isTraced[detail & FUNCTION_MASK]) return;
    const ticks = fields.u64(layout.ticks);
    const stack = fields.size > layout.size ? fields.u32(layout.size) : 0;
    const call = batch.length;
    this.nearTicks = fields.since(this.header.originTicks, layout.start) + ticks;
    batch.details[call] = detail;
    batch.objects[call] = fields.u32(layout.object);
    batch.startsNs[call] = this.timeAt(fields, layout.start);
    batch.durationsNs[call] = Math.floor(ticks * this.header.nsPerTick + 0.5);
    batch.results[call] = fields.i32(layout.result);
    batch.stacks[call] = stack;
    this.endBatchAt(call + 1, stack);
  }

  private readPolling(fields: Fields): void {
    const layout = pollingRecordLayout;
    const [startNs, endNs] = [this.timeAt(fields, layout.start), this.timeAt(fields, layout.end)];
    // Its end has no check, so it counts only as far as the header's clock bears it out.
    if (endNs < startNs || endNs > this.header.latestNs + CLOCK_LAG_NS) return;
    const { tid, stack } = this.latest;
    const [detail, object, calls] = [fields.u32(layout.detail), fields.u32(layout.object), fields.u64(layout.calls)];
    this.passCalls();
    this.sink.polling?.({ detail, object, tid, startNs, endNs, calls, stack });
  }

  private read(type: number, fields: Fields): void {
    const { sink } = this;
    if (type === RecordType.longCall) {
      this.readLongCall(fields);
    } else if (type === RecordType.chunk) {
      this.nearTicks = fields.since(this.header.originTicks, chunkRecordLayout.ticks);
      this.switchThread(fields.u32(chunkRecordLayout.tid));
    } else {
      this.records++;
      if (sink.keepsOrder) this.passCalls();
      upgradeRecord(type, fields, this.header.version);
      this.readOther(type, fields, sink);
    }
  }

  private readOther(type: number, fields: Fields, sink: RecordSink): void {
    switch (type) {
      case RecordType.command:
      case RecordType.recordedCommand: {
        const command = (sink.command ?? sink.recordedCommand) && this.commands.decode(fields);
        if (command && type === RecordType.command) sink.command?.(command, this.latest);
        else if (command) sink.recordedCommand?.(command);
        break;
      }
      case RecordType.stamps:
      case RecordType.outcome:
      case RecordType.levelZeroStamps:
        sink.outcome?.(decodeOutcome(type, fields, this));
        break;
      case RecordType.thread:
        this.switchThread(fields.u32(threadRecordLayout.tid));
        break;
      case RecordType.polling:
        this.readPolling(fields);
        break;
      default: {
        // The calls before these and after them belong to different code.
        if (type === RecordType.callback || type === RecordType.callbackEnd) this.passCalls();
        const name = recordNames[type];
        const take = sink[name] as ((record: unknown, call: LatestCall) => void) | undefined;
        take?.call(sink, recordReaders[name](fields, this), this.latest);
      }
    }
  }
}
