// The lines of a table of commands: kernels of one name share a line, with their variants below it.

import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { counted } from "../../text/units.js";
import type { CommandLine, Detail } from "../section.js";
import type { CommandRow } from "./rows.js";

const MOST_VARIANTS = 3;

const wholeOf = (row: CommandRow): number => wholeNs(row, row.totalNs);

/** Largest total first. A row without variants is a group of its own. */
export const groupVariants = (rows: CommandRow[]): CommandRow[][] =>
  largestFirst(
    groupBy(rows, (row) => (row.variant === null ? row : row.name)),
    (group) => sum(group, wholeOf),
  );

/** Percentiles do not add up, and the ends of intervals add up to a wider one than needed. */
function totalOf(rows: CommandRow[]): CommandRow {
  const add = (field: "count" | "timed" | "failed" | "unfinished" | "doubtful" | "totalNs") =>
    sum(rows, (row) => row[field]);
  const bound = (field: "totalNs" | "lowNs" | "highNs") => sum(rows, (row) => row.estimate?.[field] ?? row.totalNs);
  const [timed, unsampled] = [add("timed"), sum(rows, (row) => row.estimate?.unsampled ?? 0)];
  const estimate = rows.find((row) => row.estimate)?.estimate;
  return {
    ...rows[0],
    ...{ program: null, variant: null, workSize: null, p50Ns: null, p99Ns: null, timed, count: add("count") },
    ...{ failed: add("failed"), unfinished: add("unfinished"), doubtful: add("doubtful"), totalNs: add("totalNs") },
    meanNs: timed > 0 ? bound("totalNs") / (timed + unsampled) : null,
    minNs: timed > 0 ? rows.reduce((least, row) => Math.min(least, row.minNs ?? least), Infinity) : null,
    maxNs: timed > 0 ? rows.reduce((most, row) => Math.max(most, row.maxNs ?? 0), 0) : null,
    estimate: estimate && {
      ...estimate,
      unsampled,
      totalNs: bound("totalNs"),
      lowNs: bound("lowNs"),
      highNs: bound("highNs"),
    },
  };
}

export function linesOf(group: CommandRow[], { all }: Detail): CommandLine[] {
  if (group.length === 1) return group;
  const shown = all || group.length <= MOST_VARIANTS + 1 ? group : group.slice(0, MOST_VARIANTS);
  const rest = group.slice(shown.length);
  return [
    totalOf(group),
    ...shown.map((row) => ({ ...row, indented: row.variant ?? "" })),
    ...(rest.length > 0 ? [{ ...totalOf(rest), indented: counted(rest.length, "more variant") }] : []),
  ];
}
