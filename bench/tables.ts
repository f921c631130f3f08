import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  type BenchOptions,
  benchProgram,
  cli,
  inScratchFolder,
  interleave,
  outputOf,
  target,
  traced,
  usageOf,
} from "./measure.js";

const library = new URL("../dist/index.js", import.meta.url).href;

const loopOver = (items: string, field: string) => [
  "--input-type=module",
  "--eval",
  `import { openTrace } from "${library}"; let ns = 0; for (const item of openTrace("trace").${items}()) ns += item.${field};`,
];

/** Prints the seconds that each way of reading takes, and returns each one's peak megabytes. */
function readAllWays(title: string, program: string[], table: string, rounds: number): Record<string, number> {
  const ways = {
    "a loop of the library": loopOver(table, "durationNs"),
    "sql, summing by function": [cli, "sql", "trace", `select function, sum(duration_ns) from ${table} group by all`],
    "the Parquet export": [cli, "export", "trace", "--format", "parquet", "-o", "tables"],
  };
  return inScratchFolder((folder) => {
    outputOf(traced(program), folder);
    const peaks: Record<string, number> = {};
    const variants = Object.entries(ways).map(([way, args]) => {
      const measure = () => {
        rmSync(join(folder, "tables"), { recursive: true, force: true });
        const { seconds, megabytes } = usageOf(args, folder);
        peaks[way] = Math.max(peaks[way] ?? 0, megabytes);
        return seconds;
      };
      return [way, measure];
    });
    interleave(`Seconds to read ${title}`, rounds, Object.fromEntries(variants));
    return peaks;
  });
}

export function benchTables({ rounds }: BenchOptions): void {
  const calls = readAllWays("10 million calls", [benchProgram("calls"), "1", "10000000"], "calls", Math.min(rounds, 3));
  for (const [way, megabytes] of Object.entries(calls)) target(`peak megabytes of ${way}`, megabytes, 400);
  const launches = [benchProgram("launches"), "plain", "10000"];
  const commands = readAllWays("a million commands", launches, "commands", Math.min(rounds, 3));
  for (const [way, megabytes] of Object.entries(commands)) target(`peak megabytes of ${way}`, megabytes, 700);
}
