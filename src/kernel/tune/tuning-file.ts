// A tuning file: `format = 1`, then for each entry `[KERNEL]` and lines of `key = value`. People edit it.
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { LaunchMatch } from "../../model/run/applied.js";
import type { Launch, Variant } from "../launch.js";
import { canRebuild, mainUnit, readText } from "../program.js";
import { sizesText } from "../replay-text.js";
import { localMistake, parseSizes } from "../sizes.js";

const tuningFormat = 1;

export interface Entry extends LaunchMatch {
  /** The program's own options, which serve only to try an edited source before the program starts. */
  builtWith?: string;
  /** Undefined where the entry leaves it as it is. */
  useLocal?: number[] | null;
  useOptions?: string;
  /** An absolute path. */
  useSource?: string;
}

export interface WrittenEntry extends Entry {
  /** The numbers, from 1, of its first and last lines, and of the line of each key. */
  lines: { first: number; last: number; of: Record<string, number> };
}

const required = ["program", "device", "global", "local"];
const changes = ["use-local", "use-options", "use-source"];
const keys = [...required, "offset", "built-with", ...changes];

export const mistakeIn = (file: string, line: number, cause: string) => new Error(`${file}, line ${line}: ${cause}`);

type Section = Pick<WrittenEntry, "kernel" | "lines"> & { values: Record<string, string> };

function sectionsOf(file: string, lines: string[]): Section[] {
  const sections: Section[] = [];
  let hasFormat = false;
  for (const [index, raw] of lines.entries()) {
    const number = index + 1;
    const wrong = (cause: string) => mistakeIn(file, number, cause);
    // A # can be part of an option.
    const line = (/^\s*(use-options|built-with)/i.test(raw) ? raw : raw.replace(/(^|\s)#.*/, ""))
      .replaceAll("\u00a0", " ")
      .trim();
    if (line === "") continue;
    const kernel = /^\[\s*([^\]\s]+)\s*\]$/.exec(line)?.[1];
    const [, name, written] = /^([\w-]+)\s*=\s*(.*)$/.exec(line) ?? [];
    const [key, value] = [name?.toLowerCase(), written?.replace(/^"([^"]*)"$/, "$1")];
    const section = sections.at(-1);
    if (line.includes("\ufffd")) throw wrong("it is not UTF-8; save the file as that");
    if (!hasFormat) {
      if (key !== "format") throw wrong(`a tuning file starts with 'format = ${tuningFormat}'`);
      if (Number(value) !== tuningFormat)
        throw wrong(`this version of queuescope reads format ${tuningFormat}, and not '${value}'`);
      hasFormat = true;
    } else if (kernel) sections.push({ kernel, values: {}, lines: { first: number, last: number, of: {} } });
    else if (!key) throw wrong(`write '[KERNEL]', 'key = value' or '# a comment', and not '${line.slice(0, 60)}'`);
    else if (!keys.includes(key)) throw wrong(`'${name}' is not a key; they are ${keys.join(", ")}`);
    else if (!section) throw wrong(`${key} belongs under a kernel's name in brackets`);
    else if (key in section.values) throw wrong(`${key} is already set on line ${section.lines.of[key]}`);
    else {
      section.values[key] = value;
      section.lines.of[key] = section.lines.last = number;
    }
  }
  if (!hasFormat) throw mistakeIn(file, 1, `it is empty; a tuning file starts with 'format = ${tuningFormat}'`);
  return sections;
}

function entryOf(file: string, { kernel, values, lines }: Section): WrittenEntry {
  const wrong = (key: string, cause: string) => mistakeIn(file, lines.of[key] ?? lines.first, cause);
  const absent = required.find((key) => !values[key]);
  if (absent) throw wrong(absent, `[${kernel}] needs a value for ${absent}`);
  if (!changes.some((key) => key in values))
    throw wrong("", `[${kernel}] changes nothing; add ${changes.join(" or ")}`);
  if (!/^[0-9a-f]{16}$/i.test(values.program))
    throw wrong("program", "program must be the 16 hexadecimal digits that were written there");
  const global = parseSizes(values.global);
  if (!global || global.includes(0))
    throw wrong("global", `global must be sizes such as 1024,768, and not '${values.global}'`);
  const sizes = (key: string) => {
    if (/^auto$/i.test(values[key] ?? "auto")) return null;
    const given = parseSizes(values[key]);
    if (given?.length === global.length) return given;
    throw wrong(key, `${key} must be 'auto' or as many whole numbers as global has, and not '${values[key]}'`);
  };
  const [local, offset] = [sizes("local"), sizes("offset")];
  const useLocal = "use-local" in values ? sizes("use-local") : undefined;
  const mistake = useLocal && localMistake(global, useLocal);
  if (mistake) throw wrong("use-local", mistake);
  const useSource = "use-source" in values ? resolve(dirname(file), values["use-source"]) : undefined;
  const program = values.program.toLowerCase();
  return {
    kernel,
    program,
    device: values.device,
    global,
    local,
    offset,
    useLocal,
    builtWith: values["built-with"],
    useOptions: values["use-options"],
    useSource,
    lines,
  };
}

const matchOf = ({ kernel, program, device, global, local, offset }: Entry) =>
  JSON.stringify([kernel, program, device, global, local, offset?.some(Boolean) ? offset : null]);

const linesOf = (file: string) => readText(file).split(/\r\n?|\n/);

/** @throws an Error with the line and the cause of the first mistake. */
export function readTuningFile(file: string): WrittenEntry[] {
  const entries = sectionsOf(file, linesOf(file)).map((section) => entryOf(file, section));
  for (const entry of entries) {
    const first = entries.find((other) => matchOf(other) === matchOf(entry));
    if (first !== entry)
      throw mistakeIn(file, entry.lines.first, `the entry on line ${first?.lines.first} is for the same launches`);
  }
  return entries;
}

function entryLines(file: string, entry: Entry): string[] {
  const values = {
    program: entry.program,
    device: entry.device,
    global: sizesText(entry.global),
    local: sizesText(entry.local),
    offset: entry.offset?.some(Boolean) ? sizesText(entry.offset) : undefined,
    "built-with": entry.builtWith || undefined,
    "use-local": entry.useLocal === undefined ? undefined : sizesText(entry.useLocal),
    "use-options": entry.useOptions,
    "use-source": entry.useSource && relative(dirname(resolve(file)), entry.useSource),
  };
  const lines = Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : `${key} = ${value}`));
  return [`[${entry.kernel}]`, ...lines].map((line) => line.replace(/[\r\n]/g, " ").trimEnd());
}

/** Says now what would keep `saveEntry` from working later. */
export function requireSavable(file: string, launch: Launch, { source, options }: Variant = {}): void {
  if (!launch.program.identity)
    throw new Error("only a launch from 'queuescope kernel capture' can go in a tuning file");
  if ((source ?? options) !== undefined && (launch.program.linkOptions !== null || !(source || canRebuild(launch)))) {
    throw new Error("--apply cannot build a linked program again, or one without source; it can change only its sizes");
  }
  if (!existsSync(dirname(file))) throw new Error(`cannot write ${file}: its folder does not exist`);
  if (existsSync(file)) readTuningFile(file);
}

/** Adds the changes, in place of an entry for the same launches. With none, it only makes sure that the file exists. */
export function saveEntry(
  file: string,
  launch: Launch,
  device: string,
  uses: Pick<Entry, `use${"Local" | "Options" | "Source"}`>,
): void {
  const heading = [
    "# For 'queuescope run --apply'. Launches that match an entry get its use- lines.",
    `format = ${tuningFormat}`,
  ];
  const [lines, entries] = existsSync(file) ? [linesOf(file), readTuningFile(file)] : [heading, []];
  if (Object.values(uses).some((value) => value !== undefined)) {
    const entry = {
      ...launch,
      program: launch.program.identity ?? "",
      device,
      builtWith: mainUnit(launch)?.options,
      ...uses,
    };
    const old = entries.find((other) => matchOf(other) === matchOf(entry))?.lines;
    if (old) lines.splice(old.first - 1, old.last - old.first + 1, ...entryLines(file, entry));
    else lines.push(...(lines.at(-1) ? [""] : []), ...entryLines(file, entry));
  } else if (existsSync(file)) return;
  writeFileSync(`${file}.${process.pid}`, `${lines.join("\n").trimEnd()}\n`);
  renameSync(`${file}.${process.pid}`, file);
}
