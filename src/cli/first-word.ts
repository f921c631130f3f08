// A word that is no command is a program to run, so a command in the wrong place must not pass for one.
import type { Command } from "commander";

export const commandNames = (program: Command) => [...program.commands.map((command) => command.name()), "help"];

/** The options without their values, and the rest: from `--` or, for a program's command line, from its first word. */
export function splitOptions(program: Command, args: string[], endsAtWord = true) {
  const options = program.commands.flatMap((command) => command.options);
  const takesValue = (flag: string) =>
    options.some(({ required, short, long }) => required && [short, long].includes(flag));
  const flags: string[] = [];
  let index = 0;
  for (; index < args.length && args[index] !== "--"; index += takesValue(args[index]) ? 2 : 1) {
    if (/^-./.test(args[index])) flags.push(args[index]);
    else if (endsAtWord) break;
  }
  return { flags, rest: args.slice(index) };
}

/** Why these arguments, which do not start with a command, are not taken for a program to run. */
export function objectionToRunning(program: Command, args: string[]): string | undefined {
  const [word, next] = splitOptions(program, args).rest;
  const forProgram = `to profile a program of that name, write '-- ${word}'`;
  // `queuescope -o trace env NAME=value ./app` means the system's env.
  const isSystemEnv = word === "env" && next !== undefined && !/^(-o|--output)/.test(next);
  if (!commandNames(program).includes(word) || isSystemEnv) return undefined;
  return `options go after the command's name, as in 'queuescope ${word} [options] ...'; ${forProgram}`;
}
