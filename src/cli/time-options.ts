import { type Command, InvalidArgumentError } from "commander";
import type { PartChoice, TimeWindow } from "../read/selection.js";

const unitsNs: Record<string, number | undefined> = {
  ...{ ns: 1, us: 1e3, µs: 1e3, μs: 1e3, ms: 1e6 },
  ...{ "": 1e9, s: 1e9, sec: 1e9, m: 60e9, min: 60e9, h: 3600e9 },
};

/** A bare number counts seconds. */
export function parseTimeNs(text: string): number {
  const [, amount, unit] = /^\s*((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(\p{L}*)\s*$/iu.exec(text) ?? [];
  const ns = Math.round(Number(amount) * (unitsNs[unit?.toLowerCase()] ?? Number.NaN));
  if (!Number.isSafeInteger(ns)) throw new InvalidArgumentError("Write a time such as 1.5s, 200ms, 40us or 2min.");
  return ns;
}

export interface WindowFlags {
  from?: number;
  to?: number;
}

export const addWindowOptions = (command: Command, early = "ended") =>
  command
    .option(
      "--from <time>",
      `leave out what ${early} before this time from the trace's start, such as 1.5s`,
      parseTimeNs,
    )
    .option("--to <time>", "leave out what began after this time", parseTimeNs)
    .hook("preAction", () => {
      const { from = 0, to = Number.POSITIVE_INFINITY } = command.opts<WindowFlags>();
      if (from > to) command.error("--from is later than --to");
    });

export const windowOf = ({ from, to }: WindowFlags): TimeWindow => ({ fromNs: from, toNs: to });

export interface PartFlags extends WindowFlags {
  range?: string;
  steady?: boolean;
}

/** For the commands that sum a run up. */
export const addPartOptions = (command: Command) =>
  addWindowOptions(
    command
      .option("--steady", "only the main loop, without start-up and shutdown")
      .option("--range <name>", "only the work of the ranges with this name or path; * is any text"),
    "began",
  );

export const partOf = (flags: PartFlags): PartChoice => ({
  ...windowOf(flags),
  range: flags.range,
  steady: flags.steady,
});
