import { breakdownChanges, findingChanges } from "./answers.js";
import { conditionsOf, onBothSides, type Sides } from "./conditions.js";
import { applyGate, changeNs, dismissImmaterial, isTotal } from "./gate.js";
import { judgeRow } from "./judge-row.js";
import type { Measured, RunSample } from "./run-sample.js";
import type { Diff, DiffRow, DiffWarning } from "./shape.js";

export interface RunSet {
  label: string;
  /** One or more. */
  runs: RunSample[];
  /** About how the runs were found. */
  warnings?: DiffWarning[];
}

/** The chance that any row of an unchanged program gets a verdict. The rest of 5% is for noise that is not log-normal. */
const FALSE_ALARM_RISK = 0.045;

/** Divides the risk among the rows (Bonferroni), which holds however they are correlated. */
function riskSharer(rows: Measured[]) {
  const totals = rows.filter(isTotal).length;
  const others = rows.length - totals;
  // The totals are the first answer, and must not grow vague merely because a program has many kernels.
  const weightOfTotal = Math.max(1, others / 10);
  const unit = FALSE_ALARM_RISK / (others + totals * weightOfTotal);
  return (row: Measured) => unit * (isTotal(row) ? weightOfTotal : 1);
}

const place = ({ kind }: DiffRow) => (kind === "wall" ? 0 : kind === "device" ? 1 : 2);

/** Compares two sets of runs, and holds them against a limit if one is given. */
export function diffRuns(sides: Sides<RunSet>, limitPercent?: number): Diff {
  const runs = onBothSides(sides, (side) => side.runs);
  const conditions = conditionsOf(runs);
  const identities = new Map<string, Measured>();
  for (const run of [...runs.before, ...runs.after]) {
    for (const [key, measure] of run.measures) identities.set(key, measure);
  }
  const riskOf = riskSharer([...identities.values()]);
  const judged = [...identities].map(([key, measure]) => judgeRow(key, runs, conditions, riskOf(measure)));
  dismissImmaterial(judged);

  const isSingle = runs.before.length < 2 || runs.after.length < 2;
  const unknownNoise = {
    id: "single-run",
    message:
      "With one run on a side, run-to-run noise is unknown, so nothing is called faster or slower. " +
      "Give several runs a side, or use 'queuescope compare'.",
  };
  const basis = isSingle ? "single-run" : "repeated-runs";
  return {
    version: 1,
    ...onBothSides(sides, (side) => ({ label: side.label, runs: side.runs.length })),
    breakdown: conditions.isCutShort ? [] : breakdownChanges(runs),
    findings: conditions.isCutShort || conditions.isDisturbed ? [] : findingChanges(runs),
    rows: judged
      .map(({ row }) => row)
      .sort((a, b) => place(a) - place(b) || Math.abs(changeNs(b)) - Math.abs(changeNs(a))),
    warnings: [
      ...conditions.warnings,
      ...(sides.before.warnings ?? []),
      ...(sides.after.warnings ?? []),
      ...(isSingle ? [unknownNoise] : []),
    ],
    gate: limitPercent === undefined ? null : applyGate(judged, limitPercent, basis),
  };
}
