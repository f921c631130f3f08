import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ProcessChoice } from "../model/run/trace.js";
import type { ResultFormat } from "../sql/results.js";
import { parseWholeNumber, skipFramesOption } from "./report-options.js";
import { onEndingSignal } from "./signals.js";
import { say, stdin, stdout, write } from "./terminal.js";
import { addWindowOptions, type WindowFlags, windowOf } from "./time-options.js";

interface SqlFlags extends WindowFlags, ProcessChoice {
  format: ResultFormat;
  tables?: boolean;
}

const examples = `
Examples:
  queuescope sql --tables
  queuescope sql trace "select name, count(*), sum(duration_ns) from commands group by all"
  queuescope sql trace "from calls order by duration_ns desc limit 5" --format json
  queuescope sql node1 node2 - <query.sql`;

async function inTemporaryFolder(work: (folder: string) => Promise<void>) {
  let folder: string | undefined;
  const remove = () => {
    // DuckDB's threads may still be adding files.
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    stopListening();
  };
  const stopListening = onEndingSignal((signal) => {
    remove();
    process.kill(process.pid, signal);
  });
  try {
    folder = mkdtempSync(join(tmpdir(), "queuescope-sql-"));
    await work(folder);
  } finally {
    remove();
  }
}

async function listTables() {
  const [{ views, sqlTypes }, { wrap }] = await Promise.all([
    import("../sql/views.js"),
    import("../text/plain-text.js"),
  ]);
  const entries = views.map(({ name, about, columns }) => {
    const list = Object.entries(columns).map(([column, { type }]) => `${column}:${sqlTypes[type].toLowerCase()}`);
    return `${name}: ${about}\n${wrap(`  ${list.join(" ")}`, 100, "  ").join("\n")}\n`;
  });
  write(stdout, entries.join("\n"));
}

function splitWords(words: string[], command: Command) {
  const [folders, last] = [words.slice(0, -1), words.at(-1) ?? ""];
  if (folders.length === 0 || (last !== "-" && existsSync(last))) {
    command.error(`name a trace and then a query, as in: sql trace "from commands limit 5"; --tables lists the tables`);
  }
  if (folders.some((word) => /^(select|from|with|show|describe|summarize)$/i.test(word) && !existsSync(word))) {
    command.error("put the query in quotes");
  }
  const text = last === "-" ? readFileSync(stdin, "utf8") : last;
  if (/^[\s;]*$/.test(text)) command.error("the query is empty");
  return { folders, text };
}

async function sql(words: string[], flags: SqlFlags, command: Command) {
  if (flags.tables) return listTables();
  const { folders, text } = splitWords(words, command);
  const [{ TraceEvents }, { omissionsOf }, { loadDuckDb }, { runQuery }, { Waiting }] = await Promise.all([
    import("../read/events.js"),
    import("../output/tables/tables.js"),
    import("../sql/duckdb.js"),
    import("../sql/query.js"),
    import("./reading-progress.js"),
  ]);
  const { format, pid, rank, skipFrames } = flags;
  const scope = { events: new TraceEvents(folders, { pid, rank, skipFrames }), window: windowOf(flags) };
  const duckDb = loadDuckDb();
  const waiting = new Waiting("querying");
  const print = (piece: string) => {
    if (piece) waiting.makeWay();
    return write(stdout, piece);
  };
  const { losses, notes } = await inTemporaryFolder((spillFolder) =>
    runQuery(duckDb, scope, { text, format, spillFolder, print }),
  )
    .then(() => omissionsOf(scope))
    .finally(() => waiting.end());
  for (const { reason, count, message } of losses) say(`${reason} (${count}): ${message}`);
  for (const { message } of notes) say(message);
}

function parseFormat(word: string): ResultFormat {
  const format = word.toLowerCase().replace(/^(txt|table)$/, "text");
  if (format === "text" || format === "csv" || format === "json") return format;
  throw new InvalidArgumentError("Choose from text, csv, json.");
}

export function addSqlCommand(program: Command) {
  const command = program
    .command("sql")
    .description("query a saved trace with DuckDB's SQL")
    .usage("[options] <dir...> <query>")
    .argument("[words...]", "trace folders, then the query, or - to read it from stdin")
    .addOption(new Option("-f, --format <format>", "text, csv, json").argParser(parseFormat).default("text", "text"))
    .option("--tables", "list the tables and their columns");
  addWindowOptions(command)
    .addOption(skipFramesOption())
    .option("--pid <pid>", "only this process", parseWholeNumber)
    .option("--rank <rank>", "only this rank", parseWholeNumber)
    .addHelpText("after", examples)
    .action(sql);
}
