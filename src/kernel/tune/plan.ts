// Turns a tuning file into the plan that the capture library follows, after trying all that can be tried beforehand.
import { basename } from "node:path";
import { encodePlan } from "../../model/run/applied.js";
import { Driver } from "../driver.js";
import { blankLaunch } from "../launch.js";
import { readText } from "../program.js";
import { DriverError } from "../protocol.js";
import { mistakeIn, readTuningFile, type WrittenEntry } from "./tuning-file.js";

/** Builds an edited source, if the entry's device is on this machine. */
async function tryBuild({ kernel, device, global, builtWith, useOptions }: WrittenEntry, path: string) {
  const source = readText(path);
  const driver = new Driver({ name: device, platform: "" });
  try {
    const isHere = await driver.device().then(
      ({ name }) => name === device,
      () => false,
    );
    const variant = { source, sourceFile: path, options: useOptions ?? builtWith };
    if (isHere) await driver.run({ ...blankLaunch(kernel, global), folder: process.cwd() }, variant, { repeats: 0 });
  } catch (error) {
    // The program may build in another folder, or write its headers first.
    if (!(error instanceof DriverError) || !/file not found/.test(error.message)) throw error;
  } finally {
    driver.close();
  }
}

/** @throws an Error with the line and the cause of the first mistake. */
export async function planOf(file: string): Promise<string> {
  const entries = readTuningFile(file);
  for (const entry of entries) {
    if (entry.useSource === undefined) continue;
    await tryBuild(entry, entry.useSource).catch(({ message }) => {
      throw mistakeIn(file, entry.lines.of["use-source"], message);
    });
  }
  return encodePlan(
    basename(file),
    entries.map(({ useLocal, useOptions, useSource, lines, ...match }) => ({
      ...match,
      useLocal: useLocal === undefined ? match.local : useLocal,
      options: useOptions === "" ? " " : (useOptions ?? ""),
      source: useSource ?? "",
      line: lines.first,
    })),
  );
}
