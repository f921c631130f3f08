// Writes a trace file from a story of calls, with a simple device behind them. One tick is one nanosecond.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tracedFunctions } from "../../src/format/generated/functions.js";
import * as layout from "../../src/format/generated/layout.js";
import type { Load } from "../../src/format/header.js";
import { checkWords } from "../../src/format/words.js";

const { RecordType, CallFlag, CommandFlag, DirectionCode, BackendCode } = layout;
export const [us, ms, seconds] = [1e3, 1e6, 1e9];

const ORIGIN = 1e12;
/** The story's costs. */
export const [ENQUEUE_NS, LATENCY_NS, BETWEEN_NS, WAKE_NS] = [4 * us, 10 * us, 3 * us, 8 * us];

const functionIds = new Map(Object.entries(tracedFunctions).map(([id, fn]) => [fn?.name, Number(id)]));
const wide = (value: number) => [value % 2 ** 32, Math.floor(value / 2 ** 32)];
const time = (ns: number) => wide(ORIGIN + ns);

function sealed(type: number, payload: number[], checked = payload.length) {
  const words = Uint32Array.from([type | ((payload.length + 1) << layout.typeBits), ...payload]);
  words[0] |= (checkWords(words[0], words, 1, checked) >>> layout.checkShift) << layout.checkShift;
  return words;
}

export interface Command {
  id: number;
  endNs: number;
}

interface CommandOptions {
  queue?: number;
  after?: Command[];
  blocking?: boolean;
  /** Further time between its turn and its start. */
  delayNs?: number;
  enqueueNs?: number;
  /** How it fared in the draw of --sample. */
  draw?: "drawn" | "passed-over";
  /** A kernel filter left it untimed. */
  isFiltered?: boolean;
  outOfOrder?: boolean;
}

export class TraceBuilder {
  nowNs = 0;
  private readonly records: Uint32Array[] = [];
  private readonly names = new Map<string, number>();
  private readonly queueEnds = new Map<number, number>();
  private pending: { id: number; queue: number; stamps: number[] }[] = [];
  private ids = 100;
  private isInCall = false;

  constructor(
    private readonly options: {
      rank?: number;
      startNs?: number;
      threads?: number;
      sample?: number;
      platform?: string;
      /** What the launcher saw. With it, the trace also knows when threads were blocked. */
      load?: Partial<Record<keyof Load, number>>;
      isKilled?: boolean;
    } = {},
  ) {
    this.nowNs = options.startNs ?? 0;
    const name = this.nameId("Built GPU");
    this.add(RecordType.device, [
      1,
      0,
      BackendCode.gpu,
      name,
      this.nameId(options.platform ?? "Built GPU"),
      0,
      0,
      0,
      0,
      0,
      0,
      0,
    ]);
  }

  host(ns: number) {
    this.nowNs += ns;
    return this;
  }

  /** Host code that does not run for `blockedNs` of its time. */
  sleep(ns: number, blockedNs = ns) {
    this.add(RecordType.blocked, [...time(this.nowNs), ...time(this.nowNs + ns), ...wide(blockedNs)]);
    return this.host(ns);
  }

  /** Work of the capture library's. */
  profiler(ns: number) {
    this.add(RecordType.ownTime, [...time(this.nowNs), ...time(this.nowNs + ns)]);
    return this.host(ns);
  }

  thread(tid: number, nowNs = this.nowNs) {
    this.add(RecordType.thread, [tid]);
    this.nowNs = nowNs;
    return this;
  }

  call(name: string, ns: number, { result = 0, blocking = false, object = 0 } = {}) {
    const detail = this.detail(name) | (blocking ? CallFlag.blocking : 0) | (this.isInCall ? CallFlag.nested : 0);
    this.add(RecordType.longCall, [detail, object, result, ...time(this.nowNs), ...wide(ns)]);
    return this.host(ns);
  }

  /** A call that lasts for as long as `inside` takes, which may run callbacks. */
  around(name: string, inside: () => unknown, options: { blocking?: boolean; object?: number } = {}) {
    const [startNs, wasInCall] = [this.nowNs, this.isInCall];
    this.isInCall = true;
    inside();
    const ns = this.nowNs - startNs;
    Object.assign(this, { nowNs: startNs, isInCall: wasInCall });
    return this.call(name, ns, options);
  }

  /** Unless `returns`, the trace ends inside it. */
  callback(
    kind: keyof typeof layout.CallbackCode,
    object: number,
    body: () => unknown,
    { setNs = 0, returns = true } = {},
  ) {
    this.add(RecordType.callback, [
      layout.CallbackCode[kind],
      object,
      setNs ? 1 : 0,
      ...time(setNs),
      ...time(this.nowNs),
    ]);
    body();
    if (returns) this.add(RecordType.callbackEnd, time(this.nowNs));
    return this;
  }

  /** Commands can wait for it, and so must be told when `setUserEvent` will come. */
  userEvent(setNs: number): Command {
    this.add(RecordType.userEvent, [this.ids, 2, ...time(this.nowNs)]);
    return { id: this.ids++, endNs: setNs };
  }

  setUserEvent({ id }: Command) {
    const ticks = time(this.nowNs);
    this.call("clSetUserEventStatus", ENQUEUE_NS, { object: id }).add(RecordType.userEvent, [id, 0, ...ticks]);
    return this;
  }

  build(ns: number, fingerprint: number) {
    this.call("clBuildProgram", ns).add(RecordType.build, wide(fingerprint));
    return this;
  }

  kernel(name: string, ns: number, options: CommandOptions = {}) {
    return this.enqueue("clEnqueueNDRangeKernel", ns, { name: this.nameId(name) }, options);
  }

  write(bytes: number, ns: number, options: CommandOptions = {}) {
    return this.enqueue("clEnqueueWriteBuffer", ns, { bytes, direction: DirectionCode.hostToDevice }, options);
  }

  read(bytes: number, ns: number, options: CommandOptions = {}) {
    return this.enqueue("clEnqueueReadBuffer", ns, { bytes, direction: DirectionCode.deviceToHost }, options);
  }

  finish(queue = 1) {
    this.call("clFinish", Math.max(0, (this.queueEnds.get(queue) ?? 0) - this.nowNs) + WAKE_NS, { blocking: true });
    return this.collect(queue);
  }

  /** Polls until the queue is done. */
  poll(everyNs: number) {
    const endNs = (this.queueEnds.get(1) ?? 0) + everyNs;
    const calls = wide(Math.floor((endNs - this.nowNs) / everyNs));
    const fields = [this.detail("clGetEventInfo"), 0, ...time(this.nowNs), ...time(endNs), ...calls];
    this.records.push(sealed(RecordType.polling, fields, 4));
    this.nowNs = endNs;
    return this.collect(1);
  }

  save(folder: string) {
    for (const queue of this.queueEnds.keys()) this.collect(queue);
    const chunks: Uint32Array[] = [];
    let [used, tid] = [Number.POSITIVE_INFINITY, 1];
    for (const record of this.records) {
      if (used + record.length > layout.maxChunkBytes / 4) {
        const first = sealed(RecordType.chunk, [layout.chunkMagic, layout.maxChunkBytes, tid, ...time(0)]);
        chunks.push(new Uint32Array(layout.maxChunkBytes / 4));
        chunks[chunks.length - 1].set(first);
        used = first.length;
      }
      if ((record[0] & 31) === RecordType.thread) tid = record[1];
      chunks[chunks.length - 1].set(record, used);
      used += record.length;
    }
    const pid = 1000 + (this.options.rank ?? 0) + (this.options.startNs ? 500 : 0);
    const bytes = [this.preamble(pid, chunks.length), ...chunks].map((words) => Buffer.from(words.buffer));
    writeFileSync(join(folder, `built-${pid}-0.qst`), Buffer.concat(bytes));
    return folder;
  }

  private preamble(pid: number, chunks: number) {
    const words = new Uint32Array(layout.chunksOffset / 4);
    const header = layout.headerLayout;
    const set = (offset: number, ...values: number[]) => words.set(values, offset / 4);
    const startNs = this.options.startNs ?? 0;
    Buffer.from(words.buffer).write("QSCOPE\r\n");
    Buffer.from(words.buffer).write("built", header.program);
    set(header.version, layout.formatVersion);
    set(header.pid, pid, this.options.rank ?? -1);
    if (this.options.sample) set(header.options, layout.CaptureFlag.sample, this.options.sample);
    if (this.options.load) words[header.options / 4] |= layout.CaptureFlag.blockedTime;
    for (const [field, value] of Object.entries(this.options.load ?? {}))
      set(header.load + layout.loadLayout[field as keyof Load], ...wide(value));
    set(header.startWallNs, ...time(startNs), ...time(startNs + seconds));
    set(header.identityCheck, checkWords(1, words, header.pid / 4, (header.samples - header.pid) / 4));
    for (const [index, ns] of [startNs, this.nowNs, this.nowNs].entries()) {
      const offset = header.samples + index * layout.clockSampleLayout.size;
      set(offset, ...time(ns), ...time(ns));
      set(offset + layout.clockSampleLayout.check, checkWords(1, words, offset / 4, 4));
    }
    if (!this.options.isKilled) set(header.end, layout.EndCode.exit, 0, ...time(this.nowNs));
    set(header.threads, this.options.threads ?? 1);
    set(header.fileBytes, layout.chunksOffset + chunks * layout.maxChunkBytes, 0, this.records.length);
    return words;
  }

  private add(type: number, payload: number[]) {
    this.records.push(
      type < layout.extendedType ? sealed(type, payload) : sealed(layout.extendedType, [type, ...payload]),
    );
  }

  private detail(name: string) {
    return Number(functionIds.get(name)) | (BackendCode.gpu << layout.functionBits);
  }

  private nameId(name: string) {
    if (!this.names.has(name)) {
      const text = new Uint32Array(Math.ceil(name.length / 4));
      Buffer.from(text.buffer).write(name);
      this.add(RecordType.name, [this.names.set(name, this.names.size + 1).size, name.length, ...text]);
    }
    return Number(this.names.get(name));
  }

  private enqueue(
    fn: string,
    ns: number,
    { name = 0, bytes = 0, direction = 0 },
    {
      queue = 1,
      after = [],
      blocking = false,
      delayNs = 0,
      enqueueNs = ENQUEUE_NS,
      draw,
      isFiltered,
      outOfOrder,
    }: CommandOptions,
  ): Command {
    const id = this.ids++;
    const queuedNs = this.nowNs + 1000;
    const ends = [outOfOrder ? 0 : (this.queueEnds.get(queue) ?? 0), ...after.map(({ endNs }) => endNs)];
    const startNs = Math.max(this.nowNs + LATENCY_NS, Math.max(...ends) + BETWEEN_NS) + delayNs;
    const endNs = startNs + ns;
    this.queueEnds.set(queue, Math.max(endNs, this.queueEnds.get(queue) ?? 0));
    this.call(fn, blocking ? endNs + WAKE_NS - this.nowNs : enqueueNs, { blocking });
    const flags =
      (outOfOrder ? CommandFlag.outOfOrder : 0) |
      (bytes ? CommandFlag.hasBytes : 0) |
      (draw === "drawn" ? CommandFlag.drawn : 0);
    const untimed = isFiltered ? layout.LossCode.filtered : draw === "passed-over" ? layout.LossCode.unsampled : 0;
    const codes = [Number(functionIds.get(fn)) | (1 << 16), flags | (untimed << 16) | (direction << 24)];
    this.add(RecordType.command, [
      id,
      queue,
      name,
      ...codes,
      ...(bytes ? wide(bytes) : []),
      ...after.map((other) => other.id),
    ]);
    if (!untimed) this.pending.push({ id, queue, stamps: [queuedNs, queuedNs, startNs, endNs, endNs] });
    if (blocking) this.collect(queue);
    return { id, endNs };
  }

  /** Notes the queue's commands as seen now. */
  collect(queue: number) {
    for (const { id, stamps } of this.pending.filter((command) => command.queue === queue)) {
      this.add(RecordType.outcome, [id, ...time(this.nowNs), 0, 0, ...stamps.flatMap(time)]);
    }
    this.pending = this.pending.filter((command) => command.queue !== queue);
    return this;
  }
}
