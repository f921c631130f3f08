import { type FoundRun, findRuns } from "../model/run/run-folders.js";
import { TraceError } from "../model/vocabulary.js";
import type { PartChoice } from "../read/selection.js";
import { summarize } from "../report/summarize.js";
import type { RunSet } from "./diff-runs.js";
import { type RunSample, sampleRun } from "./run-sample.js";
import type { DiffWarning } from "./shape.js";

function readRun({ folders }: FoundRun, part: PartChoice): RunSample {
  const report = summarize(folders, part);
  if (report.processes.length > 0) return sampleRun(report);
  const why = report.losses.map(({ message }) => ` ${message}`).join("");
  throw new TraceError(`${folders[0]} holds no OpenCL or Level Zero call to compare.${why}`);
}

const overlap = ({ span: a }: FoundRun, { span: b }: FoundRun) => a && b && a.fromNs < b.toNs && b.fromNs < a.toNs;

function layoutWarnings(label: string, runs: FoundRun[]): DiffWarning[] {
  const warnings: DiffWarning[] = [];
  const job = runs.find(({ folders }) => folders.length > 1);
  if (job) {
    const message = `In ${label}, ${job.folders.length} folders hold different ranks of one job, and count as one run.`;
    warnings.push({ id: "one-job", message });
  }
  if (runs.some((run, index) => runs.slice(0, index).some((other) => overlap(run, other)))) {
    const message =
      `In ${label}, folders that were recorded at the same time count as repeated runs. They may have slowed each ` +
      "other; if they are parts of one job, move their files into one folder.";
    warnings.push({ id: "simultaneous-runs", message });
  }
  return warnings;
}

/** Reads one side of a comparison. Each place is a run's folder or a folder of them. */
export function readRuns(places: string[], part: PartChoice = {}): RunSet {
  const label = places.length > 3 ? `${places[0]} and ${places.length - 1} more` : places.join(", ");
  const runs = findRuns(places);
  return { label, runs: runs.map((run) => readRun(run, part)), warnings: layoutWarnings(label, runs) };
}
