// Which changes matter, and which slowdowns fail a build.
import { sum } from "../math/arithmetic.js";
import type { JudgedRow } from "./judge-row.js";
import type { DiffRow, Gate, RowKind } from "./shape.js";

/** No smaller change fails a build, whatever its percentage. */
const LEAST_CHANGE_NS = 50_000;

export const isTotal = ({ kind }: Pick<DiffRow, "kind">) => kind === "wall" || kind === "device";

export const changeNs = ({ before, after }: DiffRow) => (after?.totalNs ?? 0) - (before?.totalNs ?? 0);

/** The margin keeps rounding from putting exactly 5% over a limit of 5%. */
export const isOver = (ratio: number | null, limitPercent: number) => (ratio ?? 0) > 1 + limitPercent / 100 + 1e-12;

/**
 * Tells the rows whose change is too small a part of the run to matter. Commands are held against device time, as
 * start-up is often most of a test's wall time.
 */
function mattersAmong(rows: DiffRow[], basis: Gate["basis"]) {
  const totalNs = (kind: RowKind) => rows.find((row) => row.kind === kind)?.before?.totalNs ?? 0;
  const commands = rows.filter((row) => !isTotal(row) && row.kind !== "function").length;
  // In a single run, small rows and API calls jump about by far more than any useful limit.
  const isSingle = basis === "single-run";
  const commandNs = totalNs("device") * (isSingle ? 0.01 : Math.min(0.001, 0.01 / commands));
  const functionNs = isSingle ? Number.POSITIVE_INFINITY : totalNs("wall") * 0.01;
  return (row: DiffRow) =>
    Math.abs(changeNs(row)) >=
    Math.max(LEAST_CHANGE_NS, isTotal(row) ? 0 : row.kind === "function" ? functionNs : commandNs);
}

/** The changes of waits cancel out if their sum is less than this share of the largest. */
const MOVED_SHARE = 0.25;

/** Takes the verdict from rows whose change is clear but means nothing. */
export function dismissImmaterial(judged: JudgedRow[]): void {
  const matters = mattersAmong(
    judged.map(({ row }) => row),
    "repeated-runs",
  );
  const waitChanges = judged.flatMap(({ row, waits }) => (waits ? changeNs(row) : []));
  const hasWaitMoved = Math.abs(sum(waitChanges)) < Math.max(...waitChanges.map(Math.abs)) * MOVED_SHARE;
  for (const { row, waits } of judged) {
    if (row.verdict !== "faster" && row.verdict !== "slower") continue;
    const immaterial = !matters(row) ? "too-small" : waits && hasWaitMoved ? "moved-wait" : null;
    if (immaterial && !isTotal(row)) Object.assign(row, { verdict: "unknown", immaterial });
  }
}

/**
 * Marks the rows that fail. A row must be clearly slower, and its best estimate over the limit. Asking that its whole
 * interval be over the limit would miss most slowdowns of twice the limit.
 */
export function applyGate(judged: JudgedRow[], limitPercent: number, basis: Gate["basis"]): Gate {
  const rows = judged.map(({ row }) => row);
  const matters = mattersAmong(rows, basis);
  for (const { row, canBeSlower, waits } of judged) {
    const isSlower = canBeSlower && (basis === "single-run" || row.verdict === "slower");
    // A wait grows when the host gets there sooner, and what it waits for has rows of its own.
    row.fails = isSlower && !waits && isOver(row.ratio, limitPercent) && matters(row);
  }
  const isBlind = rows.some(({ kind, doubt }) => kind === "wall" && doubt);
  return {
    limitPercent,
    basis,
    outcome: rows.some(({ fails }) => fails) ? "failed" : isBlind ? "undecided" : "passed",
  };
}
