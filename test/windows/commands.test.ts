// The commands, as npm has installed them under Windows' Node.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { background } from "../support/background.js";
import { unpackFixture } from "../support/fixture.js";
import { root, scratchFolder } from "../support/paths.js";
import { commandRow, queuescope, reportOf } from "../support/run.js";
import { installed, node, npmPrefix, onDriveZ, wine, wineEnv } from "./places.js";
import { crossCompile, installedCli, launch, lineOf, scenarios, steered, underWine } from "./wine.js";

const onWindows = (args: string[], options = {}) => underWine([...installedCli, ...args], options);

test("both commands start by their names from cmd.exe, and profile", () => {
  const cwd = scratchFolder();
  copyFileSync(crossCompile("examples/matmul/matmul.c"), join(cwd, "matmul.exe"));
  // npm's .cmd files jump to a missing label on purpose, and Wine's cmd.exe then skips the rest of the line.
  for (const shim of ["queuescope.cmd", "cl_hot_functions.cmd"].map((name) => join(npmPrefix, name))) {
    writeFileSync(shim, readFileSync(shim, "utf8").replace(/^endLocal & goto .*? & /m, ""));
  }
  const profiled = underWine(["cmd", "/c", "queuescope -o trace matmul 16 3"], { cwd });
  expect(profiled.stderr).toMatch(/^queuescope: matmul\.exe: .* exited with status 0\n.*the trace is in trace\n$/s);
  expect(commandRow(reportOf(join(cwd, "trace")), "matmul_tiled")).toMatchObject({ count: 3, timed: 3 });
  expect(underWine(["cmd", "/c", "cl_hot_functions matmul 16 3"], { cwd }).stderr).toMatch(/NDRangeKernel, +6,/);
  expect(readdirSync(cwd).sort()).toEqual(["matmul.exe", "trace"]);
});

test("paths, arguments, input and output arrive intact", () => {
  const cwd = scratchFolder();
  const [program, output] = ["my äpp 程序.exe", "tráce 跟踪 & more"];
  copyFileSync(scenarios(), join(cwd, program));
  const args = [
    "two words",
    "",
    'say "hi"',
    "C:\\dir name\\",
    'a\\\\"b',
    "ünï 日本 🙂",
    "%PATH%",
    "a&b|c^",
    "\t",
    "--all",
  ];
  const { status, stdout } = onWindows(["-o", output, program, "echo", ...args], { cwd, input: "from\r\nstdin" });
  expect([status, stdout]).toEqual([0, [...args, "from\r\nstdin"].join("\n")]);
  expect(reportOf(join(cwd, output)).processes).toMatchObject([{ program, calls: 1 }]);
});

test("a batch file's programs are traced, and the command ends with all 32 bits of the status", () => {
  const cwd = scratchFolder();
  copyFileSync(scenarios(), join(cwd, "app.exe"));
  writeFileSync(join(cwd, "my job.bat"), "@app echo %1\r\n@app exit %2\r\n@exit %ERRORLEVEL%\r\n");
  const args = JSON.stringify([installedCli[1], "-o", "trace", "my job", "a & b", "70000"]);
  const status = `child_process.spawnSync(process.execPath, ${args}, { stdio: "inherit" }).status`;
  expect(underWine([node, "-e", `fs.writeSync(1, String(${status}))`], { cwd }).stdout).toBe("a & b\n70000");
  expect(reportOf(join(cwd, "trace")).processes.map(({ end }) => end.exitCode)).toEqual([0, 70000]);
});

test("Ctrl-C is the program's to handle, and the run outlives it", () => {
  const cwd = scratchFolder();
  const ownConsole = "0x08000000";
  const line = lineOf([...installedCli, "-o", "trace", onDriveZ(scenarios()), "control-c"]);
  expect(underWine([scenarios(), "spawn", ownConsole, line], { cwd }).status).toBe(40);
  expect(reportOf(join(cwd, "trace")).processes).toMatchObject([{ end: { how: "exit", exitCode: 40 } }]);
});

test("a running program can be read, paused and resumed", async () => {
  const words = ["start", "launch=before", "wait", "step", "launch=paused", "wait", "step", "launch=after", "wait"];
  const { folder, env, command } = launch([steered(), ...words]);
  const program = background([wine, ...command], { env: { ...wineEnv, ...env } });
  await program.nextLine();
  const report = JSON.parse(onWindows(["report", onDriveZ(folder), "-f", "json"]).stdout);
  expect(report).toMatchObject({ processes: [{ end: { how: "running" } }], commands: [{ name: "before" }] });
  for (const switchTo of ["pause", "resume"]) {
    expect(onWindows([switchTo, onDriveZ(folder)]).status).toBe(0);
    program.stdin.write("\n");
    await program.nextLine();
  }
  await program.ended;
  expect(
    reportOf(folder)
      .commands.map(({ name }) => name)
      .sort(),
  ).toEqual(["after", "before"]);
});

test.each([
  ["report", ".", "-f", "json"],
  ["log", "."],
  ["export", ".", "-f", "chrome", "-o", "out.json"],
])("%s makes of a Linux trace what it does on Linux", (...args) => {
  const [windows, linux] = [onWindows, queuescope].map((start) => {
    const cwd = unpackFixture("opencl-v1", scratchFolder());
    const { status, stdout, stderr } = start(args, { cwd });
    expect(status, stderr).toBe(0);
    return args[0] === "export" ? readFileSync(join(cwd, "out.json"), "utf8") : stdout;
  });
  expect(windows).toContain("SIGABRT");
  expect(windows).toBe(linux);
});

test("view serves a trace", async () => {
  const cwd = unpackFixture("opencl-v1", scratchFolder());
  const output = join(cwd, "output");
  const descriptor = openSync(output, "a");
  const options = { cwd, env: { ...process.env, ...wineEnv } };
  const viewer = spawn(wine, [...installedCli, "view", ".", "--no-open"], {
    ...options,
    stdio: ["ignore", descriptor, descriptor],
  });
  const ended = once(viewer, "exit");
  onTestFinished(async () => {
    viewer.kill("SIGKILL");
    await ended;
  });
  const url = await vi.waitUntil(() => /http:\S+/.exec(readFileSync(output, "utf8"))?.[0], 60_000);
  expect(await (await fetch(url)).text()).toMatch(/^<!doctype html>/i);
});

test.each<[string[], number, RegExp]>([
  [["missing"], 127, /missing: command not found/],
  [["text.exe"], 126, /text\.exe: (not a program|cannot be started)/],
  [["job.bat", "50%"], 125, /a batch file cannot be given '50%' safely/],
  [["--stacks", "text.exe"], 125, /recording call stacks works only on Linux/],
  [["env", "-o", "trace"], 125, /env works only on Linux/],
  [["doctor"], 125, /doctor works only on Linux/],
  [["compare", "a", "b"], 125, /compare works only on Linux/],
])("%j is refused in one line, and leaves nothing", (args, expectedStatus, message) => {
  const cwd = scratchFolder();
  for (const name of ["job.bat", "text.exe"]) writeFileSync(join(cwd, name), "MZ, and no more");
  const { status, stderr } = onWindows(args, { cwd });
  expect([status, stderr]).toEqual([expectedStatus, expect.stringMatching(/^queuescope: .*\n$/)]);
  expect(stderr).toMatch(message);
  expect(readdirSync(cwd).sort()).toEqual(["job.bat", "text.exe"]);
});

test("without the Windows binaries run says what to do", () => {
  const cwd = scratchFolder();
  cpSync(installed, cwd, { recursive: true, filter: (path) => !/dist\/native|queuescope\/node_modules/.test(path) });
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  expect(underWine([node, "bin/queuescope.js", "cmd"], { cwd })).toMatchObject({
    status: 125,
    stderr: expect.stringMatching(/no capture library for Windows; install the tarball/),
  });
});

test("the trace of a child that outlives the program is kept", async () => {
  const cwd = scratchFolder();
  copyFileSync(scenarios(), join(cwd, "app.exe"));
  writeFileSync(join(cwd, "later.bat"), "@echo off\r\n:wait\r\nif not exist go goto wait\r\napp exit 0\r\n");
  const { stderr } = onWindows(["cmd", "/c", "start /b cmd /c later.bat"], { cwd });
  writeFileSync(join(cwd, "go"), "");
  const folder = join(cwd, /queuescope report (\S+)/.exec(stderr)?.[1] ?? stderr);
  await vi.waitFor(() => expect(reportOf(folder).processes).toMatchObject([{ calls: 1 }]), { timeout: 60_000 });
});

test("a report that is made in a second process is the same", () => {
  const options = { cwd: scratchFolder(), env: { NODE_OPTIONS: "--max-old-space-size=100" } };
  const { status, stderr } = onWindows(["-o", "trace", "-f", "json", onDriveZ(scenarios()), "exit", "5"], options);
  expect([status, JSON.parse(stderr)]).toEqual([5, reportOf(join(options.cwd, "trace"))]);
});
