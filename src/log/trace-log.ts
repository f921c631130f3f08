// The log of a saved trace.

import { statSync } from "node:fs";
import { loadProcess } from "../model/process.js";
import type { TracedProcess } from "../model/run/trace.js";
import { openTrace } from "../model/run/trace.js";
import type { Omissions } from "../read/caveats.js";
import { Reading } from "../read/read.js";
import { Agenda } from "./agenda.js";
import type { ModelLoader } from "./command-lines.js";
import type { LogEntry } from "./entries.js";
import { type LogChoice, LogFilter } from "./filter.js";
import { ProcessLog } from "./process-log.js";

export interface LogOutput {
  print(entry: LogEntry): void;
  /** Comes before anything that takes long. */
  flush(): void;
  /** No one reads the lines any more. */
  readonly isClosed: boolean;
}

/** A filter may find its few lines early in a long trace. */
const FLUSH_EVERY_MS = 100;

const LARGE_BYTES = 64 << 20;
const FIRST_PART_BYTES = 16 << 20;

/** Runs all that is due. False if the output has closed. */
export function work(agenda: Agenda, output: LogOutput): boolean {
  let flushedMs = Date.now();
  for (let tasks = 1; !output.isClosed && agenda.runNext(); tasks++) {
    if (tasks % 64 || Date.now() - flushedMs < FLUSH_EVERY_MS) continue;
    output.flush();
    flushedMs = Date.now();
  }
  output.flush();
  return !output.isClosed;
}

/** Null if the output closed first. */
export function printLog(folders: string[], choice: LogChoice, output: LogOutput): Omissions | null {
  const reading = new Reading(openTrace(folders), choice);
  const log = { agenda: new Agenda(), filter: new LogFilter(choice), print: (entry: LogEntry) => output.print(entry) };
  // Device times need the whole process, so it is read once more, but not before a command is to be shown.
  const load = (traced: TracedProcess) => {
    output.flush();
    return reading.load(traced).process;
  };
  const loaderOf = (traced: TracedProcess): ModelLoader => {
    const firstPart = () => loadProcess(traced, [], { mostBytes: FIRST_PART_BYTES });
    return { whole: () => load(traced), firstPart: statSync(traced.path).size > LARGE_BYTES ? firstPart : undefined };
  };
  for (const traced of reading.processes)
    log.agenda.addReading(traced.originNs, () => new ProcessLog(log, traced, loaderOf(traced)).refresh(traced, false));
  log.agenda.holdAt((choice.toNs ?? Number.POSITIVE_INFINITY) + 1);
  if (!work(log.agenda, output)) return null;
  return reading.loadRest().omissions();
}
