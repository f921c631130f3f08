// Expands a source's own macros and headers as the device's compiler would. OpenCL C's macros are left to the device.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, normalize, resolve } from "node:path";
import type { Driver } from "../driver.js";
import { blankLaunch, type Launch, type Unit } from "../launch.js";
import { compilerOptions, unitText } from "../program.js";
import { fromLatin1, runClang } from "./clang.js";
import type { Place } from "./explanation.js";

export type Macros = Map<string, string>;

export const isForPreprocessor = (option: string): boolean => /^-[DUI]/.test(option);

function headerTexts({ folder }: Launch, unit: Unit): string[] {
  return ["files", ...unit.includes]
    .map((include) => join(folder, include))
    .filter((include) => statSync(include, { throwIfNoEntry: false }))
    .flatMap((include) => readdirSync(include, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
}

/** Asks the device's compiler, with a kernel, for those of its macros that the source may test. */
export async function deviceMacros(driver: Driver, launch: Launch, unit: Unit): Promise<Macros> {
  const text = [unitText(launch, unit), ...headerTexts(launch, unit), unit.options].join("\n").replace(/\\\r?\n/g, "");
  const tested = (text.match(/^\s*#\s*(if|elif).*/gm) ?? []).join(" ").match(/\b[A-Za-z_]\w*/g) ?? [];
  const reserved = text.match(/\b(__[A-Z]|__opencl_c_|cl_|CL_VERSION_)\w+/g) ?? [];
  const needed = ["__OPENCL_C_VERSION__", "__opencl_c_generic_address_space", "cl_khr_fp64"];
  const names = [...new Set([...needed, ...tested, ...reserved])].filter(
    (name) => !/^(defined$|_Pragma$|__(has|is)_|__(FILE|LINE|COUNTER|VA|DATE|TIME))/.test(name),
  );
  const source = [
    "#define QS_QUOTE(text) #text",
    "#define QS_VALUE(name) QS_QUOTE(name)",
    '__constant char qs_answers[] = ""',
    ...names.map((name) => `#ifdef ${name}\n"${name}=" QS_VALUE(${name}) "\\n"\n#endif`),
    ";__kernel void qs_macros(__global char *out) { for (int i = 0; qs_answers[i]; i++) out[i] = qs_answers[i]; }",
  ].join("\n");
  const options = compilerOptions(unit).filter((option) => !isForPreprocessor(option));
  const variant = { source, options: options.join(" "), extra: [names.length * 1024] };
  const { extra } = await driver.run(blankLaunch("qs_macros", [1]), variant);
  const answers = Buffer.from(extra[0]).toString("latin1");
  // What is not a number stands for itself, so that it counts as defined and is still the device's to expand.
  return new Map([...answers.matchAll(/^(\w+)=(?:(-?\d\w*)$)?/gm)].map(([, name, number]) => [name, number ?? name]));
}

// clang's header makes these macros, and the tree does not say where a macro's arguments end.
const reinterpretations = [
  "char",
  "uchar",
  "short",
  "ushort",
  "int",
  "uint",
  "long",
  "ulong",
  "half",
  "float",
  "double",
]
  .flatMap((scalar) => ["", 2, 3, 4, 8, 16].map((lanes) => `${scalar}${lanes}`))
  .map((type) => `-Das_${type}(x)=__builtin_astype((x),${type})`);

export interface Preprocessed {
  /** Without line markers. */
  text: string;
  /** Of each line of the text. */
  places: Place[];
  /** The lines of the user's files, by the names and numbers that the compiler knows them by. */
  sources: Map<string, Map<number, string>>;
}

export function preprocess(clang: string, launch: Launch, unit: Unit, macros: Macros): Preprocessed {
  const options = compilerOptions(unit)
    .filter((option) => isForPreprocessor(option) || option.startsWith("-cl-std="))
    .map((option) => option.replace(/^(-I) /, "$1").replace(/\\(["\\])|"/g, "$1"));
  const definitions = [...macros].map(([name, value]) => `-D${name}=${value}`);
  const fixed = ["-E", "-undef", "-cl-no-stdinc", "-DATOMIC_VAR_INIT(x)=(x)"];
  const args = [...fixed, ...definitions, ...reinterpretations, ...options, `./${unit.file}`];

  const ownName = (path: string): string => {
    const name = normalize(path);
    const folder = unit.includes.find((include) => name.startsWith(normalize(`${include}/`)));
    return folder ? name.slice(normalize(`${folder}/`).length) : name.replace(/^files\//, "/");
  };
  const [lines, places, files]: [string[], Place[], Set<string>] = [[], [], new Set([unit.file])];
  let [file, line] = ["", 0];
  for (const text of runClang(clang, args, launch.folder, "").split("\n")) {
    const marker = /^# (\d+) "(.*)"( 1)?/.exec(text);
    if (marker) {
      const path = unescaped(marker[2]);
      if (marker[3] && !path.startsWith("<")) files.add(path);
      [file, line] = [ownName(path), Number(marker[1])];
      continue;
    }
    // Loop hints may name macros that are gone by now, and unrolling the counted copy would only slow its build.
    lines.push(/^\s*#\s*pragma\s+(unroll|nounroll|clang\s+loop)/.test(text) ? "" : text);
    places.push({ file, line: line++ });
  }
  const sources: Preprocessed["sources"] = new Map();
  for (const path of files) numberLines(readFileSync(resolve(launch.folder, path), "utf8"), ownName(path), sources);
  return { text: lines.join("\n"), places, sources };
}

const unescaped = (name: string): string =>
  fromLatin1(
    name.replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, plain) => plain ?? String.fromCharCode(Number.parseInt(octal, 8))),
  );

/** Follows `#line`, by which a program that pastes files together keeps their names. */
function numberLines(text: string, name: string, sources: Preprocessed["sources"]): void {
  let [file, line] = [name, 1];
  for (const content of text.split(/\r\n?|\n/)) {
    const directive = /^\s*#\s*(?:line\s+)?(\d+)(?:\s+"(.*)")?/.exec(content);
    if (directive) [file, line] = [directive[2] ? normalize(unescaped(directive[2])) : file, Number(directive[1])];
    else sources.set(file, (sources.get(file) ?? new Map()).set(line++, content));
  }
}
