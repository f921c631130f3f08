// Slips in options and their values that commander would take literally.
import type { Command, Option } from "commander";

/** A command's own options, and those of the commands within it. */
const optionsOf = (command: Command): Option[] => [...command.options, ...command.commands.flatMap(optionsOf)];

/** Other values may start with one dash, as compiler options and negative numbers do. */
const looksLikeOption = (word: string, options: Option[]): boolean =>
  word.startsWith("--") || word === "-h" || options.some(({ short }) => short === word.split("=")[0]);

/** Reads `-o=dir` as `-o dir`, and ends with a usage error on `-o --stacks`. A program's own arguments stay as they are. */
export function mendOptionValues(command: Command, args: string[]): string[] {
  const options = optionsOf(command);
  const takingValue = (flag: string) =>
    options.find(({ required, short, long }) => required && [short, long].includes(flag));
  const mended = [...args];
  for (let index = 0; index < args.length && args[index] !== "--"; index++) {
    const word = args[index];
    if (command.name() === "run" && !/^-./.test(word)) break;
    // A query may open with a comment, and no option has a space in its name.
    if (command.name() === "sql" && /^--[^=]*\s/.test(word)) mended[index] = ` ${word}`;
    const joined = word[2] === "=" && takingValue(word.slice(0, 2));
    if (joined) mended[index] = `${joined.long}${word.slice(2)}`;
    const option = takingValue(word);
    const value = option && args[++index];
    if (value && looksLikeOption(value, options)) {
      command.error(
        `option '${option.flags}' needs a value before '${value}'; to mean that text, write ${option.long}=${value}`,
      );
    }
  }
  return mended;
}
