import { type Annotations, handleRoles, levelZeroFunctions, roles } from "./level-zero-functions.js";
import { constants } from "./trace-layout.js";

export interface LevelZeroFunction extends Annotations {
  id: number;
  name: string;
  /** The role of each parameter, up to the last that has one. */
  parameters: string[];
}

export const tracedLevelZeroFunctions: LevelZeroFunction[] = levelZeroFunctions.map((entry, index) => {
  const [text, annotations] = typeof entry === "string" ? [entry, {}] : entry;
  const [name, ...parameters] = text.replace("EVENTS", "signal, waitCount, waitList").match(/\w+/g) ?? [""];
  return { id: constants.firstLevelZeroFunction + index, name, parameters, ...annotations };
});

const roleName = (role: string): string => `ROLE_${role.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

export function levelZeroHeader(): string {
  const named = (names: (string | undefined)[]): string[] => [...new Set(names)].flatMap((name) => name ?? []);
  const handlers = named(tracedLevelZeroFunctions.flatMap(({ before, after, finish }) => [before, after, finish]));
  const describers = named(tracedLevelZeroFunctions.map(({ describe }) => describe));
  const starters = tracedLevelZeroFunctions.filter(({ name }) => name.startsWith("zeInit"));
  return [
    "#pragma once\n",
    `enum role {\n  ROLE_NONE,\n${Object.keys(roles)
      .map((role) => `  ${roleName(role)},\n`)
      .join("")}  ROLE_LIMIT\n};\n`,
    "enum {",
    ...starters.map(({ name, id }) => `  FN_${name} = ${id},`),
    `  LEVEL_ZERO_FUNCTION_COUNT = ${tracedLevelZeroFunctions.length}\n};\n`,
    "struct traced;\nstruct command;",
    ...handlers.map((name) => `void ${name}(struct traced *traced);`),
    ...describers.map((name) => `void ${name}(const struct traced *traced, struct command *command);`),
    "",
  ].join("\n");
}

/** It has no annotations, and its only role is a first handle that is not an event. */
const isPlain = ({ id, name, parameters, ...annotations }: LevelZeroFunction): boolean =>
  Object.keys(annotations).length === 0 &&
  parameters.length === 1 &&
  parameters[0] in handleRoles &&
  parameters[0] !== "event";

/** Those that are_arguments_readable checks. */
const pointerRoles = ["description", "waitList", "items", "groups", "region"];

function row(fn: LevelZeroFunction): string {
  const positions = fn.parameters.flatMap((role, index) => (role === "_" ? [] : `[${roleName(role)}] = ${index + 1}`));
  const subject = fn.parameters.find((role) => role in handleRoles);
  const members = {
    id: fn.id,
    subject: subject && roleName(subject),
    positions: positions.length > 0 && `{${positions.join(", ")}}`,
    before: fn.before,
    after: fn.after ?? fn.finish,
    describe: fn.describe,
    is_plain: isPlain(fn),
    is_command: fn.command !== undefined,
    follows_failure: fn.finish !== undefined,
    is_for_calls: fn.forCalls,
    destroys: fn.destroys,
    waits: fn.waits,
    polls: fn.polls,
    has_no_status: fn.hasNoStatus,
    has_pointer: fn.hasPointer,
    reads_early: (fn.before ?? fn.finish) && fn.parameters.some((role) => pointerRoles.includes(role)),
  };
  const given = Object.entries(members).flatMap(([member, value]) => (value ? `.${member} = ${value}` : []));
  return `  {"${fn.name}", ${given.join(", ")}},`;
}

export function levelZeroTable(): string {
  return [
    '#include "../calls.h"\n',
    "const struct function level_zero_functions[LEVEL_ZERO_FUNCTION_COUNT] = {",
    ...tracedLevelZeroFunctions.map(row),
    "};\n",
  ].join("\n");
}
