import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope, run } from "../support/run.js";
import { noDrivers as env, someCalls } from "../support/some-calls.js";

test.each([
  "-o --stacks true",
  "run --output -f=json true",
  "run --include-kernels --summary true",
  "-o -- true",
  "env -o --args",
  "export trace -o --format",
  "report trace --kernel -f json",
  "compare -o --all true true",
])("'%s' lacks a value, and makes no folder", (line) => {
  const cwd = scratchFolder();
  const result = queuescope(line.split(" "), { cwd });
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^queuescope: .* needs a value before .*\n$/),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test("a short option takes its value after '=', a long one takes any, and a program's options stay its own", () => {
  const cwd = scratchFolder();
  const script = ["sh", "-c", '"$0" 1; echo "$@"', someCalls, "-o=x", "-o", "--y"];
  expect(queuescope(["-o=dir", ...script], { cwd, env }).stdout).toBe("-o=x -o --y\n");
  expect(JSON.parse(queuescope(["report", "dir", "-f=json"], { cwd }).stdout).version).toBe(1);
  queuescope(["env", "--output=--odd"], { cwd });
  expect(readdirSync(cwd).sort()).toEqual(["--odd", "dir"]);
});

const inDeletedFolder = (...args: string[]) =>
  run(["sh", "-c", 'mkdir gone; cd gone; rmdir ../gone; exec "$@"', "sh", cli, ...args], { cwd: scratchFolder(), env });

test.each([
  [["true"], 125],
  [["-o", "trace", "true"], 125],
  [["env", "-o", "trace"], 1],
])("%j in a deleted working folder names the cause", (args, status) => {
  const stderr = expect.stringContaining("queuescope: the working folder has been deleted");
  expect(inDeletedFolder(...args)).toMatchObject({ status, stderr });
});

test("absolute paths need no working folder", () => {
  const folder = join(scratchFolder(), "trace");
  const stderr = expect.stringContaining(`the trace is in ${folder}\n`);
  expect(inDeletedFolder("-o", folder, someCalls, "1")).toMatchObject({ status: 0, stderr });
  expect(inDeletedFolder("report", folder).stdout).toContain("clGetPlatformIDs");
});

test("a query that opens with a comment is no option", () => {
  const folder = join(scratchFolder(), "trace");
  queuescope(["run", "-o", folder, someCalls, "1"], { env });
  expect(queuescope(["sql", folder, "-- one row\nselect 42 as answer", "-f", "csv"]).stdout).toMatch(/answer\s+42/);
});
