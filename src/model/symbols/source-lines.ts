// Asks llvm-symbolizer or addr2line for the source lines of many addresses at once.
import { spawnSync } from "node:child_process";
import { posix } from "node:path";

export interface SourceFrame {
  function: string | null;
  file: string | null;
  line: number | null;
}

/** `lines` holds the addresses that have any: an inlined function first, then those that it was inlined into. */
export type LinesAnswer = { lines: Map<number, SourceFrame[]> } | { failure: "no-tool" | "tool-failed" };

// Joined to its option, a path cannot pass for an option or for a file of options.
const tools = [
  {
    name: "llvm-symbolizer",
    args: (path: string) => ["--output-style=GNU", "--addresses", "--inlines", `--obj=${path}`],
  },
  { name: "addr2line", args: (path: string) => ["-a", "-f", "-i", "-C", `--exe=${path}`] },
];

/** Both tools print an address, and then a function and a place on two lines for each of its frames. */
export function parseLines(output: string): Map<number, SourceFrame[]> {
  const lines = new Map<number, SourceFrame[]>();
  for (const [, address, text] of output.matchAll(/^(0x[0-9a-f]+)\n((?:(?!0x).*\n.*\n)*)/gm)) {
    const frames = [...text.matchAll(/(.*)\n(.*)\n/g)].map(([, name, place]) => {
      const [, file, line] = /^(?!\?\?:)(.+):([1-9]\d*)(?: \(discriminator \d+\))?$/.exec(place) ?? [];
      const known = file ? { file: posix.normalize(file), line: Number(line) } : { file: null, line: null };
      return { function: name === "??" || name === "" ? null : name, ...known };
    });
    if (frames.some(({ line }) => line)) lines.set(Number(address), frames);
  }
  return lines;
}

export function sourceLines(path: string, addresses: number[], timeoutMs: number): LinesAnswer {
  // Neither fetching debug files from the network, nor printing in another style.
  const env = { ...process.env, DEBUGINFOD_URLS: "", LLVM_SYMBOLIZER_OPTS: "", LC_ALL: "C" };
  const input = addresses.map((address) => `0x${address.toString(16)}\n`).join("");
  const options = { env, input, timeout: Math.ceil(timeoutMs / tools.length), maxBuffer: 1 << 28 };
  let failure: "no-tool" | "tool-failed" = "no-tool";
  for (const { name, args } of tools) {
    const { error, status, stdout } = spawnSync(name, args(path), { ...options, killSignal: "SIGKILL" });
    if (status === 0 && !error) return { lines: parseLines(stdout.toString()) };
    if ((error as NodeJS.ErrnoException | undefined)?.code !== "ENOENT") failure = "tool-failed";
  }
  return { failure };
}
