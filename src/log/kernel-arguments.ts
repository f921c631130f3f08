// Under --args: the arguments that each kernel holds, as the program sets them, so that a launch can show its own.

import { STORED_HANDLE_BYTES, type StoredItem } from "../format/arguments.js";
import { entryOf } from "../math/arithmetic.js";
import { commandKindOf, type Stored } from "../model/vocabulary.js";
import type { Value, Values } from "./entries.js";
import { signatureOf } from "./signatures.js";

/** Releases do not tell which is the last, so the kernels that were made first are forgotten instead. */
const MOST_KERNELS = 100_000;
const POINTER_BYTES = 8;

/** The names in a C parameter list. Null where macros or conditions may have changed it. */
export function parameterNames(list: string, count: number): string[] | null {
  let plain = list.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, " ");
  for (let before = ""; before !== plain; ) [before, plain] = [plain, plain.replace(/\([^()]*\)|\[[^[\]]*\]/g, " @ ")];
  const names = plain
    .split(",")
    .map((one) => /([A-Za-z_]\w*)\s*(@\s*)*$/.exec(one.replace(/__attribute__\s*@/g, "").slice(-200))?.[1] ?? "");
  return !plain.includes("#") && names.length === count && !names.includes("") && new Set(names).size === count
    ? names
    : null;
}

export class KernelArguments {
  /** By a kernel object's id, then by position. */
  private readonly held = new Map<number, Map<number, Value>>();
  /** By a kernel's name id. */
  private readonly lists = new Map<number, Stored<"parameterList">[]>();
  private readonly knownNames = new Map<number, string[] | null>();

  constructor(private readonly texts: ReadonlyMap<number, string>) {}

  addList(list: Stored<"parameterList">): void {
    entryOf(this.lists, list.nameId, () => []).push(list);
    this.knownNames.delete(list.nameId);
  }

  /** Takes each call that succeeded, in order of time. For a launch it returns the arguments, and otherwise null. */
  follow(functionId: number, object: number, items: StoredItem[], inputs: Values): Values | null {
    const { parameters, created } = signatureOf(functionId);
    const position = parameters.findIndex(({ name, isOutput }) => name === "kernel" && !isOutput);
    const handle = items.find((item) => item.position === position)?.bytes;
    if (handle?.length !== STORED_HANDLE_BYTES) return null;
    const [kernel, nameId] = [handle.readUInt32LE(8), handle.readUInt32LE(12)];
    if (created === "kernel") this.held.set(object, new Map(this.held.get(kernel)));
    else if (typeof inputs.index === "number" && !("name" in inputs)) this.set(kernel, inputs.index, inputs);
    // One function of Level Zero takes the arguments itself.
    return commandKindOf(functionId) === "kernel" && !("arguments" in inputs) ? this.of(kernel, nameId) : null;
  }

  private set(kernel: number, position: number, { size, value, address }: Values): void {
    const isLocal = value === null && typeof size === "number" && size !== POINTER_BYTES;
    entryOf(this.held, kernel, () => new Map()).set(position, isLocal ? `local[${size}]` : (value ?? address ?? null));
    if (this.held.size > MOST_KERNELS) this.held.delete(this.held.keys().next().value ?? 0);
  }

  /** By name where that is known, and else by position. Those set before the end of a pause are missing. */
  private of(kernel: number, nameId: number): Values {
    const names = entryOf(this.knownNames, nameId, () => this.agreedNames(nameId));
    const held = [...(this.held.get(kernel) ?? [])].sort(([a], [b]) => a - b);
    return Object.fromEntries(held.map(([position, value]) => [names?.[position] ?? `arg${position}`, value]));
  }

  /** What was set before a pause may have been set again during it. */
  forget(): void {
    this.held.clear();
  }

  /** A source may define a kernel once for each branch of a condition. */
  private agreedNames(nameId: number): string[] | null {
    const all = (this.lists.get(nameId) ?? []).map(({ textId, count }) =>
      parameterNames(this.texts.get(textId) ?? "", count),
    );
    return all.every((names) => names?.join() === all[0]?.join()) ? (all[0] ?? null) : null;
  }
}
