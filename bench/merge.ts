import { mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "../src/report/report.js";
import {
  type BenchOptions,
  benchProgram,
  cli,
  inScratchFolder,
  interleave,
  outputOf,
  target,
  usageOf,
} from "./measure.js";

const RANKS = 1000;
const FEWER_RANKS = 100;
const OPEN_FILES = 32;

/** The script's arguments are queuescope and the command. Each rank makes 2,000 launches. */
const job = `eval "$("$0" env -o many)"; for rank in $(seq 0 ${RANKS - 1}); do PMI_RANK=$rank "$@"; done`;

function merge(folder: string, places: string[], ranks: number) {
  const usage = usageOf(["report", ...places, "--format", "json"], folder, ["prlimit", `--nofile=${OPEN_FILES}`]);
  const report: Report = JSON.parse(usage.stdout);
  if (report.ranks?.rows.length !== ranks || report.commands[0].timed !== ranks * 2000 || report.losses.length > 0) {
    throw new Error(`the merged report of ${ranks} ranks is incomplete`);
  }
  return usage;
}

export function benchMerge({ rounds }: BenchOptions): void {
  inScratchFolder((folder) => {
    outputOf(["sh", "-ec", job, cli, benchProgram("launches"), "plain", "10"], folder);
    const files = readdirSync(join(folder, "many")).filter((name) => name.endsWith(".qst"));
    const bytes = files.reduce((sum, name) => sum + statSync(join(folder, "many", name)).size, 0);
    mkdirSync(join(folder, "few"));
    for (const name of files.slice(0, FEWER_RANKS)) renameSync(join(folder, "many", name), join(folder, "few", name));

    let peakMegabytes = 0;
    const secondsFor = (places: string[], ranks: number) => (): number => {
      const { seconds, megabytes } = merge(folder, places, ranks);
      peakMegabytes = Math.max(peakMegabytes, megabytes);
      return seconds;
    };
    const title = `Seconds to merge traces (${Math.round(bytes / 1e6)} MB in all), with ${OPEN_FILES} descriptors allowed`;
    const [few, many] = Object.values(
      interleave(title, rounds, {
        [`${FEWER_RANKS} processes`]: secondsFor(["few"], FEWER_RANKS),
        [`${RANKS} processes`]: secondsFor(["few", "many"], RANKS),
      }),
    );
    target("time for ten times as many", many / few, 12);
    target("peak megabytes", peakMegabytes, 1000);
  });
}
