import type { Stored } from "../../format/records.js";
import { entryOf, sum } from "../../math/arithmetic.js";
import type { CallbackTie } from "./build-callbacks.js";
import { settleBuilds } from "./build-callbacks.js";
import { type Program, splitOptions, Variants } from "./variants.js";

type Names = ReadonlyMap<number, string>;

const linesOf = (text = ""): string[] => text.split("\n").filter(Boolean);

/** A macro's later definitions are its defaults, under `#ifndef`. */
function firstDefinitions(lines: string[]): string[] {
  const macros = new Set<string>();
  return lines.filter((line) => macros.size < macros.add(line.split("=")[0]).size);
}

/** One process's builds and kernels. */
export class ProgramTable {
  /** One for each call that compiled or linked. */
  readonly builds: Stored<"compilation">[] = [];
  readonly kernels: Stored<"kernel">[] = [];
  /** By the thread and the end of a building call. Builds of one program for one device have the same. */
  readonly fingerprints = new Map<string, bigint>();
  readonly recipes = new Map<string, Stored<"program">>();
  /** By a kernel's name id. */
  readonly programsByName = new Map<number, string | null>();
  /** These two are filled by `finish`. */
  readonly all = new Map<string, Program>();
  readonly variants = new Variants();
  /** By a kernel's name id, then by position: the most that the argument asked for. */
  private readonly localArguments = new Map<number, Map<number, number>>();
  private readonly ties: CallbackTie[] = [];

  addCompilation(build: Stored<"compilation">, tid: number): void {
    const { isFromCallback, handle } = build;
    if (!isFromCallback) this.builds.push(build);
    if (handle !== null) this.ties.push({ build, isFromCallback, tid, handle });
  }

  addLocalArgument({ nameId, index, bytes }: Stored<"localArgument">): void {
    const sizes = entryOf(this.localArguments, nameId, () => new Map<number, number>());
    sizes.set(index, Math.max(bytes, sizes.get(index) ?? 0));
  }

  programOf(nameId: number): string | null {
    return this.programsByName.get(nameId) ?? null;
  }

  /** The kernel's own, and its arguments'. */
  localBytesOf({ nameId, localBytes }: Stored<"kernel">): number | null {
    return localBytes === null ? null : localBytes + sum(this.localArguments.get(nameId)?.values() ?? []);
  }

  /** A record can lie anywhere in the file, so this comes last. */
  finish(names: Names): void {
    for (const id of this.recipes.keys()) this.all.set(id, this.describe(id, names));
    // A forked child has its parent's records in reverse.
    for (const nameId of Float64Array.from(this.programsByName.keys()).sort()) {
      const id = this.programOf(nameId);
      if (id) this.variants.add(names.get(nameId) ?? "", this.all.get(id) ?? this.describe(id, names));
    }
    for (const build of settleBuilds(this.ties, this.builds)) this.builds.push(build);
  }

  private describe(id: string, names: Names): Program {
    const parts = new Set([id]);
    for (const part of parts) for (const input of this.recipes.get(part)?.inputs ?? []) parts.add(input);
    const recipes = [...parts].flatMap((part) => this.recipes.get(part) ?? []);
    const own = this.recipes.get(id);
    return {
      id,
      sourceHash: own?.sourceHash ?? null,
      options: names.get(own?.optionsId ?? 0) ?? "",
      settings: recipes.flatMap(({ optionsId, definesId, constantsId }) => [
        ...splitOptions(names.get(optionsId) ?? ""),
        ...firstDefinitions(linesOf(names.get(definesId))),
        ...linesOf(names.get(constantsId)).map((line) => `constant#${line}`),
      ]),
      sources: recipes.flatMap(({ sourceHash }) => sourceHash ?? []),
      inputs: [...parts].slice(1),
    };
  }
}
