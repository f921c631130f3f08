import type { Command } from "commander";
import { splitOptions } from "./first-word.js";
import { peerFlags } from "./peer-flags.js";
import { similarCommand } from "./suggest.js";

const longFlags = (command: Command) =>
  command
    .createHelp()
    .visibleOptions(command)
    .flatMap(({ long }) => long ?? []);

const oneOf = (words: string[]) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

/** The options that a word is a slip of the fingers away from, or a longer or shorter name for. */
function similarFlags(flag: string, flags: string[]): string[] {
  const name = flag.replace(/^-+/, "").toLowerCase();
  const names = [...new Set(flags)].map((long) => long.slice(2));
  if (names.includes(name)) return [`--${name}`];
  if (name.length < 3) return [];
  const slip = similarCommand(name, names);
  const isSimilar = (other: string) =>
    other === slip || other.startsWith(name) || other.endsWith(`-${name}`) || name.startsWith(`${other}-`);
  return names.filter(isSimilar).map((other) => `--${other}`);
}

/** The whole message for an option that `command` does not have. */
export function describeUnknownOption(program: Command, command: Command, word: string): string {
  const [flag] = word.split("=");
  const unknown = `unknown option '${word}'`;
  const own = longFlags(command);
  if (own.includes(flag)) return `${unknown}: ${flag} takes no value`;
  const instead = command.name() === "run" && peerFlags.get(flag);
  if (instead) return `${unknown}, which is another profiler's: ${instead}`;
  const owners = program.commands.filter((other) => longFlags(other).includes(flag));
  if (owners.length > 0) return `${unknown}: it goes with ${oneOf(owners.map((owner) => `'${owner.name()}'`))}`;
  const meant = similarFlags(flag, [...own, ...longFlags(program)]);
  if (meant.length > 0) return `${unknown} (Did you mean ${oneOf(meant)}?)`;
  const path = command.parent === program ? command.name() : `${command.parent?.name()} ${command.name()}`;
  return `${unknown}; 'queuescope ${path} --help' lists the options`;
}

/**
 * The mistakes that parsing would pass over. It reads `-output trace` as `-o utput` and a program, and answers another
 * profiler's `-d -h` with our help.
 */
export function objectionToOptions(program: Command, command: Command, args: string[]): string | undefined {
  const isRun = command.name() === "run";
  const own = longFlags(command);
  const word = splitOptions(program, args, isRun).flags.find(
    (word) => own.includes(`-${word.split("=")[0]}`) || (isRun && peerFlags.has(word)),
  );
  return word && describeUnknownOption(program, command, word);
}
