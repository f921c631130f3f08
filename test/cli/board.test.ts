// The folder for a machine without Node, here for this machine's own processor.
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ownProcessor } from "../../src/capture/locations.js";
import { summarize } from "../../src/report/summarize.js";
import { lossesOf, quietDriver } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope, run } from "../support/run.js";
import { callsIn, noDrivers, someCalls } from "../support/some-calls.js";
import { siteAt, stacksProgram } from "../support/stacks.js";

function board(...options: string[]) {
  const cwd = scratchFolder();
  expect(queuescope(["board", "-o", "kit", "--processor", ownProcessor, ...options], { cwd }).stderr).toBe("");
  const record = (words: string[], env = {}, kit = "kit") =>
    run(["dash", `${kit}/record`, ...words], { cwd, env: { ...noDrivers, ...env } });
  return { cwd, record, trace: join(cwd, "trace") };
}

test("the program keeps its arguments, variables, status and signal, and its children are traced", () => {
  const { record, cwd } = board();
  const script = `cd /; ${someCalls} 3; printf '[%s]' "$@" "$LD_PRELOAD"; exit 7`;
  const words = ["-o", "it's a $trace", "--", "sh", "-c", script, "-", "", "a b", "*", "--stacks"];
  const { status, stdout, stderr } = record(words, { LD_PRELOAD: "libm.so.6" });
  expect([status, stderr]).toEqual([7, ""]);
  expect(stdout).toContain("[][a b][*][--stacks][libm.so.6:");
  expect(callsIn(summarize([join(cwd, "it's a $trace")]))).toBe(3);
  expect(record(["-o", "killed", "sh", "-c", "kill -USR1 $$"]).signal).toBe("SIGUSR1");
});

test("a copy that has turned links into files counts each call once", () => {
  const { record, cwd, trace } = board();
  record(["-o", "first", "true"]);
  run(["cp", "-rL", "kit", "copy"], { cwd });
  expect(record(["--output=trace", someCalls, "5"], quietDriver(), "copy").status).toBe(0);
  expect([callsIn(summarize([trace])), readdirSync(trace).filter((name) => name.endsWith(".qst")).length]).toEqual([
    5, 1,
  ]);
});

test("the script's switches add to the folder's options", () => {
  const { record } = board("--max-size", "2M", "--args");
  const { stdout } = record(["-o", "trace", "--stacks", "--api-only", "env"], { QUEUESCOPE_SUMMARY: "1" });
  expect(stdout.match(/^QUEUESCOPE_(?!DIR|IGNORE).*/gm).toSorted()).toEqual(
    ["API_ONLY=1", "ARGS=1", "MAX_BYTES=2000000", "STACKS=1"].map((entry) => `QUEUESCOPE_${entry}`),
  );
  expect(record(["--help"]).stdout).toMatch(/--stacks +record call stacks/);
  expect(record(["-o", "trace", "--summary", "true"]).stderr).toContain("arguments need the timeline");
});

test("mistakes are named, and start no program", () => {
  const { record, cwd, trace } = board();
  const mistakes: [string[], number, string][] = [
    [["true"], 2, "with -o"],
    [["-o"], 2, "-o needs a folder"],
    [["-o", "trace"], 2, "name a program"],
    [["-o", "trace", "--sample", "3", "true"], 2, "unknown option '--sample'"],
    [["-o", "trace", "--summary", "--stacks", "true"], 2, "stacks need the timeline"],
    [["-o", "trace", "./absent"], 127, "command not found"],
    [["-o", "kit/record", "true"], 125, "cannot write the trace"],
  ];
  for (const [words, status, message] of mistakes) {
    expect(record(words)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  }
  expect(existsSync(trace)).toBe(false);
  record(["-o", "trace", someCalls, "1"]);
  expect(record(["-o", "trace", "true"])).toMatchObject({
    status: 125,
    stderr: expect.stringContaining("already holds"),
  });
  expect(queuescope(["board", "-o", "kit", "--processor", ownProcessor], { cwd }).stderr).toContain("not empty");
  expect(queuescope(["board", "-o", "new", "--processor", "armv7"], { cwd }).stderr).toContain("x86-64, aarch64");
  renameSync(join(cwd, "kit"), join(cwd, "my kit"));
  expect(record(["-o", "new", "true"], {}, "my kit").stderr).toContain("no space");
});

test("sysroot gives lines from the right file, by its path or its name, and from no other", () => {
  const { record, cwd, trace } = board();
  const [app, built] = [join(cwd, "app"), stacksProgram("sites.c")];
  copyFileSync(built, app);
  record(["-o", "trace", "--stacks", app], quietDriver());
  writeFileSync(app, "this machine's file of that name");
  const reportWith = (file: string, place: string) => {
    mkdirSync(dirname(join(trace, "sysroot", place)), { recursive: true });
    copyFileSync(file, join(trace, "sysroot", place));
    return summarize([trace]);
  };
  const moved = stacksProgram("sites.c", ["-DMOVED"]);
  const wrong = reportWith(moved, app);
  expect([lossesOf(wrong), wrong.callSites.filter(({ line }) => line)]).toEqual([{ "changed-binary": 1 }, []]);
  expect(siteAt(reportWith(built, "app"), "sites.c", "wait")).toMatchObject({ function: "solve", module: app });
  reportWith(moved, "app");
  expect(siteAt(reportWith(built, app), "sites.c", "wait")).toMatchObject({ function: "solve", module: app });
});
