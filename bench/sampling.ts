// The estimates of --sample against full runs, and the report's estimate of its own cost against the measured one.
import type { Report } from "../src/report/report.js";
import {
  type BenchOptions,
  benchProgram,
  cli,
  figureOf,
  inScratchFolder,
  interleave,
  outputOf,
  traced,
} from "./measure.js";

function profile(command: string[], ...flags: string[]): { figure: number; report: Report } {
  return inScratchFolder((folder) => ({
    figure: Number(outputOf(traced(command, ...flags), folder)),
    report: JSON.parse(outputOf([cli, "report", "trace", "--format", "json"], folder)),
  }));
}

function benchEstimates(rounds: number): void {
  const command = [benchProgram("sampled"), "10000"];
  const reports = { full: [] as Report[], sampled: [] as Report[] };
  for (let round = 0; round < rounds; round++) {
    reports.full.push(profile(command, "--sample", "1").report);
    reports.sampled.push(profile(command, "--sample", "20").report);
  }
  for (const { name } of reports.full[0].commands.toSorted((a, b) => a.name.localeCompare(b.name))) {
    const [full, sampled] = [reports.full, reports.sampled].map((runs) =>
      runs.flatMap(({ commands }) => commands.filter((row) => row.name === name)),
    );
    const halfWidths = sampled.map(({ estimate }) => (estimate ? (estimate.highNs - estimate.lowNs) / 2e6 : 0));
    const next = (figures: number[]) => (): number => Number(figures.shift());
    const ms = interleave(`Milliseconds of device time in the kernel "${name}"`, rounds, {
      "every launch timed": next(full.map(({ totalNs }) => totalNs / 1e6)),
      "--sample 20": next(sampled.map(({ totalNs, estimate }) => (estimate?.totalNs ?? totalNs) / 1e6)),
      "half its interval": next(halfWidths),
    });
    console.log(
      `  the estimate is ${(ms["--sample 20"] / ms["every launch timed"]).toFixed(3)} times the full run's total`,
    );
  }
}

function benchOverhead(rounds: number): void {
  const programs = {
    "calls, in ns each": { command: [benchProgram("calls"), "1", "2000000"], perUnit: 1 / 2_100_000 },
    "tiny launches, in µs each": { command: [benchProgram("launches"), "plain", "300"], perUnit: 1 / 31_000 / 1000 },
  };
  for (const [title, { command, perUnit }] of Object.entries(programs)) {
    for (const flags of [[], ["--args"]]) {
      let estimated = 0;
      interleave(`The overhead of ${title}${flags.map((flag) => `, with ${flag}`)}`, rounds, {
        measured() {
          const { figure, report } = profile(command, ...flags);
          estimated = report.overhead.totalNs * perUnit;
          return figure - figureOf(command);
        },
        "the report's estimate": () => estimated,
      });
    }
  }
}

export function benchSampling({ rounds }: BenchOptions): void {
  benchEstimates(rounds);
  benchOverhead(rounds);
}
