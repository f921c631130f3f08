// The tables of the Parquet export and of `sql`. Columns may be added, but never renamed or removed.

import type { Omissions } from "../../read/caveats.js";
import { noteOf, warnOfShortSums } from "../../read/caveats.js";
import { isWindow } from "../../read/selection.js";
import { calls, callTotals, functions } from "./calls.js";
import type { Cell, ColumnType, ProcessTable, TableScope } from "./columns.js";
import { commands, commandTotals, estimates, stamps, waits } from "./commands.js";
import { devices, memory, processes, queues, ranges, stacks } from "./lookups.js";
import { buffers, kernels, programs } from "./objects.js";

export const processTables: Record<string, ProcessTable> = {
  ...{ calls, commands, stamps, waits, call_totals: callTotals, command_totals: commandTotals },
  ...{ processes, devices, queues, functions, stacks, ranges, memory, estimates, kernels, programs, buffers },
};

interface TraceTable {
  about: string;
  columns: Record<string, { type: ColumnType }>;
  rows(omissions: Omissions): Cell[][];
}

/** These are about the whole trace. */
export const traceTables: Record<string, TraceTable> = {
  losses: {
    about: "whatever is missing from the other tables",
    columns: { reason: { type: "text" }, count: { type: "int64" }, message: { type: "text" } },
    rows: ({ losses }) =>
      losses.map(({ reason, count, message }) => [reason, count < 2 ** 63 ? BigInt(count) : null, message]),
  },
  notes: {
    about: "what changes how to read them",
    columns: { id: { type: "text" }, message: { type: "text" }, severity: { type: "text" } },
    rows: ({ notes }) => notes.map(({ id, message, severity }) => [id, message, severity]),
  },
};

export function omissionsOf({ events, window }: TableScope): Omissions {
  const { losses, notes } = warnOfShortSums(
    events.omissions({ calls: "the table call_totals", commands: "the table command_totals" }),
    "sums of commands.duration_ns",
    "The table estimates has each kernel's whole time, with its interval.",
  );
  if (!isWindow(window)) return { losses, notes };
  const message =
    "The tables functions, call_totals, command_totals, estimates and losses cover the whole run, not the time window.";
  return { losses, notes: [...notes, noteOf("time-window", message)] };
}
