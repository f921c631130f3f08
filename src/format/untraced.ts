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

/** Each is a program's name and, in brackets, what kept it from being traced. */
export function findUntraced(places: string[]): string[] {
  const folders = new Set(places.filter((place) => statSync(place).isDirectory()).map((place) => realpathSync(place)));
  return [...folders].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".untraced") ? linesOf(join(folder, name)) : [])),
  );
}
