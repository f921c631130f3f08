// A kernel is its name and its program. Where one name has several programs, each is labelled by what differs.

import { entryOf, groupBy } from "../../math/arithmetic.js";

/** What decides a program's code, with that of the programs linked into it. */
export interface Program {
  /** A hash of all of it. */
  id: string;
  /** Of its own source or code. Null for a linked program. */
  sourceHash: string | null;
  options: string;
  /** Each option, small integer macro and specialization constant, as a label would show it. */
  settings: string[];
  sources: string[];
  /** The ids of the programs linked into it, at any depth. */
  inputs: string[];
}

const LONGEST_TITLE_LABEL = 60;

/** No kernel's name has these marks, so a label can be found again in any text. */
export const variantInText = / ‹[^›]*›/g;

export function withVariant(name: string, variant: string | null): string {
  if (variant === null) return name;
  const cut = variant.length > LONGEST_TITLE_LABEL ? `${variant.slice(0, LONGEST_TITLE_LABEL - 1)}…` : variant;
  return `${name} ‹${cut.replaceAll("›", ">")}›`;
}

/** `-D N=1` is one option, and so is one with a quoted part. */
export const splitOptions = (options: string): string[] =>
  options.replace(/(^|\s)(-[DIU])\s+/g, "$1$2").match(/(?:"[^"]*"|\S)+/g) ?? [];

const keyOf = (setting: string): string => setting.split("=")[0];

/** Of the settings with values, keeps only the first ones that tell programs apart: the rest mostly follow from them. */
function withoutImplied(lists: string[][]): string[][] {
  const keys = new Set<string>();
  const kept = (): string[][] => lists.map((list) => list.filter((one) => !one.includes("=") || keys.has(keyOf(one))));
  const distinct = (): number => new Set(kept().map(String)).size;
  let most = distinct();
  for (const key of new Set(lists.flat().map(keyOf))) {
    if (most === lists.length) break;
    keys.add(key);
    if (distinct() > most) most = distinct();
    else keys.delete(key);
  }
  return kept();
}

function differencesOf(programs: Program[]): Map<Program, string> {
  const settings = programs.map((program) => [...new Set(program.settings)]);
  const counts = new Map<string, number>();
  for (const setting of settings.flat()) counts.set(setting, (counts.get(setting) ?? 0) + 1);
  const lists = settings.map((list) => list.filter((setting) => counts.get(setting) !== programs.length));
  const shown = lists.some((list) => list.join(" ").length > LONGEST_TITLE_LABEL) ? withoutImplied(lists) : lists;
  return new Map(programs.map((program, position) => [program, shown[position].join(" ")]));
}

function label(programs: Program[]): Map<string, string> {
  const differing = differencesOf(programs);
  const differences = (program: Program): string => differing.get(program) ?? "";
  const sources = new Map<string, number>();
  for (const program of programs) entryOf(sources, program.sources.join(), () => sources.size + 1);
  const labels = new Map<string, string>();
  for (const alike of groupBy(programs, differences)) {
    const ofSources = groupBy(alike, (program) => program.sources.join());
    for (const same of ofSources) {
      const settings = differences(same[0]);
      const needsSource = ofSources.length > 1 || (!settings && sources.size > 1);
      const source = needsSource && `source ${sources.get(same[0].sources.join())}`;
      for (const [position, { id }] of same.entries()) {
        // What is left are headers, and the order of options or inputs.
        const words = [settings, source, same.length > 1 && `build ${position + 1}`];
        labels.set(id, words.filter(Boolean).join(" ") || "default");
      }
    }
  }
  return labels;
}

/** The programs that have a kernel of each name, in the order of their first kernels. */
export class Variants {
  /** Nearly every name has one program, which needs no map of its own. */
  private readonly programs = new Map<string, Program | Map<string, Program>>();
  private readonly labels = new Map<string, Map<string, string>>();

  add(name: string, program: Program): void {
    const known = this.programs.get(name) ?? program;
    if (known instanceof Map) known.set(program.id, program);
    else if (known.id === program.id) this.programs.set(name, program);
    else this.programs.set(name, new Map([known, program].map((one) => [one.id, one])));
  }

  merge(other: Variants): void {
    for (const [name, known] of other.programs)
      for (const program of known instanceof Map ? known.values() : [known]) this.add(name, program);
  }

  /** Null for the only program of a name. Call it once all have been added. */
  labelOf(name: string, program: string | null): string | null {
    const known = this.programs.get(name);
    if (!known) return null;
    if (program === null) return "unknown program";
    if (!(known instanceof Map)) return null;
    return entryOf(this.labels, name, () => label([...known.values()])).get(program) ?? null;
  }
}
