// The questions that the index cannot answer.

import type { LogEntry } from "../../log/entries.js";
import { printLog } from "../../log/trace-log.js";
import type { ProcessChoice, Trace } from "../../model/run/trace.js";
import { chooseProcesses } from "../../model/run/trace.js";
import { labelled } from "../../output/log.js";
import { summarizeTrace } from "../../report/summarize.js";
import { plainText } from "../../text/plain-text.js";
import type { TraceQueries } from "../engine/queries.js";
import { overviewOf } from "./overview.js";

export interface TraceSource {
  folders: string[];
  trace: Trace;
  choice: ProcessChoice;
}

export const traceQueries = ({ folders, trace, choice }: TraceSource): TraceQueries => ({
  overview: ({ fromNs, toNs }) =>
    overviewOf(summarizeTrace(trace, { ...choice, fromNs: Number(fromNs), toNs: Number(toNs) })),
  launchArguments({ process, tid, enqueueNs, startNs }) {
    const { pid } = chooseProcesses(trace, choice)[process];
    const commands = new Set<string>();
    let found: string[] | undefined;
    const print = (entry: LogEntry): void => {
      if (entry.type === "call" && entry.timeNs === enqueueNs)
        for (const command of entry.commands) commands.add(command);
      // One call may submit many launches.
      if (entry.type !== "command" || !commands.has(entry.command) || (commands.size > 1 && entry.timeNs !== startNs))
        return;
      found ??= labelled(entry.kernelArguments ?? {}).map(plainText);
    };
    printLog(
      folders,
      { pid, threads: [tid], fromNs: enqueueNs },
      {
        print,
        flush() {},
        get isClosed() {
          return found !== undefined;
        },
      },
    );
    return found ?? [];
  },
});
