// A comparison's shape, which is also the published JSON.

import type { CommandKind, Direction } from "../model/terms.js";
import type { Breakdown } from "../report/breakdown/rows.js";
import type { Finding } from "../report/findings/rows.js";

/** A comparison. Fields may be added; none is renamed or removed while `version` is 1. */
export interface Diff {
  version: 1;
  before: DiffSide;
  after: DiffSide;
  /** The parts of the report's `breakdown`, largest change first. Empty unless every run has one. */
  breakdown: PartChange[];
  /** The findings that most runs of one side have, and no run of the other. */
  findings: FindingChange[];
  /** Wall time, then device time if commands were recorded, then the others with the largest change first. */
  rows: DiffRow[];
  /** Whatever limits the comparison, including both sides' losses, whose `id` is their `reason`. */
  warnings: DiffWarning[];
  /** Null unless a limit was set. */
  gate: Gate | null;
}

export interface DiffSide {
  /** The folders as given. From `compare`, the traced programs' names or, with --include-private, the command. */
  label: string;
  runs: number;
}

/** A part of the wall time, as the mean over each side's runs. */
export interface PartChange {
  /** Its field in the report's `breakdown`. */
  part: keyof Breakdown;
  beforeNs: number;
  afterNs: number;
}

export interface FindingChange extends Pick<Finding, "id" | "message" | "costNs" | "gain"> {
  change: "new" | "gone";
}

export type RowKind = "wall" | "device" | Exclude<CommandKind, "sync"> | "function";

export type Verdict = "faster" | "slower" | "no-clear-change" | "new" | "gone" | "unknown";

export type Doubt =
  "cut-short" | "busy-host" | "different-setup" | "doubtful-times" | "lost-records" | "untimed" | "not-in-every-run";

export interface DiffRow {
  kind: RowKind;
  /** As in the report, like `displayName` and `direction`. */
  name: string;
  displayName: string;
  direction: Direction | null;
  /** Null on a side that has no such row. */
  before: Amount | null;
  after: Amount | null;
  /** After over before; null where the two do not measure the same thing. */
  ratio: number | null;
  /** The low and high end of `ratio`. The intervals of all rows hold together with at least 95% confidence. */
  interval: [low: number, high: number] | null;
  /** It is `unknown` if the noise is not known, or the row has a `doubt` or is `immaterial`. */
  verdict: Verdict;
  /** Only where a clear change means nothing: it is too small a part of the run, or a wait moved between functions. */
  immaterial?: "too-small" | "moved-wait";
  /** Why the figures cannot be taken as they stand. */
  doubt: Doubt | null;
  /** Whether this row fails the gate. */
  fails: boolean;
}

/** A row's figures for one typical run. */
export interface Amount {
  /** The mean number of calls or commands. */
  count: number;
  /** The geometric mean with outliers capped, or the plain mean if a run has none. Null when nothing was timed. */
  totalNs: number | null;
  /** Only where the time is an estimate, under --sample. */
  isEstimate?: true;
}

export interface Gate {
  limitPercent: number;
  /** `single-run`: a side has one run, so the ratios were taken at face value. */
  basis: "repeated-runs" | "single-run";
  /** `undecided`: no row fails, but not even the wall times can be compared. */
  outcome: "passed" | "failed" | "undecided";
}

/** Something that limits the comparison. */
export interface DiffWarning {
  /** A stable id. */
  id: string;
  /** One sentence for people. */
  message: string;
}
