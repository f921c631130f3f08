// Reads the two timeline formats back into one shape, and fails where slices straddle or arrows dangle.
import { deepStrictEqual, ok } from "node:assert";
import protobuf from "protobufjs";
import { ChromeWriter } from "../../src/output/chrome.js";
import { PerfettoWriter } from "../../src/output/perfetto.js";
import { type TimelineOptions, writeTimeline } from "../../src/output/timeline/write-timeline.js";

export interface ReadSlice {
  pid: number;
  process: string;
  track: string;
  name: string;
  category: string;
  startNs: number;
  /** Null for an instant. */
  ns: number | null;
  args: Record<string, unknown>;
}

export function exported(format: "perfetto" | "chrome", folders: string[], options: TimelineOptions = {}) {
  const pieces: Buffer[] = [];
  const Writer = format === "chrome" ? ChromeWriter : PerfettoWriter;
  writeTimeline(folders, options, new Writer((data) => pieces.push(Buffer.from(data))));
  return Buffer.concat(pieces);
}

/** Slices are in the file's order, and a flow is a pair of them. */
class ReadTimeline {
  slices: ReadSlice[] = [];
  flows: [ReadSlice, ReadSlice][] = [];
  counters: Record<string, [timeNs: number, value: number][]> = {};
  #sources = new Map<number, ReadSlice>();

  startFlow(id: number, slice: ReadSlice) {
    ok(!this.#sources.has(id), `flow ${id} starts twice`);
    this.#sources.set(id, slice);
  }

  endFlow(id: number, slice: ReadSlice) {
    const source = this.#sources.get(id);
    ok(source && source.startNs <= slice.startNs, `flow ${id} has no earlier source`);
    this.#sources.delete(id);
    this.flows.push([source, slice]);
  }

  count(pid: number, name: string, timeNs: number, value: number) {
    this.counters[`${pid} ${name}`] ??= [];
    this.counters[`${pid} ${name}`].push([timeNs, value]);
  }

  checked() {
    deepStrictEqual([...this.#sources], []);
    return this;
  }
}

/** The slice around each one that has any. */
export function parentsOf(slices: ReadSlice[]) {
  const parents = new Map<ReadSlice, ReadSlice>();
  const stacks = new Map<string, ReadSlice[]>();
  const endOf = ({ startNs, ns }: ReadSlice) => startNs + Number(ns);
  for (const slice of slices.filter(({ ns }) => ns !== null).sort((a, b) => a.startNs - b.startNs)) {
    const key = `${slice.pid} ${slice.track}`;
    const open = (stacks.get(key) ?? []).filter((outer) => endOf(outer) > slice.startNs);
    const parent = open.at(-1);
    if (parent && endOf(parent) < endOf(slice)) throw new Error(`these straddle: ${JSON.stringify([parent, slice])}`);
    if (parent) parents.set(slice, parent);
    stacks.set(key, [...open, slice]);
  }
  return parents;
}

export function readChrome(bytes: Buffer) {
  const timeline = new ReadTimeline();
  // Times are read from their digits, so that no rounding can hide a wrong one.
  const text = bytes.toString().replace(/(?<=,"(?:ts|dur)":)(\d+)\.(\d{3})(?=[,}])/g, '"$1$2"');
  JSON.parse(bytes.toString());
  const names = new Map<string, string>();
  for (const { ph, pid, tid, ts, dur, name, cat, args = {}, id } of JSON.parse(text).traceEvents) {
    const latest = timeline.slices[timeline.slices.length - 1];
    const [process, track] = [names.get(`${pid}`) as string, names.get(`${pid} ${tid}`) as string];
    if (ph === "M" && name.endsWith("_name"))
      names.set(name === "process_name" ? `${pid}` : `${pid} ${tid}`, args.name);
    if (ph === "C") timeline.count(pid, name, Number(ts), Object.values<number>(args)[0]);
    if (ph === "X" || ph === "i") {
      const times = { startNs: Number(ts), ns: ph === "X" ? Number(dur) : null };
      timeline.slices.push({ pid, process, track, name, category: cat, ...times, args });
    }
    if (ph === "s" || ph === "f") {
      deepStrictEqual([pid, track, Number(ts)], [latest.pid, latest.track, latest.startNs]);
      timeline[ph === "s" ? "startFlow" : "endFlow"](id, latest);
    }
  }
  parentsOf(timeline.slices);
  return timeline.checked();
}

const Trace = protobuf
  .parse(`syntax = "proto2";
    message Trace { repeated Packet packets = 1; }
    message Packet {
      optional uint64 timeNs = 8; optional Event event = 11; optional Interned interned = 12; optional Track track = 60;
    }
    message Event {
      optional uint64 category = 3; repeated Argument args = 4; optional int32 type = 9; optional uint64 name = 10;
      optional uint64 track = 11; optional int64 value = 30; optional double real = 44;
      repeated fixed64 flowsOut = 47; repeated fixed64 flowsIn = 48;
    }
    message Argument {
      optional uint64 key = 1; optional bool flag = 2; optional int64 integer = 4; optional double real = 5;
      optional string text = 6; optional uint64 textId = 17;
    }
    message Interned { repeated Text category = 1; repeated Text name = 2; repeated Text key = 3; repeated Text value = 29; }
    message Text { optional uint64 id = 1; optional string text = 2; }
    message Track {
      optional uint64 id = 1; optional string name = 2; optional Process process = 3; optional Thread thread = 4;
      optional uint64 parent = 5;
    }
    message Process { optional int32 pid = 1; optional string name = 6; }
    message Thread { optional int32 pid = 1; optional string name = 5; }`)
  .root.lookupType("Trace");

export function readPerfetto(bytes: Buffer) {
  const timeline = new ReadTimeline();
  const [texts, tracks, processes] = [new Map(), new Map(), new Map()];
  const { packets } = Trace.toObject(Trace.decode(bytes), { longs: Number, arrays: true });
  for (const { timeNs, event, interned = {}, track } of packets) {
    for (const field in interned) for (const { id, text } of interned[field]) texts.set(`${field} ${id}`, text);
    if (track?.process) processes.set(track.process.pid, track.process.name);
    if (track) tracks.set(track.id, track.process ?? track.thread ?? { ...tracks.get(track.parent), name: track.name });
    if (!event) continue;
    const { pid, name } = tracks.get(event.track);
    const latest = timeline.slices[timeline.slices.length - 1];
    if (event.type === 2) latest.ns = timeNs - latest.startNs;
    else if (event.type === 4) timeline.count(pid, name, timeNs, event.value ?? event.real);
    else {
      const slice: ReadSlice = {
        ...{ pid, process: processes.get(pid), track: name, startNs: timeNs, ns: null, args: {} },
        ...{ name: texts.get(`name ${event.name}`), category: texts.get(`category ${event.category}`) },
      };
      for (const { key, flag, integer, real, text, textId } of event.args)
        slice.args[texts.get(`key ${key}`)] = flag ?? integer ?? real ?? text ?? texts.get(`value ${textId}`);
      timeline.slices.push(slice);
      for (const id of event.flowsIn) timeline.endFlow(id, slice);
      for (const id of event.flowsOut) timeline.startFlow(id, slice);
    }
  }
  return timeline.checked();
}

/** Exports a trace in both formats, which must say the same. */
export function timelineOf(folders: string[], options?: TimelineOptions) {
  const timeline = readChrome(exported("chrome", folders, options));
  deepStrictEqual(readPerfetto(exported("perfetto", folders, options)), timeline);
  return timeline;
}
