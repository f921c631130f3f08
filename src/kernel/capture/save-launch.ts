// Makes a launch's folder from what the capture library left in the folder of the run.

import { closeSync, existsSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "../../capture/system-error.js";
import type { CommandRow } from "../../report/commands/rows.js";
import type { Report } from "../../report/report.js";
import { summarize } from "../../report/summarize.js";
import { counted } from "../../text/units.js";
import { launchFormat, type Manifest, manifestName, type RunShare } from "../launch.js";
import { Fields } from "./fields.js";
import { noRoom, Refusal, requireAccepted } from "./refusals.js";
import { saveMemories } from "./save-memories.js";
import { savePrivate, saveProgram } from "./save-program.js";

export interface Wanted {
  kernel: string;
  number: number;
  maxBytes: number;
}

const listedKernels = 30;
const launchesIn = (rows: CommandRow[]) => rows.reduce((total, { count }) => total + count, 0);

function whyNotReached({ kernel, number }: Wanted, { commands, commandBuffers, processes }: Report): string {
  const kernels = commands.filter(({ kind }) => kind === "kernel");
  const own = kernels.filter(({ name }) => name === kernel);
  const inBuffers = commandBuffers.length > 0 ? ". Launches in command buffers cannot be captured" : "";
  if (own.some(({ api }) => api !== "opencl")) return `${kernel} is a Level Zero kernel, which cannot be captured`;
  if (own.length > 0) {
    const where = processes.length > 1 ? ", and --launch counts within one process" : "";
    return `there was no launch ${number} of ${kernel}: it ran ${counted(launchesIn(own), "time")}${where}${inBuffers}`;
  }
  const names = [...new Set(kernels.map(({ name }) => name))];
  const lines = names
    .slice(0, listedKernels)
    .map(
      (name) =>
        `\n  ${name} (${counted(launchesIn(kernels.filter((row) => row.name === name)), "launch", "launches")})`,
    );
  if (names.length > listedKernels) lines.push(`\n  and ${names.length - listedKernels} more`);
  return `no kernel named ${kernel} ran${inBuffers}. ${names.length > 0 ? `These did:${lines.join("")}` : "Nor did any other"}`;
}

function runShare({ commands, wallNs, processes }: Report, { kernel, global, local }: Manifest): RunShare | null {
  const sizes = JSON.stringify([global, local]);
  const rows = commands.filter(
    ({ name, workSize }) => name === kernel && JSON.stringify([workSize?.global, workSize?.local]) === sizes,
  );
  const kernelNs = rows.reduce((total, { meanNs, count }) => total + (meanNs ?? Number.NaN) * count, 0);
  const isWhole = kernelNs > 0 && processes.every(({ timelineStopsNs }) => timelineStopsNs === null);
  return isWhole ? { launches: launchesIn(rows), kernelNs: Math.round(kernelNs), runNs: wallNs } : null;
}

function save(folder: string, wanted: Wanted, fields: Fields, data: number, report: Report) {
  const mark = Buffer.alloc(1);
  readSync(data, mark, 0, 1, 0);
  if (!mark[0]) throw new Refusal("it failed, or the program ended before it had finished");
  const sizes = (name: string) => fields.numbers(name)?.slice(0, Number(fields.text("dimensions"))) ?? null;
  const manifest: Manifest = {
    ...{ format: launchFormat, kernel: wanted.kernel, number: wanted.number },
    device: { platform: fields.text("platform")?.trim() ?? "", name: fields.text("device")?.trim() ?? "" },
    ...{ global: sizes("globalSize") ?? [], local: sizes("localSize"), offset: sizes("globalOffset") },
    program: saveProgram(folder, fields),
    ...saveMemories(folder, fields, data),
    run: null,
  };
  manifest.run = runShare(report, manifest);
  savePrivate(folder, manifestName, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Returns remarks for the user. If it throws, the caller must empty the folder. */
export function saveLaunch(folder: string, runFolder: string, wanted: Wanted): string[] {
  const [fieldsFile, dataFile] = ["fields", "data"].map((ending) => join(runFolder, `launch.${ending}`));
  const report = summarize([runFolder], { splitByWorkSize: true });
  if (!existsSync(dataFile)) throw new Error(whyNotReached(wanted, report));
  if (!existsSync(fieldsFile)) throw new Refusal(`the program ended during it, or ${noRoom}`);
  const fields = Fields.parse(readFileSync(fieldsFile));
  requireAccepted(fields, wanted.maxBytes);
  const data = openSync(dataFile, "r");
  try {
    save(folder, wanted, fields, data, report);
  } catch (error) {
    throw ["ENOSPC", "EDQUOT", "EFBIG"].includes(errorCode(error) ?? "") ? new Refusal(noRoom) : error;
  } finally {
    closeSync(data);
  }
  const asBinary = "an #include names its file by a macro, so the device's binary is saved in place of the source";
  return fields.bytes("deviceBinary") ? [asBinary] : [];
}
