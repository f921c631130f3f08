import { type LevelZeroFunction, tracedLevelZeroFunctions } from "./generate-level-zero.js";
import { type OpenclFunction, subjectOf, tracedOpenclFunctions } from "./generate-opencl.js";
import { handleRoles } from "./level-zero-functions.js";
import { levelZeroDeclarations } from "./level-zero-parameters.js";
import { openclDeclarations, openclHandleType } from "./opencl-parameters.js";
import { handleTypes, layoutOf, type Meaning, parseMeaning, structures } from "./parameters.js";

export interface DescribedFunction {
  id: number;
  name: string;
  meanings: Meaning[];
  /** The types of a call's `object`: what it acts on, and what it creates if it succeeds. */
  subject?: string;
  created?: string;
}

function describeOpencl(fn: OpenclFunction): DescribedFunction {
  const meanings = openclDeclarations(fn).map(parseMeaning);
  const subject = fn.name === "clWaitForEvents" ? "event" : meanings.find(({ name }) => name === subjectOf(fn))?.type;
  return { id: fn.id, name: fn.name, meanings, subject, created: openclHandleType(fn.returns) };
}

function describeLevelZero({ id, name, parameters }: LevelZeroFunction): DescribedFunction {
  const first = parameters.findIndex((role) => role in handleRoles);
  const unlisted = parameters[first] === "handle" ? "object" : parameters[first];
  const declarations = levelZeroDeclarations.get(name) ?? (first === 0 ? [unlisted] : []);
  const meanings = declarations.map(parseMeaning);
  const typeAt = (position: number) => (position < 0 ? undefined : (meanings[position]?.type ?? "object"));
  return { id, name, meanings, subject: typeAt(first), created: typeAt(parameters.indexOf("created")) };
}

export const describedFunctions = [
  ...tracedOpenclFunctions.map(describeOpencl),
  ...tracedLevelZeroFunctions.map(describeLevelZero),
];

/** One of native/core/objects/arguments.h. */
function readingOf({ type, isPointer, counts }: Meaning): string {
  if (type === "_") return "NOTHING";
  if (type === "text") return counts.length > 0 ? "TEXTS" : "TEXT";
  if (type === "properties") return "PROPERTIES";
  if (type === "argument" || type === "info") return "BYTES_OR_HANDLES";
  if (handleTypes.includes(type)) return isPointer ? "HANDLES" : "HANDLE";
  return isPointer ? "ITEMS" : "VALUE";
}

function parameterInC(meaning: Meaning, { name, meanings }: DescribedFunction): string {
  const [count = "1", limit] = meaning.counts;
  const position = (wanted: string): number => {
    const index = meanings.findIndex((other) => other.name === wanted);
    if (index < 0) throw new Error(`${name} has no parameter ${wanted}`);
    return index + 1;
  };
  const isFixed = /^\d+$/.test(count);
  const text = meaning.type in structures && layoutOf(meaning.type).members.find(({ type }) => type === "text");
  const members = [meaning.bytes, +meaning.isOutput, isFixed ? count : 0, isFixed ? 0 : position(count)];
  return `{READ_${readingOf(meaning)}, ${[...members, limit ? position(limit) : 0, text ? text.offset : 0].join(", ")}}`;
}

export function parametersInC(): string {
  let first = 0;
  const signatures = describedFunctions.map(({ id, meanings }) => {
    first += meanings.length;
    return `  [${id}] = {${first - meanings.length}, ${meanings.length}},`;
  });
  const rows = describedFunctions.map(
    (fn) => `  ${fn.meanings.map((meaning) => `${parameterInC(meaning, fn)}, `).join("")}// ${fn.name}`,
  );
  return [
    '#include "../objects/arguments.h"\n',
    `const struct parameter all_parameters[] = {\n${rows.join("\n")}\n};\n`,
    `const struct signature signatures[] = {\n${signatures.join("\n")}\n};\n`,
  ].join("\n");
}

export function parametersInTypeScript(): string {
  const parameter = ({ name, type, bytes, isOutput, counts }: Meaning): string =>
    `${name}:${type}:${bytes}:${isOutput ? "o" : ""}${counts.length > 0 && counts[0] !== "1" ? "l" : ""}`;
  const functions = describedFunctions.map(
    ({ id, meanings, subject = "", created = "" }) =>
      `  ${id}: "${[`${subject}:${created}`, ...meanings.map(parameter)].join(" ")}",`,
  );
  const layouts = Object.keys(structures).map((structure) => {
    const shown = layoutOf(structure).members.filter(({ type }) => type !== "_");
    return `  ${structure}: "${shown.map(({ name, type, bytes, offset }) => `${name}:${type}:${bytes}:${offset}`).join(" ")}",`;
  });
  return `/** "subject:created", then "name:type:bytes:flags" for each parameter. The flags are o for an output, l for a list. */
export const signatures: Record<number, string | undefined> = {\n${functions.join("\n")}\n};

/** "name:type:bytes:offset" for each member. */
export const structures: Record<string, string | undefined> = {\n${layouts.join("\n")}\n};

export const handleTypes = ${JSON.stringify(handleTypes)};\n`;
}
