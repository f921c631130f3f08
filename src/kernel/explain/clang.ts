// Runs clang, which is optional: without it a kernel is timed but not counted.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { delimiter } from "node:path";

/** The source cannot be read or counted, for the reason in the message. All that needs no counts goes on. */
export class CannotCount extends Error {}

/** Plain `clang` if it is on the path, else the newest `clang-N`. */
export function findClang(): string {
  const names = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => {
    try {
      return readdirSync(folder).filter((name) => /^clang(-\d+)?$/.test(name));
    } catch {
      return [];
    }
  });
  const version = (name: string): number => Number(name.split("-")[1] ?? 1000);
  const [newest] = names.sort((a, b) => version(b) - version(a));
  if (!newest) throw new CannotCount("clang is not installed; 'sudo apt-get install clang' installs it");
  return newest;
}

/** Text goes in and out as Latin-1, so that a string's indexes are clang's byte offsets. */
export function runClang(clang: string, args: string[], cwd: string, input: string): string {
  const { status, stdout, stderr, error } = spawnSync(clang, ["-x", "cl", "-target", "spir64", "-w", ...args], {
    ...{ cwd, input: Buffer.from(input, "latin1") },
    ...{ maxBuffer: 500e6, timeout: 120_000 },
  });
  if (status === 0) return stdout.toString("latin1");
  const said = String(stderr ?? "").trim();
  const reason = /^.*\berror: .*/m.exec(said)?.[0] ?? error?.message ?? said.split("\n")[0];
  throw new CannotCount(`${clang} cannot read the source: ${reason}`);
}

export const fromLatin1 = (text: string): string => Buffer.from(text, "latin1").toString();
