import type { CallBatch } from "../format/call-batch.js";
import { tracedFunctions } from "../format/generated/functions.js";
import {
  buildRecordLayout,
  CallFlag,
  CommandFlag,
  commandBufferRecordLayout,
  commandRecordLayout,
  commandStackRecordLayout,
  deviceRecordLayout,
  levelZeroStampsRecordLayout,
  nameRecordLayout,
  noticeRecordLayout,
  outcomeRecordLayout,
  pollingRecordLayout,
  RecordType,
  Stamp,
  stampsRecordLayout,
  timerSampleRecordLayout,
  userEventRecordLayout,
} from "../format/generated/layout.js";
import type { Header } from "../format/header.js";
import type { RecordSink } from "../format/records.js";
import { type Fields, TWO_TO_32, WORD_BYTES } from "../format/words.js";
import { type CallSink, passCalls } from "./call-sink.js";
import { CommandTable, STAMPS, type WorkShape } from "./commands/table.js";
import { ObjectTable } from "./object-table.js";
import { RangeTable } from "./ranges.js";
import type { RecordContext } from "./record-context.js";
import { StackTable } from "./symbols/stack-table.js";

/** Names are ids into `names`. */
export interface StoredDevice {
  api: number;
  backend: number;
  name: number;
  platformName: number;
  platformIndex: number;
  index: number;
  parent: number;
  /** Level Zero only: the timer's rate, and the valid bits of its events' stamps and of its clock. */
  hz: bigint;
  kernelBits: number;
  clockBits: number;
}

export interface TimerSample {
  device: number;
  deviceTime: bigint;
  beforeNs: number;
  afterNs: number;
}

export interface StoredBuffer {
  revision: number;
  contents: {
    functionId: number;
    name: number;
    shape: WorkShape | null;
    bytes: number;
    syncPoint: number | null;
    waitsFor: number[];
  }[];
}

/** Turns one file's records into columns and small tables. */
export class ProcessReader implements RecordSink, RecordContext {
  readonly commands = new CommandTable();
  readonly names = new Map<number, string>();
  readonly stacks = new StackTable();
  readonly objects = new ObjectTable();
  readonly ranges = new RangeTable();
  readonly devices = new Map<number, StoredDevice>();
  readonly notices: { code: number; name: number }[] = [];
  readonly timerSamples: TimerSample[] = [];
  /** The latest status of each, and when it was given. */
  readonly userEvents = new Map<number, { status: number; ns: number }>();
  readonly buffers = new Map<number, StoredBuffer>();
  firstCallNs = Number.POSITIVE_INFINITY;
  lastCallNs = Number.NEGATIVE_INFINITY;
  /** When the last blocking call that returned began. */
  lastWaitNs = 0;

  tid = 0;
  /** A command belongs to the call before it, which may be in the thread's previous chunk. */
  callStartNs = Number.NaN;
  callEndNs = Number.NaN;
  callStack = 0;
  private readonly pausedThreads = new Map<number, [startNs: number, endNs: number, stack: number]>();
  private readonly callCounts = new Map<number, number>();
  private callsInTurn = 0;
  private readonly shapeIndexes = new Map<string, number>();
  private readonly latestShapes = new Map<number, { words: Uint32Array; index: number }>();
  private readonly nsPerTick: number;

  constructor(
    private readonly header: Header,
    private readonly sink: CallSink,
  ) {
    this.nsPerTick = header.nsPerTick;
  }

  /** Of the calls in the timeline, the part that one thread made; 1 where there are none. */
  busiestThreadShare(): number {
    this.thread(0);
    const counts = [...this.callCounts.values()];
    return (
      counts.reduce((most, count) => Math.max(most, count), 0) / counts.reduce((all, count) => all + count, 0) || 1
    );
  }

  thread(tid: number): void {
    this.callCounts.set(this.tid, (this.callCounts.get(this.tid) ?? 0) + this.callsInTurn);
    this.callsInTurn = 0;
    if (this.tid) this.pausedThreads.set(this.tid, [this.callStartNs, this.callEndNs, this.callStack]);
    [this.callStartNs, this.callEndNs, this.callStack] = this.pausedThreads.get(tid) ?? [Number.NaN, Number.NaN, 0];
    this.tid = tid;
  }

  gap(): void {
    this.callStartNs = this.callEndNs = Number.NaN;
    this.callStack = 0;
  }

  call(detail: number, object: number, startTicks: number, ticks: number, result: number, stack: number): void {
    const startNs = startTicks * this.nsPerTick;
    const durationNs = ticks * this.nsPerTick;
    this.callsInTurn++;
    if (detail & CallFlag.blocking && result === 0) this.lastWaitNs = Math.max(this.lastWaitNs, startNs);
    this.callStack = stack;
    this.callStartNs = startNs;
    this.callEndNs = startNs + durationNs;
    if (startNs < this.firstCallNs) this.firstCallNs = startNs;
    if (this.callEndNs > this.lastCallNs) this.lastCallNs = this.callEndNs;
    this.sink.call(detail, object, this.tid, startNs, Math.floor(durationNs + 0.5), result, stack);
  }

  calls(batch: CallBatch): void {
    const { details, starts, lengths, length } = batch;
    const { nsPerTick } = this;
    let { firstCallNs, lastCallNs } = this;
    let endNs = 0;
    for (let call = 0; call < length; call++) {
      const startNs = starts[call] * nsPerTick;
      const durationNs = lengths[call] * nsPerTick;
      endNs = startNs + durationNs;
      if (startNs < firstCallNs) firstCallNs = startNs;
      if (endNs > lastCallNs) lastCallNs = endNs;
      if (details[call] & CallFlag.blocking) this.lastWaitNs = Math.max(this.lastWaitNs, startNs);
      starts[call] = startNs;
      lengths[call] = Math.floor(durationNs + 0.5);
    }
    this.callsInTurn += length;
    this.firstCallNs = firstCallNs;
    this.lastCallNs = lastCallNs;
    this.callStack = 0;
    this.callStartNs = starts[length - 1];
    this.callEndNs = endNs;
    passCalls(this.sink, batch, this.tid);
  }

  record(type: number, fields: Fields): void {
    switch (type) {
      case RecordType.command:
        this.readCommand(fields);
        break;
      case RecordType.stamps:
        this.readStamps(fields);
        break;
      case RecordType.outcome:
        this.readOutcome(fields);
        break;
      case RecordType.levelZeroStamps:
        this.readLevelZeroStamps(fields);
        break;
      case RecordType.name: {
        const bytes = Math.min(fields.u32(nameRecordLayout.bytes), fields.size - nameRecordLayout.size);
        this.names.set(fields.u32(nameRecordLayout.id), fields.text(nameRecordLayout.size, bytes));
        break;
      }
      case RecordType.device:
        this.readDevice(fields);
        break;
      case RecordType.notice:
        this.notices.push({ code: fields.u32(noticeRecordLayout.code), name: fields.u32(noticeRecordLayout.name) });
        break;
      case RecordType.timerSample:
        this.timerSamples.push({
          device: fields.u32(timerSampleRecordLayout.device),
          deviceTime: fields.exact(timerSampleRecordLayout.deviceTime),
          beforeNs: this.timeAt(fields, timerSampleRecordLayout.before),
          afterNs: this.timeAt(fields, timerSampleRecordLayout.after),
        });
        break;
      case RecordType.userEvent:
        this.readUserEvent(fields);
        break;
      case RecordType.polling: {
        // Its end is not checked, so it counts only as far as the header's clock bears it out.
        const endNs = this.timeAt(fields, pollingRecordLayout.end);
        const startNs = this.timeAt(fields, pollingRecordLayout.start);
        if (endNs < startNs || endNs > this.header.latestTicks * this.nsPerTick + 1e9) break;
        this.lastCallNs = Math.max(this.lastCallNs, endNs);
        const [detail, calls] = [fields.u32(pollingRecordLayout.detail), fields.u64(pollingRecordLayout.calls)];
        this.sink.polling?.(detail, this.tid, startNs, endNs, calls, this.callStack);
        break;
      }
      case RecordType.build:
        this.sink.built?.(this.tid, fields.exact(buildRecordLayout.fingerprint));
        break;
      case RecordType.commandBuffer:
        this.buffer(fields.u32(commandBufferRecordLayout.number)).revision = fields.u32(
          commandBufferRecordLayout.revision,
        );
        break;
      case RecordType.recordedCommand:
        this.readRecordedCommand(fields);
        break;
      case RecordType.module:
        this.stacks.readModule(fields);
        break;
      case RecordType.stack:
        this.stacks.readStack(fields);
        break;
      case RecordType.commandStack: {
        const row = this.commands.find(fields.u32(commandStackRecordLayout.id));
        if (row >= 0) this.commands.stack[row] = fields.u32(commandStackRecordLayout.stack);
        break;
      }
      case RecordType.range:
      case RecordType.pause:
        this.ranges.read(type, fields, this);
        break;
      default:
        this.objects.read(type, fields, this);
    }
    this.sink.record?.(type, fields, this);
  }

  timeAt(fields: Fields, offset: number): number {
    return fields.since(this.header.originTicks, offset) * this.nsPerTick;
  }

  private buffer(number: number): StoredBuffer {
    const buffer = this.buffers.get(number) ?? { revision: 0, contents: [] };
    this.buffers.set(number, buffer);
    return buffer;
  }

  private readDevice(fields: Fields): void {
    const layout = deviceRecordLayout;
    this.devices.set(fields.u32(layout.id), {
      api: fields.u32(layout.api),
      backend: fields.u32(layout.backend),
      name: fields.u32(layout.name),
      platformName: fields.u32(layout.platformName),
      platformIndex: fields.u32(layout.platformIndex),
      index: fields.u32(layout.index),
      parent: fields.u32(layout.parent),
      hz: fields.exact(layout.hz),
      kernelBits: fields.u32(layout.kernelBits),
      clockBits: fields.u32(layout.clockBits),
    });
  }

  private readUserEvent(fields: Fields): void {
    const id = fields.u32(userEventRecordLayout.id);
    const ns = this.timeAt(fields, userEventRecordLayout.ticks);
    const known = this.userEvents.get(id);
    if (id && !(known && known.ns > ns))
      this.userEvents.set(id, { status: fields.i32(userEventRecordLayout.status), ns });
  }

  /** A kernel mostly runs at the size it had last time, which spares building a key. */
  private shapeIndex(name: number, words: Uint32Array, first: number, dimensions: number, stride: number): number {
    const count = dimensions * stride;
    const latest = this.latestShapes.get(name);
    let same = 0;
    if (latest?.words.length === count) while (same < count && latest.words[same] === words[first + same]) same++;
    if (latest && same === count && this.commands.shapes[latest.index]?.global.length === dimensions)
      return latest.index;

    const axes = Array.from({ length: dimensions }, (_, axis) => first + axis * stride);
    const global = axes.map((at) => words[at + 1] + (stride === 3 ? words[at + 2] * TWO_TO_32 : 0));
    const local = words[first] === 0 ? null : axes.map((at) => words[at]);
    const key = `${global}/${local}`;
    const index = this.shapeIndexes.get(key) ?? this.commands.shapes.push({ global, local }) - 1;
    this.shapeIndexes.set(key, index);
    this.latestShapes.set(name, { words: words.slice(first, first + count), index });
    return index;
  }

  /** What follows the fixed part of a command or a recorded command; null if the record cannot be one. */
  private readTail(fields: Fields) {
    const flags = fields.u16(commandRecordLayout.flags);
    const dimensions = fields.u8(commandRecordLayout.form) >> 4;
    const stride = flags & CommandFlag.wideSizes ? 3 : 2;
    const sizes = fields.first + commandRecordLayout.size / WORD_BYTES + (flags & CommandFlag.hasBytes ? 2 : 0);
    const firstWait = sizes + dimensions * stride;
    const end = fields.first + fields.size / WORD_BYTES;
    const functionId = fields.u16(commandRecordLayout.function);
    if (dimensions > 3 || firstWait > end || !tracedFunctions[functionId]?.command) return null;
    const name = fields.u32(commandRecordLayout.name);
    const bytes = flags & CommandFlag.hasBytes ? fields.u64(commandRecordLayout.size) : 0;
    const shape = dimensions ? this.shapeIndex(name, fields.words, sizes, dimensions, stride) : 0;
    return { flags, functionId, name, bytes, shape, firstWait, end };
  }

  private readCommand(fields: Fields): void {
    const tail = this.readTail(fields);
    if (!tail) return;
    const table = this.commands;
    const row = table.rowFor(fields.u32(commandRecordLayout.id));
    table.isDescribed[row] = 1;
    table.tid[row] = this.tid;
    table.callStartNs[row] = this.callStartNs;
    table.callEndNs[row] = this.callEndNs;
    table.queue[row] = fields.u32(commandRecordLayout.queue);
    table.device[row] = fields.u16(commandRecordLayout.device);
    table.direction[row] = fields.u8(commandRecordLayout.form) & 15;
    table.untimed[row] ||= fields.u8(commandRecordLayout.untimed);
    table.functionId[row] = tail.functionId;
    table.name[row] = tail.name;
    table.flags[row] = tail.flags;
    // Storing a zero would make a page of an unused column take memory.
    if (tail.bytes) table.bytes[row] = tail.bytes;
    if (this.callStack) table.stack[row] = this.callStack;
    table.shape[row] = tail.shape;
    if (tail.end > tail.firstWait) table.setWaits(row, fields.words.subarray(tail.firstWait, tail.end));
  }

  private readRecordedCommand(fields: Fields): void {
    const tail = this.readTail(fields);
    if (!tail) return;
    this.buffer(fields.u32(commandRecordLayout.queue)).contents.push({
      functionId: tail.functionId,
      name: tail.name,
      shape: this.commands.shapes[tail.shape],
      bytes: tail.bytes,
      syncPoint: tail.flags & CommandFlag.hasSyncPoint ? fields.u32(commandRecordLayout.id) : null,
      waitsFor: [...fields.words.subarray(tail.firstWait, tail.end)],
    });
  }

  /** All kinds of outcome record start alike. */
  private outcomeRow(fields: Fields): number {
    const row = this.commands.rowFor(fields.u32(stampsRecordLayout.id));
    this.commands.hasOutcome[row] = 1;
    this.commands.seenNs[row] = this.timeAt(fields, stampsRecordLayout.seen);
    return row;
  }

  private readStamps(fields: Fields): void {
    let at = this.outcomeRow(fields) * STAMPS * 2;
    const { stamps } = this.commands;
    let low = fields.u32(stampsRecordLayout.queued);
    const high = fields.u32(stampsRecordLayout.queued + WORD_BYTES);
    for (let stamp = 0; stamp < STAMPS; stamp++) {
      if (stamp > 0) low += fields.u32(stampsRecordLayout.steps + (stamp - 1) * WORD_BYTES);
      stamps[at++] = low;
      stamps[at++] = high + Math.floor(low / TWO_TO_32);
    }
  }

  private readLevelZeroStamps(fields: Fields): void {
    const layout = levelZeroStampsRecordLayout;
    const row = this.outcomeRow(fields);
    const table = this.commands;
    table.appendNs[row] = this.timeAt(fields, layout.appended);
    table.awaitedNs[row] = this.timeAt(fields, layout.awaited);
    table.refused[row] = (1 << Stamp.queued) | (1 << Stamp.submit) | (1 << Stamp.complete);
    for (let half = 0; half < 4; half++) {
      table.stamps[(row * STAMPS + Stamp.start) * 2 + half] = fields.u32(layout.global + half * WORD_BYTES);
      table.contextStamps[row * 4 + half] = fields.u32(layout.context + half * WORD_BYTES);
    }
  }

  private readOutcome(fields: Fields): void {
    const row = this.outcomeRow(fields);
    const table = this.commands;
    table.status[row] = fields.i32(outcomeRecordLayout.status);
    table.refused[row] = fields.u16(outcomeRecordLayout.refused);
    table.untimed[row] ||= fields.u16(outcomeRecordLayout.untimed);
    const first = fields.first + outcomeRecordLayout.stamps / WORD_BYTES;
    table.stamps.set(fields.words.subarray(first, first + STAMPS * 2), row * STAMPS * 2);
  }
}
