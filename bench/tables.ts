import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  type BenchOptions,
  benchProgram,
  inScratchFolder,
  interleave,
  outputOf,
  target,
  traced,
  usageOf,
} from "./measure.js";

const library = new URL("../dist/index.js", import.meta.url).href;

function loopUsage(items: string, folder: string) {
  const script = `import { openTrace } from "${library}";
    for (const item of openTrace("trace").${items}()) if (item.durationNs < 0) throw new Error("a negative length");
    console.log(process.uptime(), process.resourceUsage().maxRSS);`;
  const printed = outputOf([process.execPath, "--input-type=module", "--eval", script], folder);
  const [seconds, kibibytes] = printed.split(" ").map(Number);
  return { seconds, megabytes: (kibibytes * 1024) / 1e6 };
}

/** Prints the seconds that each way of reading takes, and returns each one's peak megabytes. */
function readAllWays(title: string, program: string[], table: string, rounds: number): Record<string, number> {
  const query = `select function, sum(duration_ns) from ${table} group by all`;
  return inScratchFolder((folder) => {
    outputOf(traced(program), folder);
    const ways = {
      "a loop of the library": () => loopUsage(table, folder),
      "a sum by function in sql": () => usageOf(["sql", "trace", query], folder),
      "the Parquet export": () => usageOf(["export", "trace", "--format", "parquet", "-o", "tables"], folder),
    };
    const peaks: Record<string, number> = {};
    const variants = Object.entries(ways).map(([way, read]) => {
      const measure = () => {
        rmSync(join(folder, "tables"), { recursive: true, force: true });
        const { seconds, megabytes } = read();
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
