// Keeps an export from being written over the trace that it is made from.
import { fstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { stdout } from "./terminal.js";

/** The names that recording gives. Other files in a trace's folder, such as earlier exports, may be replaced. */
const traceName = /\.(qst|run|control|claim|owner|done|reported|applied|untraced|samples)$|^programs$/;

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    // Reading or writing will say what is wrong with the path.
    return undefined;
  }
}

const isSame = (a?: Stats, b?: Stats) => a !== undefined && a.dev === b?.dev && a.ino === b.ino;

function filesOf(folder: string): string[] {
  const paths = readdirSync(folder).flatMap((name) => (traceName.test(name) ? join(folder, name) : []));
  const within = (path: string) => (statOf(path)?.isDirectory() ? readdirSync(path) : []);
  return paths.flatMap((path) => [path, ...within(path).map((name) => join(path, name))]);
}

/** `places` are trace folders, or single files of them. Files are compared by identity, so no link gets past. */
export function refuseOwnTrace(output: string, places: string[]): void {
  const target = output === "-" ? fstatSync(stdout) : statOf(output);
  for (const place of places) {
    const found = statOf(place);
    if (!found) continue;
    const folder = found.isDirectory() ? place : dirname(place);
    const files = [...(found.isDirectory() ? [] : [place]), ...filesOf(folder)];
    const joinsTrace = traceName.test(basename(output)) && isSame(statOf(dirname(output)), statOf(folder));
    if (joinsTrace || files.some((file) => isSame(target, statOf(file)))) {
      throw new Error(`cannot write ${output === "-" ? "to stdout" : output}: it is part of the trace ${place}`);
    }
  }
}
