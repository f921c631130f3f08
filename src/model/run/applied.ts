// What --apply did in the processes of a trace.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type AppliedEntry, decodeApplied } from "../../format/applied.js";

export { type AppliedEntry, encodePlan, type LaunchMatch } from "../../format/applied.js";

/** Reads the counts beside these trace files. Each folder is listed once, and each file is read once. */
export function readApplied(tracePaths: string[]): { entries: AppliedEntry[]; damaged: number } {
  const processOf = (name: string) => name.replace(/-\d+\.\w+$/, "");
  const wanted = new Set(tracePaths.map((path) => join(dirname(path), processOf(basename(path)))));
  const files = [...new Set(tracePaths.map(dirname))].flatMap((folder) =>
    readdirSync(folder).flatMap((name) =>
      name.endsWith(".applied") && wanted.has(join(folder, processOf(name))) ? join(folder, name) : [],
    ),
  );
  let damaged = 0;
  const entries = files.flatMap((file) => {
    try {
      return decodeApplied(readFileSync(file));
    } catch {
      damaged++;
      return [];
    }
  });
  return { entries, damaged };
}
