// Chrome's Trace Event Format: one JSON object, with an event on each line.
import { plainText } from "../text/plain-text.js";
import type { Arguments, Put, Slice, TimelineWriter, Track } from "./timeline/events.js";

const PIECE_LENGTH = 1 << 16;
const MOST_REMEMBERED_TEXTS = 10_000;

const decimals = Array.from({ length: 1000 }, (_, ns) => `.${String(ns).padStart(3, "0")}`);

/** By whole numbers, as a division could round the last digit. */
const microseconds = (ns: number): string => (ns - (ns % 1000)) / 1000 + decimals[ns % 1000];

export class ChromeWriter implements TimelineWriter {
  private text = '{"displayTimeUnit":"ns","traceEvents":[';
  private separator = "\n";
  private tracks = 0;
  private readonly quotedTexts = new Map<string, string>();

  constructor(private readonly put: Put) {}

  /** The format has only processes and threads, so a lane passes for a thread. */
  track({ kind, name, process, id }: Track): void {
    if (kind !== "process" && kind !== "thread" && kind !== "lane") return;
    const level = kind === "process" ? "process" : "thread";
    const head = `{"ph":"M","pid":${process},"tid":${id},"name":"${level}`;
    this.add(`${head}_name","args":{"name":${this.quoted(name)}}}`);
    if (kind === "process") this.add(`${head}_sort_index","args":{"sort_index":${this.tracks++}}}`);
  }

  slice({ process, id }: Track, { name, category, startNs, endNs, args, flowsOut, flowsIn }: Slice): void {
    const place = `"pid":${process},"tid":${id},"ts":${microseconds(startNs)}`;
    const phase =
      endNs === null ? `"ph":"i","s":"t",${place}` : `"ph":"X",${place},"dur":${microseconds(endNs - startNs)}`;
    this.add(`{${phase},"cat":"${category}","name":${this.quoted(name)}${args ? this.argumentsText(args) : ""}}`);
    if (flowsIn)
      for (const flow of flowsIn) this.add(`{"ph":"f","bp":"e",${place},"cat":"flow","name":"flow","id":${flow}}`);
    if (flowsOut) for (const flow of flowsOut) this.add(`{"ph":"s",${place},"cat":"flow","name":"flow","id":${flow}}`);
  }

  counter({ process, name, kind }: Track, timeNs: number, value: number): void {
    const place = `"pid":${process},"tid":${process},"ts":${microseconds(timeNs)}`;
    this.add(`{"ph":"C",${place},"name":${this.quoted(name)},"args":{"${kind}":${value}}}`);
  }

  finish(): void {
    this.put(`${this.text}\n]}\n`);
  }

  private argumentsText(args: Arguments): string {
    let text = "";
    for (const key in args) {
      const value = args[key];
      if (value !== null && value !== undefined)
        text += `${text && ","}"${key}":${typeof value === "string" ? this.quoted(value) : value}`;
    }
    return `,"args":{${text}}`;
  }

  private quoted(text: string): string {
    const known = this.quotedTexts.get(text);
    if (known) return known;
    if (this.quotedTexts.size === MOST_REMEMBERED_TEXTS) this.quotedTexts.clear();
    const quoted = JSON.stringify(plainText(text));
    this.quotedTexts.set(text, quoted);
    return quoted;
  }

  private add(event: string): void {
    this.text += this.separator + event;
    this.separator = ",\n";
    if (this.text.length < PIECE_LENGTH) return;
    this.put(this.text);
    this.text = "";
  }
}
