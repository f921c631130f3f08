// Oclgrind interprets a kernel's unoptimised instructions, and so is an independent witness of its counts.
import { execFileSync } from "node:child_process";
import { type Figures, ITEMS } from "./counted-cases.js";
import { oclgrind } from "./runtimes.js";

const operations: [RegExp, Figures][] = [
  [/^f(add|sub|mul|div)$/, { float: 1 }],
  [/^call (llvm\.fmuladd\.f32|_Z3fmafff)/, { float: 2 }],
  [/^(add|sub|mul|[su](div|rem)|and|or|xor|shl|[al]shr)$/, { integer: 1 }],
  [/^call _Z\d+atomic_/, { atomic: 1, globalLoad: 4, globalStore: 4 }],
  [/^call _Z\d+barrier/, { barrier: 1 }],
  [/^call _Z\d+read_image/, { imageRead: 1 }],
  [/^call _Z\d+write_image/, { imageWrite: 1 }],
  [/^call _Z\d+vstore_half/, { globalStore: 2 }],
];

function figuresOf(instruction: string, count: number): Figures {
  const [, direction, space, bytes] = /^(load|store) (global|constant|local) \((\d+)/.exec(instruction) ?? [];
  if (bytes) return { [space + (direction === "load" ? "Load" : "Store")]: Number(bytes) / count };
  const [, move, lanes] = /^call _Z\d+v(load|store)(\d+)/.exec(instruction) ?? [];
  if (lanes) return { [move === "load" ? "globalLoad" : "globalStore"]: 4 * Number(lanes) };
  return operations.find(([pattern]) => pattern.test(instruction))?.[1] ?? {};
}

const dist = new URL("../../dist/kernel/", import.meta.url);
const script = `import { Device } from "${dist}child/device.js";
  import { Runner } from "${dist}child/runner.js";
  import { readLaunch } from "${dist}read-launch.js";
  const launch = readLaunch(process.argv[1]);
  new Runner(new Device(null)).run(launch, { options: launch.program.units[0].options + " -cl-opt-disable" }, {});`;

/** Of the untouched kernel, for one work-item. */
export function oclgrindFigures(folder: string): Figures {
  const env = { ...process.env, ...oclgrind.env, OCLGRIND_INST_COUNTS: "1", OCLGRIND_NUM_THREADS: "1", LC_ALL: "C" };
  const output = String(
    execFileSync(process.execPath, ["--input-type=module", "-e", script, folder], {
      env,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    }),
  );
  const totals: Figures = {};
  for (const [, count, instruction] of output.matchAll(/^ *(\d+) - (.*)$/gm)) {
    for (const [name, amount] of Object.entries(figuresOf(instruction, Number(count)))) {
      totals[name] = (totals[name] ?? 0) + Math.round(amount * Number(count)) / ITEMS;
    }
  }
  return totals;
}
