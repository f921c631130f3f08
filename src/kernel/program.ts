// A captured program's source and build options.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { systemReason } from "../capture/system-error.js";
import type { Launch, Unit } from "./launch.js";

/** Words, with their quotes kept. -D and -I are joined to their values. */
export function optionWords(options: string): string[] {
  const words = options.match(/(?:-[DI]\s+)?(?:"[^"]*"|\S)+/g) ?? [];
  return words.map((word) => word.replace(/^(-[DI])\s+/, "$1"));
}

/** The folders that -I names. */
export const includeFolders = (options: string) =>
  optionWords(options).flatMap((word) => (word.startsWith("-I") ? word.slice(2).replaceAll('"', "") : []));

const macroOf = (word: string) => /^-D(\w+)/.exec(word)?.[1];

/** Adds options. A macro that is defined again loses its earlier value. */
export function withOptions(options: string, added: string): string {
  const redefined = optionWords(added).flatMap((word) => macroOf(word) ?? []);
  const kept = optionWords(options).filter((word) => !redefined.includes(macroOf(word) ?? ""));
  return [...kept, added].join(" ").trim();
}

/** The words for a compiler that runs in the launch's folder, where it finds the captured headers and no others. */
export function compilerOptions({ options, includes }: Pick<Unit, "options" | "includes">): string[] {
  return [
    ...includes.map((folder) => `-I${folder}`),
    ...optionWords(options).filter((word) => !includes.length || !word.startsWith("-I")),
  ];
}

export const unitText = (launch: Launch, unit: Unit) =>
  readFileSync(join(launch.folder, unit.file), "utf8").split("\0")[0];

/** The unit that defines the kernel, as far as its text shows. */
export function mainUnit(launch: Launch): Unit | undefined {
  const { units } = launch.program;
  const sources = units.filter(({ kind }) => kind === "source");
  const definition = new RegExp(`\\b${launch.kernel.replace(/\W/g, ".")}\\s*\\([^;{]*\\{`);
  return (
    sources.find((unit) => units.length === 1 || definition.test(unitText(launch, unit))) ?? sources[0] ?? units[0]
  );
}

/** Whether --apply can build the program again with other options. */
export const canRebuild = ({ program }: Launch) => program.linkOptions === null && program.units[0].kind === "source";

/** A user's file in UTF-8, without its byte order mark. */
export function readText(file: string): string {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new Error(`cannot read ${file}: ${systemReason(error)}`);
  }
  if (!text.includes("\0")) return text;
  const line = text.split("\0")[0].split("\n").length;
  throw new Error(`${file}, line ${line}: it holds a zero byte, as UTF-16 does; save it as UTF-8`);
}
