// A captured program's source and build options.
import { readFileSync } from "node:fs";
import { join } from "node:path";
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
  const folders = includes.map((folder) => (/\s/.test(folder) ? `-I "${folder}"` : `-I${folder}`));
  return [...folders, ...optionWords(options).filter((word) => !includes.length || !word.startsWith("-I"))];
}

export const unitText = (launch: Launch, unit: Unit) => readFileSync(join(launch.folder, unit.file), "utf8");

/** The unit that defines the kernel, as far as its text shows. */
export function mainUnit(launch: Launch): Unit | undefined {
  const { units } = launch.program;
  const sources = units.filter(({ kind }) => kind === "source");
  const definition = new RegExp(`\\b${launch.kernel.replace(/\W/g, ".")}\\s*\\([^;{]*\\{`);
  return (
    sources.find((unit) => units.length === 1 || definition.test(unitText(launch, unit))) ?? sources[0] ?? units[0]
  );
}

/** The bytes of a user's text file in UTF-8, without a byte order mark. */
export function readText(file: string): string {
  const bytes = readFileSync(file);
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) throw new Error(`${file}, line 1: it is UTF-16, or not text; save it as UTF-8`);
  return text;
}
