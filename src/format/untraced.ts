// The files in which the capture names programs that it could not trace, one a line.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { withoutCopies } from "./folder.js";

const MOST_BYTES = 1 << 19;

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
  const files = places
    .filter((place) => statSync(place).isDirectory())
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.endsWith(".untraced"))
        .map((name) => ({ name, lines: linesOf(join(folder, name)) })),
    );
  // A file's name starts with its host and pid, to which a file manager adds " (1)" or " copy".
  const distinct = withoutCopies(
    files,
    ({ name, lines }) => `${name.split(/ |\.untraced$/)[0]} ${lines[0]}`,
    (file, than) => file.lines.length > than.lines.length,
  );
  const found: Untraced = { programs: [], earlyLibraries: [] };
  for (const { name, lines } of distinct) {
    found[name.endsWith(".early.untraced") ? "earlyLibraries" : "programs"].push(...lines);
  }
  return found;
}
