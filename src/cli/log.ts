import { type Command, InvalidArgumentError, Option } from "commander";
import type { LogEntry } from "../log/entries.js";
import type { Waiting } from "./reading-progress.js";
import { parseWholeNumber } from "./report-options.js";
import { similarCommand } from "./suggest.js";
import { letGoOf, say, stderr, stdin, stdout, write } from "./terminal.js";
import { addWindowOptions, type WindowFlags, windowOf } from "./time-options.js";

interface LogFlags extends WindowFlags {
  format: "text" | "json";
  follow?: boolean;
  function?: string[];
  exclude?: string[];
  thread?: number[];
  pid?: number;
  rank?: number;
  failed?: boolean;
}

const FLUSH_LENGTH = 16384;

class Lines {
  isClosed = false;
  count = 0;
  private text = "";

  constructor(
    private readonly format: (entry: LogEntry) => string,
    private readonly waiting?: Waiting,
  ) {}

  print(entry: LogEntry) {
    this.count++;
    this.text += this.format(entry);
    if (this.text.length >= FLUSH_LENGTH) this.flush();
  }

  flush() {
    if (this.text) this.waiting?.makeWay();
    else this.waiting?.tick();
    this.isClosed ||= !write(stdout, this.text);
    this.text = "";
  }
}

async function chosenFunctions(patterns: string[] | undefined, command: Command) {
  const { functionNames, functionsMatching } = await import("../log/filter.js");
  const matches = patterns?.flatMap((pattern) => {
    const names = functionsMatching(pattern);
    if (names.length > 0) return names;
    const isMeant = (name: string) =>
      similarCommand(pattern.replaceAll("*", ""), [name.toLowerCase(), name.slice(2).toLowerCase()]);
    const meant = functionNames.find(isMeant);
    return command.error(`no traced function matches '${pattern}'${meant ? `; did you mean ${meant}?` : ""}`);
  });
  return matches && new Set(matches);
}

async function log(folders: string[], flags: LogFlags, command: Command) {
  const { format, thread: threads, pid, rank, failed } = flags;
  const only = await chosenFunctions(flags.function, command);
  const excluded = await chosenFunctions(flags.exclude, command);
  const choice = { ...windowOf(flags), only, excluded, threads, pid, rank, failed };
  const { jsonLine, logLine } = await import("../output/log.js");
  const { isatty } = await import("node:tty");
  const hasColour = isatty(stdout) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const waiting = flags.follow ? undefined : new (await import("./reading-progress.js")).Waiting("reading the trace");
  const lines = new Lines(format === "json" ? jsonLine : (entry) => logLine(entry, hasColour), waiting);

  const follow = flags.follow && (await import("../log/follow.js"));
  if (follow) for (const folder of folders) if (!follow.holdsTrace(folder)) say(`waiting for a trace in ${folder}`);
  const omissions = follow
    ? await follow.followLog(folders, choice, lines)
    : await import("../log/trace-log.js")
        .then(({ printLog }) => printLog(folders, choice, lines))
        .finally(() => waiting?.end());
  if (omissions && lines.count === 0) say("there is no line to show");
  for (const loss of omissions?.losses ?? []) {
    if (format === "json") write(stdout, jsonLine({ type: "loss", ...loss }));
    else say(`${loss.reason} (${loss.count}): ${loss.message}`);
  }
  for (const note of omissions?.notes ?? []) {
    if (format === "json") write(stdout, jsonLine({ type: "note", ...note }));
    else say(note.message);
  }
  // A pager may have taken over the terminal by now.
  [stdin, stderr].forEach(letGoOf);
}

/** The option may be repeated, or given a list. */
const listOf =
  <Item>(parse: (word: string) => Item) =>
  (text: string, earlier: Item[] = []) => {
    const words = text.split(/[\s,|]+/).filter(Boolean);
    if (words.length === 0) throw new InvalidArgumentError("It is empty.");
    return [...earlier, ...words.map(parse)];
  };

function parseFormat(word: string) {
  if (/^(nd)?jsonl?$/i.test(word)) return "json";
  if (/^te?xt$/i.test(word)) return "text";
  throw new InvalidArgumentError("Choose from text, json. To follow a run, write --follow.");
}

const examples = `
Examples:
  queuescope run --args -o trace -- ./app             record arguments and outputs too
  queuescope log trace | less -S
  queuescope log trace --failed                       what went wrong, and what never returned
  queuescope log trace --function 'clEnqueue*' --from 2s --to 2.1s
  queuescope log trace --follow --exclude 'get*'      while the program runs`;

export function addLogCommand(program: Command) {
  const command = program
    .command("log")
    .description("print the calls and commands of a trace, in order of time")
    .argument("<dir...>", "trace folders")
    .option("--follow", "print while the program runs, until it ends")
    .addOption(
      new Option("-f, --format <format>", "text, or json for one object a line")
        .argParser(parseFormat)
        .default("text", "text"),
    )
    .optionsGroup("Filters:")
    .option("--function <patterns>", "only these functions and their commands; * and ? are wildcards", listOf(String))
    .option("--exclude <patterns>", "leave out these functions and their commands", listOf(String))
    .option("--failed", "only calls and commands that failed")
    .option("--thread <tids>", "only these threads", listOf(parseWholeNumber))
    .option("--pid <pid>", "only this process", parseWholeNumber)
    .option("--rank <rank>", "only this rank", parseWholeNumber);
  addWindowOptions(command).addHelpText("after", examples).action(log);
}
