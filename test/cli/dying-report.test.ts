// What a user sees when the process that reads a trace dies.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { background } from "../support/background.js";
import { traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope, run } from "../support/run.js";
import { noDrivers, someCalls } from "../support/some-calls.js";

const smallHeap = "--max-old-space-size=40";

/** Settings under which Node does this as soon as it opens a trace's file. */
function onReading(code: string) {
  const hook = join(scratchFolder(), "hook.cjs");
  const text = `const fs = require("fs"), { openSync } = fs;
    fs.openSync = (path, ...rest) => { if (/\\.qst$/.test(path)) { ${code} } return openSync(path, ...rest); };`;
  writeFileSync(hook, text);
  return { ...noDrivers, NODE_OPTIONS: `${smallHeap} --require ${hook}` };
}

const fillHeap = "for (const all = []; ; ) all.push(Array(1e5).fill(0.5));";
const deaths = [
  ["the heap is full", fillHeap, "too large for the memory"],
  ["the OOM killer strikes", 'process.kill(process.pid, "SIGKILL");', "too large for the memory"],
  ["it crashes", "process.abort();", "crashed with SIGABRT"],
];

test.each(deaths)("run keeps the status and names the folder when %s", (_, death, cause) => {
  const cwd = scratchFolder();
  const command = ["sh", "-c", 'ulimit -c "$(ulimit -Hc)"; exec "$@"', "sh", cli, "-o", "trace"];
  const result = run([...command, "sh", "-c", '"$0" 1; exit 7', someCalls], { cwd, env: onReading(death) });
  expect(result.status).toBe(7);
  expect(result.stderr).toMatch(new RegExp(`^queuescope: .*${cause}.*; the trace is in trace\n$`));
  expect(readdirSync(cwd)).toEqual(["trace"]);
});

test.each(["report", "log", "diff"])("%s says in one line that memory ran out", async (command) => {
  const { folder } = await traced([someCalls, "1"], { env: noDrivers });
  const result = queuescope([command, folder, ...(command === "diff" ? [folder] : [])], { env: onReading(fillHeap) });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^queuescope: .*memory at hand.*\n$/) });
});

test("compare says so too, and otherwise compares", () => {
  const args = ["compare", "-n", "2", "--warmup", "0", `${someCalls} 1`, `${someCalls} 2`];
  const stderr = expect.stringMatching(/queuescope: .*memory at hand.*\n$/);
  expect(queuescope(args, { env: onReading(fillHeap) })).toMatchObject({ status: 1, stderr });
  expect(queuescope(args, { env: onReading("") })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 → 2"),
  });
});

test("a second process that lives gives the same output, errors and status", () => {
  const folder = join(scratchFolder(), "trace");
  const env = { ...noDrivers, NODE_OPTIONS: smallHeap };
  const { stderr } = queuescope(["-o", folder, "-f", "csv", someCalls, "3"], { env });
  expect(stderr).toBe(queuescope(["report", folder, "-f", "csv"]).stdout);
  for (const options of [[], ["--pid", "1"]]) {
    const [direct, second] = [{}, env].map((env) => queuescope(["report", folder, ...options], { env }));
    expect([second.status, second.output]).toEqual([direct.status, direct.output]);
  }
});

test.each(["SIGTERM", "SIGKILL"] as const)("the second process ends with the first, by %s", async (signal) => {
  const { folder } = await traced([someCalls, "1"], { env: noDrivers });
  const viewer = background([cli, "view", folder], { env: { NODE_OPTIONS: smallHeap } });
  expect(await viewer.nextLine()).toMatch(/^http:/);
  process.kill(viewer.pid, signal);
  expect(await viewer.nextLine()).toBeUndefined();
});
