import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { addDiffOptions, type DiffFlags, showDiff } from "./diff-options.js";
import { letGoOf, stderr, stdin } from "./terminal.js";
import { partOf } from "./time-options.js";

interface SideFlags {
  before?: string[];
  after?: string[];
}

const examples = `
Examples:
  queuescope diff old new                    each a trace, or a folder of traces
  queuescope diff old1,old2 new1,new2        several runs a side
  queuescope diff --before old* --after new*
  queuescope diff results                    what 'compare -o results' kept`;

/** A folder may have a comma in its name. */
const splitList = (text: string) => (existsSync(text) ? [text] : text.split(",").filter(Boolean));

function chooseSides(places: string[], { before, after }: SideFlags): string[][] | undefined {
  if (before || after) return before && after && places.length === 0 ? [before, after] : undefined;
  if (places.length === 2) return places.map((place) => [place]);
  if (places.length !== 1) return undefined;
  const kept = ["before", "after"].map((side) => join(places[0], side));
  return kept.every(existsSync) ? kept.map((folder) => [folder]) : undefined;
}

async function diff(places: string[], flags: DiffFlags & SideFlags, command: Command) {
  const [before, after] = chooseSides(places, flags)?.map((side) => side.flatMap(splitList)) ?? [];
  if (!before?.length || !after?.length) {
    command.error("name two sides: 'diff BEFORE AFTER' or, for several runs, 'diff --before A B --after C D'");
  }
  const { diffOf } = await import("./reading.js");
  await showDiff(diffOf(before, after, { failOverPercent: flags.failOver, ...partOf(flags) }), flags);
  // A pager may have taken over the terminal by now.
  [stdin, stderr].forEach(letGoOf);
}

export function addDiffCommand(program: Command) {
  const command = program
    .command("diff")
    .description("compare saved traces from before and after a change")
    .usage("[options] <before> <after>")
    .argument("[sides...]", "each a trace, a folder of traces, or a list with commas")
    .option("--before <dir...>", "the runs before the change")
    .option("--after <dir...>", "the runs after it")
    .addHelpText("after", examples);
  addDiffOptions(command).action(diff);
}
