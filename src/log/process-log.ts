// Puts the reading of one process's chunks on the agenda, and what its header says of how it stands.

import { closeSync, openSync } from "node:fs";
import { type Chunk, ChunkReader, listChunks } from "../format/chunk-reader.js";
import type { RecordSink } from "../format/decoder.js";
import { StopCode } from "../format/generated/layout.js";
import { type Header, readHeader } from "../format/header.js";
import { entryOf } from "../math/arithmetic.js";
import { timelineStopNs } from "../model/coverage.js";
import { lifetimeOf } from "../model/process.js";

import type { TracedProcess } from "../model/run/trace.js";
import { describeOpenCall } from "./call-lines.js";
import { type CommandLines, LiveCommands, type ModelLoader, SavedCommands } from "./command-lines.js";
import { type LogContext, ProcessContext } from "./process-context.js";
import { ThreadSink } from "./thread-sink.js";

/** --follow stays this far behind, so that the records about a call have been written when its line is due. */
const LAG_NS = 100e6;
/** A call is written when it returns. Later lines wait for it this long; then it gets a line as an open call. */
const PATIENCE_NS = 1e9;

interface Stream {
  reader: ChunkReader;
  sink: ThreadSink;
}

export class ProcessLog {
  private readonly context: ProcessContext;
  private readonly commands: CommandLines;
  private readonly fd: number;
  private listedBytes: number | undefined;
  /** By thread, the chunks that no stream has taken yet. */
  private readonly untaken = new Map<number | null, Chunk[]>();
  /** Streams that have caught up with their threads, and those of the records of no thread. */
  private waiting: Stream[] = [];
  private readonly shared: Stream[] = [];
  /** A thread that takes the id of an ended one can make the chunk of that one seem full, so these get a last look. */
  private readonly leftBehind: { chunk: Chunk; position: number }[] = [];
  private unreadStreams = 0;
  private readonly announced = new Set<string>();
  private nowNs = 0;
  private isGrowing = false;
  private hasEnded = false;

  /** Without `load` the process is followed: `refresh` is then called until it no longer grows. */
  constructor(
    log: LogContext,
    private traced: TracedProcess,
    load?: ModelLoader,
  ) {
    this.fd = openSync(traced.path, "r");
    this.context = new ProcessContext(log, readHeader(this.fd, traced.path), traced.originNs);
    this.commands = load ? new SavedCommands(this.context, load) : new LiveCommands(this.context);
  }

  refresh(traced: TracedProcess, isGrowing: boolean): void {
    const { context } = this;
    [this.traced, this.isGrowing] = [traced, isGrowing];
    // The time is taken first: a call that began before it is then either open in the header or among the records.
    this.nowNs = context.originNs + (Date.now() * 1e6 - Number(context.header.originWallNs));
    context.header = readHeader(this.fd, traced.path);
    if (isGrowing) context.agenda.holdAt(this.nowNs - LAG_NS);
    for (const stream of this.waiting.splice(0)) this.scheduleReading(stream);
    for (const { chunk, position } of isGrowing ? [] : this.leftBehind.splice(0))
      this.streamFrom(chunk, position).reader.readRest();
    this.addChunks();
    for (const call of context.header.openCalls) this.addOpenCall(call);
    const { stop, stopNs } = context.header;
    if (stop > StopCode.summary && stopNs > 0 && this.isNews("stop"))
      context.schedule(context.originNs + stopNs, 0, () => ({ type: "stop" }));
    this.endIfRead();
  }

  private isNews(key: string): boolean {
    return !this.announced.has(key) && Boolean(this.announced.add(key));
  }

  private streamFrom(chunk: Chunk, position = 0): Stream {
    const sink = new ThreadSink(this.context, this.commands);
    return { sink, reader: new ChunkReader(this.fd, this.context.header, sink, chunk, position) };
  }

  private addChunks(): void {
    const { context, isGrowing } = this;
    for (const chunk of listChunks(this.fd, context.header, isGrowing, this.listedBytes)) {
      this.listedBytes = chunk.offset + chunk.bytes;
      if (chunk.tid === 0) this.shared.push(this.streamFrom(chunk));
      else this.addThreadChunk(chunk);
    }
    for (const { reader } of this.shared) {
      reader.decoder.header = context.header;
      while (reader.readSlice(isGrowing));
      if (!isGrowing) reader.readRest();
    }
  }

  /** It starts a stream of its own, unless the stream of its thread gets to it first. */
  private addThreadChunk(chunk: Chunk): void {
    const startNs = this.context.originNs + this.earliestNs(chunk, !this.untaken.has(chunk.tid));
    const untaken = entryOf(this.untaken, chunk.tid, () => []);
    untaken.push(chunk);
    this.unreadStreams++;

    // After any stream that is due at the same time.
    this.context.agenda.add(startNs, () => {
      if (untaken.includes(chunk)) {
        untaken.splice(untaken.indexOf(chunk), 1);
        const stream = this.streamFrom(chunk);
        stream.sink.settledNs = startNs;
        this.read(stream);
      } else {
        this.unreadStreams--;
        this.endIfRead();
      }
    });
  }

  /** A chunk is begun when its first record is written, which for a call is at its end. */
  private earliestNs(chunk: Chunk, isThreadsFirst: boolean): number {
    const timesNs = [chunk.begunNs];
    const sink: RecordSink = {
      calls: ({ startsNs, length }) => timesNs.push(Math.min(...startsNs.subarray(0, length))),
      range: ({ timeNs }) => isThreadsFirst && timesNs.push(timeNs),
    };
    new ChunkReader(this.fd, this.context.header, sink, chunk).readSlice(true);
    return Math.min(...timesNs);
  }

  private scheduleReading(stream: Stream): void {
    this.context.agenda.addReading(stream.sink.settledNs, () => this.read(stream));
  }

  private read(stream: Stream): void {
    const { reader } = stream;
    reader.decoder.header = this.context.header;
    // A later chunk of its thread, which was listed before this reading, shows that this one is full.
    const isGrowing = this.isGrowing && !this.nextChunkOf(stream);
    if (reader.readSlice(isGrowing)) this.scheduleReading(stream);
    else if (isGrowing) this.wait(stream);
    else this.leaveChunk(stream);
  }

  private nextChunkOf({ reader, sink }: Stream): Chunk | undefined {
    return this.untaken.get(sink.tid)?.find(({ offset }) => offset > reader.chunk.offset);
  }

  private leaveChunk(stream: Stream): void {
    const { reader, sink } = stream;
    const [{ gaps }, gapNs] = [reader.decoder, sink.callEndNs || sink.settledNs];
    if (this.isGrowing) this.leftBehind.push({ chunk: reader.chunk, position: reader.position });
    else reader.readRest();
    if (reader.decoder.gaps > gaps) this.context.schedule(gapNs, sink.tid, () => ({ type: "gap" }));
    const next = this.nextChunkOf(stream);
    if (next) {
      const untaken = this.untaken.get(sink.tid);
      untaken?.splice(untaken.indexOf(next), 1);
      reader.moveTo(next);
      this.scheduleReading(stream);
    } else {
      this.unreadStreams--;
      this.endIfRead();
    }
  }

  private wait(stream: Stream): void {
    const { sink } = stream;
    this.waiting.push(stream);
    if (this.nowNs - sink.callEndNs < (sink.awaitsOutputs ? PATIENCE_NS : LAG_NS))
      this.context.agenda.holdAt(Math.min(sink.settledNs, sink.callStartNs));
  }

  private addOpenCall({ tid, functionId, startTicks, ...open }: Header["openCalls"][number]): void {
    const { context, isGrowing } = this;
    const startNs = context.originNs + open.startNs;
    const isAwaited = isGrowing && this.nowNs - startNs < PATIENCE_NS;
    if (isAwaited) context.agenda.holdAt(startNs);
    if (isAwaited || (isGrowing && !this.isNews(`${tid} ${startTicks}`))) return;
    const hasProcessEnded = !isGrowing && this.traced.ending.how !== "running";
    context.latestNs = Math.max(context.latestNs, startNs);
    context.agenda.add(startNs, () => {
      const { outerTicks, openInputs } = context.thread(tid);
      // It has returned since the header was read.
      if (outerTicks >= startTicks) return;
      const inputs = openInputs.findLast((one) => one.functionId === functionId)?.items;
      const call = describeOpenCall(functionId, inputs, context.names);
      context.emit(startNs, tid, { type: "open-call", hasProcessEnded, ...call });
    });
  }

  private endIfRead(): void {
    if (this.isGrowing || this.unreadStreams > 0 || this.hasEnded) return;
    this.hasEnded = true;
    closeSync(this.fd);
    const { context } = this;
    const { header, originNs } = context;
    const { ending } = this.traced;
    const lifetimeNs = lifetimeOf(header, this.traced, context.latestNs - originNs);
    const endNs = originNs + lifetimeNs;
    context.agenda.add(endNs, () => {
      context.latestNs = endNs;
      this.commands.finish();
      for (const stack of context.ranges.values()) {
        for (const range of stack.abandon(Math.min(lifetimeNs, timelineStopNs(header))))
          context.schedule(endNs, range.tid, () => ({ type: "open-range", ...context.describeRange(range) }));
      }
      if (ending.how !== "running") context.schedule(endNs, 0, () => ({ type: "end", ...ending }));
    });
  }
}
