// What the report says of the run as a whole: how the launched command ended, and that nothing counts twice.
import { copyFileSync, cpSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diff, summarize } from "../../dist/index.js";
import { formatReport } from "../../src/output/formats.js";
import { traced, traceFiles } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope } from "../support/run.js";
import { callsIn, noDrivers, someCalls } from "../support/some-calls.js";

const script = (text: string) => traced(["/bin/sh", "-c", text, someCalls], { env: noDrivers });

test.each([
  ["kill -9 $$", "sh was killed by SIGKILL", { how: "signal", signal: "SIGKILL" }],
  ["exit 3", "sh exited with status 3", { how: "exit", exitCode: 3 }],
  ["exec false", "sh exited with status 1", { how: "exit", exitCode: 1 }],
])("a script that ends by '%s' is shown so in every output", async (ending, words, end) => {
  const { report, folder } = await script(`"$0" 10; ${ending}`);
  expect(report.launched).toMatchObject([{ program: "sh", end, madeCalls: false }]);
  const [headline] = formatReport(report, "text").split("\n");
  expect(headline).toContain(words);
  expect(headline).not.toContain("status 0");
  for (const format of ["markdown", "csv", "pti", "json"] as const)
    expect(formatReport(report, format)).toContain(words);
  const { stdout, stderr } = queuescope(["log", folder]);
  expect(stdout + stderr).toContain(words);
});

test("a program that makes the calls itself has its end told once", async () => {
  const { report } = await traced([someCalls, "1"], { env: noDrivers });
  expect(report.launched).toMatchObject([{ program: "some-calls", end: { exitCode: 0 }, madeCalls: true }]);
  expect(formatReport(report, "text")).toMatch(/^queuescope: some-calls: .* wall time, exited with status 0\n/);
});

test("a crash before the first call is not hidden", async () => {
  const { report } = await script("ulimit -c 0; kill -SEGV $$");
  expect(formatReport(report, "text")).toContain("sh was killed by SIGSEGV");
});

test("runs of a script that failed do not pass the gate", async () => {
  const [whole, broken] = [await script('"$0" 10; "$0" 10'), await script('"$0" 10; exit 3')];
  const { gate, rows, warnings } = diff(whole.folder, broken.folder, { failOverPercent: 5 });
  expect(gate?.outcome).toBe("undecided");
  expect(new Set(rows.map(({ doubt }) => doubt))).toEqual(new Set(["cut-short"]));
  expect(warnings[0].message).toBe("After: the program exited with status 3.");
});

test("copies of a trace count once, and the most complete is read", async () => {
  const { folder } = await script('"$0" 100; true');
  writeFileSync(join(folder, "host-1.untraced"), "helper (32-bit)\n");
  const original = summarize(folder);
  const copy = join(scratchFolder(), "copy");
  cpSync(folder, copy, { recursive: true });
  const [file] = traceFiles(copy);
  copyFileSync(file, file.replace(".qst", " (1).qst"));
  for (const path of traceFiles(copy)) truncateSync(path, 262144);

  const merged = summarize([copy, folder]);
  expect(callsIn(merged)).toBe(100);
  expect(merged).toEqual({ ...original, notes: [...original.notes, expect.objectContaining({ id: "copies" })] });
});

test("two runs of one program both count", async () => {
  const folders = [(await script('"$0" 1')).folder, (await script('"$0" 2')).folder];
  expect(callsIn(summarize(folders))).toBe(3);
});
