// fuzz-reader FOLDER SCRATCH FIRST_SEED CASES: spoils the folder's files one at a time, then reads and formats them.
// It prints each seed before its case, so that the last line names the one that hung or ran out of memory.
import { deepStrictEqual, ok } from "node:assert";
import { readdirSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Ajv } from "ajv";
import { TraceError } from "../../src/format/trace-error.js";
import { formatReport, reportFormats } from "../../src/output/formats.js";
import type { Report } from "../../src/report/report.js";
import { summarize } from "../../src/report/summarize.js";
import { timelineOf } from "../support/exported-timeline.js";
import { damaged, forged, forgedRun, pick, seededRandom } from "./mutations.js";

const [folder, scratch, firstSeed, cases] = process.argv.slice(2);
const schema = JSON.parse(readFileSync(new URL("../../schema/report.schema.json", import.meta.url), "utf8"));
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

const filesEndingIn = (ending: string) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []));
const traces = filesEndingIn(".qst").map((path) => ({ path, bytes: readFileSync(path), whole: summarize([path]) }));
const runBytes = readFileSync(filesEndingIn(".run")[0]);

let reads = 0;

function readAndFormat(places: string[], splitByWorkSize: boolean): Report | null {
  try {
    const report = summarize(places, { splitByWorkSize });
    for (const format of reportFormats) {
      const output = formatReport(report, format, { all: true, stages: true });
      deepStrictEqual(output.match(/^.*(NaN|Infinity|undefined).*|[^\P{Cc}\r\n]/mu)?.[0], undefined);
      if (format === "json") ok(validate(JSON.parse(output)), JSON.stringify(validate.errors));
    }
    // It takes several times as long as the rest, so only some cases have it.
    if (reads++ % 16 === 0) timelineOf(places);
    return report;
  } catch (error) {
    if (error instanceof TraceError && !error.message.includes("\n")) return null;
    throw error;
  }
}

/** Losing one clock sample of the three changes host times a little, and so perhaps the order of rows. */
function hasSameTables(report: Report, whole: Report) {
  const counts = ({ functions }: Report) =>
    functions.map((row) => [row.name, row.backend, row.calls, row.errors]).sort();
  const deviceTimes = ({ commands }: Report) =>
    commands.map((row) => ({ ...row, stages: Object.values(row.stages).filter(({ derived }) => !derived) }));
  const [apiNs, wholeApiNs] = [report, whole].map(({ processes }) => processes[0].apiNs);
  return (
    isDeepStrictEqual([counts(report), deviceTimes(report)], [counts(whole), deviceTimes(whole)]) &&
    Math.abs(apiNs / wholeApiNs - 1) < 0.01
  );
}

const outcomes = { refused: 0, flagged: 0, harmless: 0, forged: 0, unnoticedSeeds: [] as number[] };
const [spoiltTrace, spoiltRun] = ["spoilt.qst", "spoilt.run"].map((name) => join(scratch, name));
for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(cases); seed++) {
  writeSync(1, `${seed}\n`);
  const random = seededRandom(seed);
  const { bytes, whole } = pick(random, traces);
  if (random(2)) {
    writeFileSync(spoiltTrace, forged(random, bytes));
    writeFileSync(spoiltRun, random(4) ? runBytes : forgedRun(random, runBytes));
    readAndFormat([scratch, pick(random, traces).path], random(2) === 1);
    outcomes.forged++;
    continue;
  }
  writeFileSync(spoiltTrace, damaged(random, bytes));
  const report = readAndFormat([spoiltTrace], false);
  if (!report) outcomes.refused++;
  else if (!isDeepStrictEqual(report.losses, whole.losses)) outcomes.flagged++;
  else if (hasSameTables(report, whole)) outcomes.harmless++;
  else outcomes.unnoticedSeeds.push(seed);
}
writeSync(1, `${JSON.stringify(outcomes)}\n`);
