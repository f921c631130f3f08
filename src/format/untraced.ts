// The files in which the capture on Windows names programs that it could not trace, one a line.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";

const MOST_BYTES = 65536;

function linesOf(path: string): string[] {
  try {
    const stats = statSync(path);
    const lines = stats.isFile() && stats.size <= MOST_BYTES ? readFileSync(path, "utf8").match(/.+/g) : null;
    if (lines) return lines;
  } catch {
    // The file's being there still tells of one program.
  }
  return ["unnamed"];
}

export interface Untraced {
  /** Each is a program's name and, in brackets, what kept it from being traced. */
  programs: string[];
  /** Each names a DLL that may have made calls before the capture was loaded, and its program. */
  earlyLibraries: string[];
}

export function findUntraced(places: string[]): Untraced {
  const folders = new Set(places.filter((place) => statSync(place).isDirectory()).map((place) => realpathSync(place)));
  const found: Untraced = { programs: [], earlyLibraries: [] };
  for (const folder of folders) {
    for (const name of readdirSync(folder).filter((name) => name.endsWith(".untraced")))
      found[name.endsWith(".early.untraced") ? "earlyLibraries" : "programs"].push(...linesOf(join(folder, name)));
  }
  return found;
}
