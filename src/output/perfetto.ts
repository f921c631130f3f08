// Perfetto's own format: a Trace message of TracePackets, all on one sequence, with TrackEvents.
import protobuf from "protobufjs/minimal.js";
import { plainText } from "../text/plain-text.js";
import type { Arguments, Put, Slice, TimelineWriter, Track } from "./timeline/events.js";

// The tags of fields, by message, from protos/perfetto/trace in Perfetto's source.
const varint = (field: number): number => field << 3;
const fixed64 = (field: number): number => (field << 3) | 1;
const sized = (field: number): number => (field << 3) | 2;

const TRACE_PACKET = sized(1);
// biome-ignore format: a table
const Packet = {
  timestamp: varint(8), sequenceId: varint(10), trackEvent: sized(11), internedData: sized(12),
  sequenceFlags: varint(13), trackDescriptor: sized(60),
};
// biome-ignore format: a table
const Event = {
  categoryId: varint(3), annotation: sized(4), type: varint(9), nameId: varint(10), track: varint(11),
  counterValue: varint(30), doubleCounterValue: fixed64(44), flow: fixed64(47), terminatingFlow: fixed64(48),
};
// biome-ignore format: a table
const Descriptor = {
  uuid: varint(1), name: sized(2), process: sized(3), thread: sized(4), parent: varint(5), counter: sized(8),
};
// biome-ignore format: a table
const Annotation = {
  nameId: varint(1), bool: varint(2), int: varint(4), double: fixed64(5), string: sized(6), stringId: varint(17),
};
const Interned = { categories: sized(1), names: sized(2), annotationNames: sized(3), annotationStrings: sized(29) };
const Entry = { id: varint(1), text: sized(2) };
const Process = { pid: varint(1), name: sized(6) };
const Thread = { pid: varint(1), tid: varint(2), name: sized(5) };
const COUNTER_UNIT = varint(3);

const EventType = { begin: 1, end: 2, instant: 3, counter: 4 };
const SequenceFlag = { stateCleared: 1, needsState: 2 };
const units = { count: 2, bytes: 3 };

const PACKETS_A_PIECE = 2048;
/** Wait lists differ from command to command, so the values of arguments cannot all be remembered. */
const MOST_INTERNED_VALUES = 50_000;

/** The texts of one field of InternedData, by their ids. */
class Texts extends Map<string, number> {
  constructor(readonly tag: number) {
    super();
  }
}

/** A process and its first thread have one id. */
const uuidOf = ({ id, kind }: Track): number => id * 2 + (kind === "thread" ? 1 : 0);

export class PerfettoWriter implements TimelineWriter {
  private out = protobuf.Writer.create();
  private packets = 0;
  private readonly categories = new Texts(Interned.categories);
  private readonly names = new Texts(Interned.names);
  private readonly keys = new Texts(Interned.annotationNames);
  private readonly values = new Texts(Interned.annotationStrings);
  /** Those that the packet under way is the first to use. */
  private readonly newTexts: [Texts, string][] = [];

  constructor(private readonly put: Put) {
    this.beginPacket().uint32(Packet.sequenceFlags).uint32(SequenceFlag.stateCleared);
    this.endPacket();
  }

  track(track: Track): void {
    const { kind, id, process, parent } = track;
    const name = plainText(track.name);
    const out = this.beginPacket().uint32(Packet.trackDescriptor).fork();
    out.uint32(Descriptor.uuid).uint32(uuidOf(track));
    if (kind === "process") {
      out.uint32(Descriptor.process).fork().uint32(Process.pid).uint32(id).uint32(Process.name).string(name).ldelim();
    } else if (kind === "thread") {
      out.uint32(Descriptor.thread).fork().uint32(Thread.pid).uint32(process).uint32(Thread.tid).uint32(id);
      out.uint32(Thread.name).string(name).ldelim();
    } else {
      out.uint32(Descriptor.name).string(name);
      out.uint32(Descriptor.parent).uint32(parent * 2);
    }
    if (kind === "bytes" || kind === "count")
      out.uint32(Descriptor.counter).fork().uint32(COUNTER_UNIT).uint32(units[kind]).ldelim();
    out.ldelim();
    this.endPacket();
  }

  slice(track: Track, { name, category, startNs, endNs, args, flowsOut, flowsIn }: Slice): void {
    const out = this.beginEvent(track, startNs, endNs === null ? EventType.instant : EventType.begin);
    out.uint32(Event.nameId).uint32(this.intern(this.names, name));
    out.uint32(Event.categoryId).uint32(this.intern(this.categories, category));
    if (args) this.annotate(args);
    if (flowsOut) for (const flow of flowsOut) out.uint32(Event.flow).fixed64(flow);
    if (flowsIn) for (const flow of flowsIn) out.uint32(Event.terminatingFlow).fixed64(flow);
    out.ldelim().uint32(Packet.sequenceFlags).uint32(SequenceFlag.needsState);
    if (this.newTexts.length > 0) this.writeNewTexts();
    this.endPacket();
    if (endNs === null) return;
    // Readers sort by time and keep the order of ties, so an end need not wait for the slices inside.
    this.beginEvent(track, endNs, EventType.end).ldelim();
    this.endPacket();
  }

  counter(track: Track, timeNs: number, value: number): void {
    const out = this.beginEvent(track, timeNs, EventType.counter);
    if (Number.isSafeInteger(value)) out.uint32(Event.counterValue).int64(value);
    else out.uint32(Event.doubleCounterValue).double(value);
    out.ldelim();
    this.endPacket();
  }

  finish(): void {
    this.put(this.out.finish());
    this.out = protobuf.Writer.create();
  }

  private annotate(args: Arguments): void {
    const { out, values } = this;
    for (const key in args) {
      const value = args[key];
      if (value === null || value === undefined) continue;
      out.uint32(Event.annotation).fork().uint32(Annotation.nameId).uint32(this.intern(this.keys, key));
      if (typeof value === "boolean") out.uint32(Annotation.bool).bool(value);
      else if (typeof value === "number" && Number.isSafeInteger(value)) out.uint32(Annotation.int).int64(value);
      else if (typeof value === "number") out.uint32(Annotation.double).double(value);
      else if (values.size < MOST_INTERNED_VALUES || values.has(value))
        out.uint32(Annotation.stringId).uint32(this.intern(values, value));
      else out.uint32(Annotation.string).string(plainText(value));
      out.ldelim();
    }
  }

  private intern(texts: Texts, text: string): number {
    const known = texts.get(text);
    if (known) return known;
    this.newTexts.push([texts, text]);
    return texts.set(text, texts.size + 1).size;
  }

  private writeNewTexts(): void {
    const out = this.out.uint32(Packet.internedData).fork();
    for (const [texts, text] of this.newTexts.splice(0)) {
      out.uint32(texts.tag).fork().uint32(Entry.id);
      out.uint32(Number(texts.get(text)));
      out.uint32(Entry.text).string(plainText(text)).ldelim();
    }
    out.ldelim();
  }

  private beginPacket(): protobuf.Writer {
    return this.out.uint32(TRACE_PACKET).fork().uint32(Packet.sequenceId).uint32(1);
  }

  /** Leaves the TrackEvent open. */
  private beginEvent(track: Track, timeNs: number, type: number): protobuf.Writer {
    const out = this.beginPacket().uint32(Packet.timestamp).uint64(timeNs).uint32(Packet.trackEvent).fork();
    return out.uint32(Event.type).uint32(type).uint32(Event.track).uint32(uuidOf(track));
  }

  private endPacket(): void {
    this.out.ldelim();
    if (++this.packets % PACKETS_A_PIECE === 0) this.finish();
  }
}
