import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { background } from "../support/background.js";
import { compile } from "../support/compile.js";
import { root, scratchFolder } from "../support/paths.js";
import { callsOf, cli, queuescope, reportOf, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const matmul = compile("examples/matmul/matmul.c", { flags: ["-lOpenCL"] });
const smallRun = [matmul, "16", "3"];
const env = pocl.env;
const oneLine = /^queuescope: [^\n]+\n$/;

describe("a program that cannot start", () => {
  test.each([
    ["./missing", 127, "./missing: no such file"],
    ["no-such-command", 127, "no-such-command: command not found"],
    ["plain", 127, "write ./plain"],
    ["reprot", 127, "did you mean 'queuescope report'?"],
    ["", 127, "name is empty"],
    ["./\x1b[2Jname", 127, "./\\x1b[2Jname"],
    ["./plain", 126, "./plain: not executable"],
    ["./folder", 126, "./folder: is a directory"],
    ["./script", 126, 'bad interpreter "/missing/python"'],
    ["./dos", 126, 'bad interpreter "/bin/sh\\r"'],
    ["./foreign", 126, "exec format error"],
  ])("%j gives status %d, one line and no folder", (program, status, cause) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "folder"));
    writeFileSync(join(cwd, "plain"), "echo\n");
    const executables = { script: "#!/missing/python\n", dos: "#!/bin/sh\r\n", foreign: "\x7fELF\0\0\0\0" };
    for (const [name, text] of Object.entries(executables)) writeFileSync(join(cwd, name), text, { mode: 0o755 });
    const before = readdirSync(cwd);

    const result = queuescope([program], { cwd });
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(oneLine) });
    expect(result.stderr).toContain(cause);
    expect(readdirSync(cwd)).toEqual(before);
  });

  test("leaves the user's own empty folder in place, and free for the next run", () => {
    const [folder, script] = [scratchFolder(), join(scratchFolder(), "script")];
    writeFileSync(script, "#!/missing\n", { mode: 0o755 });
    expect(queuescope(["-o", folder, script]).status).toBe(126);
    expect(readdirSync(folder)).toEqual([]);
  });
});

test.each([
  [["run"], "missing required argument"],
  [["--sumary", "true"], "Did you mean --summary?"],
  [["--formt=json", "true"], "(Did you mean --format?)"],
  [["-output", "trace", "true"], "(Did you mean --output?)"],
  [["report", ".", "-format", "json"], "(Did you mean --format?)"],
  [["--verison"], "(Did you mean --version?)"],
  [["--kernels", "gemm", "true"], "--include-kernels, --exclude-kernels or --kernel?"],
  [["--stacks=1", "true"], "--stacks takes no value"],
  [["report", ".", "--stacks"], "it goes with 'run', 'env', 'board' or 'compare'"],
  [["-x", "true"], "'queuescope run --help' lists the options"],
  [["--device-timing", "true"], "another profiler's: leave it out"],
  [["-h", "-dv", "true"], "another profiler's: write --by-size"],
  [["run", "--dump-dir=here", "true"], "write --output DIR"],
  [["--max-size", "lots", "true"], "such as 500M"],
  [["--max-size", "500", "true"], "least is 1 MB"],
  [["--format", "xml", "true"], "text, json, csv, markdown, pti"],
  [["-o", "", "true"], "name is empty"],
  [["report", ".", "--pid", "me"], "whole number"],
  [["env"], "--output"],
  [["-o", "trace", "run", "true"], "options go after the command's name, as in 'queuescope run [options]"],
  [["--format=json", "--all", "report", "."], "as in 'queuescope report [options]"],
  [["-n", "3", "compare", "a", "b"], "as in 'queuescope compare [options]"],
  [["-o", "trace", "env"], "as in 'queuescope env [options]"],
  [["--summary", "env", "-o", "trace"], "as in 'queuescope env [options]"],
])("%j is refused in one line", (args, cause) => {
  const result = queuescope(args, { cwd: scratchFolder() });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(oneLine) });
  expect(result.stderr).toContain(cause);
});

test("help and version", () => {
  expect(queuescope(["--version"]).stdout.trim()).toBe(
    JSON.parse(readFileSync(`${root}/package.json`, "utf8")).version,
  );
  expect(queuescope(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
  expect(queuescope(["help", "run"]).stdout).toContain("--max-size");
  expect(queuescope(["run", "--help"]).stdout).toContain("queuescope-<program>-<date>-<time>");
  expect(queuescope([])).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage:") });
});

test("after --, a program may have the name of a command", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "report"), '#!/bin/sh\necho "mine $*"\n', { mode: 0o755 });
  const options = { cwd, env: { PATH: `${cwd}:${process.env.PATH}` } };
  expect(queuescope(["--", "report", "--version"], options).stdout).toBe("mine --version\n");
});

test.each(["view", "log", "sql"])("the name %s runs a program only after -- or run", (name) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), "#!/bin/sh\necho mine\n", { mode: 0o755 });
  const options = { cwd, env: { PATH: `${cwd}:${process.env.PATH}` } };
  expect(queuescope(["-o", "trace", name, "trace"], options)).toMatchObject({ status: 2, stdout: "" });
  for (const before of ["--", "run"]) expect(queuescope([before, name], options).stdout).toBe("mine\n");
});

test("a value or a program's argument may look like a mistaken option", () => {
  const args = ["-o", "-d", "sh", "-c", 'echo "$0"', "-output"];
  expect(queuescope(args, { cwd: scratchFolder() })).toMatchObject({ status: 0, stdout: "-output\n" });
});

test("an option's value, a program's argument and the system's env are not taken for commands", () => {
  const args = ["-o", "report", "env", "NAME=value", "echo", "view"];
  expect(queuescope(args, { cwd: scratchFolder() })).toMatchObject({ status: 0, stdout: "view\n" });
});

test.each([
  ["--kernel", "nope"],
  ["--rank", "7", "--format", "json"],
])("a report that fails on %s %s says where the trace is", (...options) => {
  const cwd = scratchFolder();
  const result = queuescope([...options, ...smallRun], { cwd, env });
  expect(result).toMatchObject({ status: 0, stderr: expect.stringMatching(oneLine) });
  expect(result.stderr).toMatch(new RegExp(`${options[1]}.*; the trace is in ${readdirSync(cwd)[0]}\n`));
});

describe("when nothing is captured", () => {
  test("one line says so, and the default folder is removed", () => {
    const cwd = scratchFolder();
    const result = queuescope(["sh", "-c", "exit 7"], { cwd });
    expect(result).toMatchObject({ status: 7, stderr: expect.stringMatching(oneLine) });
    expect(result.stderr).toContain("No OpenCL or Level Zero call");
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each(["-static", "-static-pie"])("a program linked with %s is named as the cause", (flag) => {
    const program = compile("test/programs/inheritance.c", { flags: [flag] });
    expect(queuescope([program], { cwd: scratchFolder() }).stderr).toContain(`${program} is statically linked`);
  });
});

describe("the output folder", () => {
  test("is by default a new one for each run, even within one second", async () => {
    const cwd = scratchFolder();
    const ends = await Promise.all([1, 2, 3].map(() => background([cli, ...smallRun], { cwd, env }).ended));
    const folders = readdirSync(cwd);
    expect(folders).toEqual(Array(3).fill(expect.stringMatching(/^queuescope-matmul-\d{8}-\d{6}(-\d)?$/)));
    expect(ends.map(({ stderr }) => /the trace is in (.*)/.exec(stderr)?.[1]).sort()).toEqual(folders);
    for (const folder of folders) expect(callsOf(reportOf(join(cwd, folder)), "clEnqueueNDRangeKernel")).toBe(6);
  });

  test.each(["run.claim", "host-1-0.qst", "host-1.run"])("is refused if it holds %s", (name) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, name), "old");
    for (const args of [
      ["-o", folder, "echo", "ran"],
      ["env", "-o", folder],
    ]) {
      const result = queuescope(args);
      expect(result).toMatchObject({ status: 125, stdout: "", stderr: expect.stringMatching(oneLine) });
      expect(result.stderr).toContain("already holds a trace");
    }
    expect(readdirSync(folder)).toEqual([name]);
    expect(readFileSync(join(folder, name), "utf8")).toBe("old");
  });

  test("goes to exactly one of several runs that start at once", async () => {
    const folder = join(scratchFolder(), "deep/er");
    const ends = await Promise.all([1, 2, 3, 4].map(() => background([cli, "-o", folder, "true"]).ended));
    expect(ends.map(({ status }) => status).sort()).toEqual([0, 125, 125, 125]);
  });

  test("cannot be a file", () => {
    const result = queuescope(["-o", cli, "echo", "ran"]);
    expect(result).toMatchObject({ status: 125, stdout: "", stderr: expect.stringContaining("it is not a folder") });
  });

  test("may be removed by the program, at the cost of the report alone", () => {
    const result = queuescope(["sh", "-c", 'until rm -r "$QUEUESCOPE_DIR" 2>/dev/null; do :; done; exit 3'], {
      cwd: scratchFolder(),
    });
    expect(result).toMatchObject({ status: 3, stderr: expect.stringMatching(oneLine) });
  });
});

describe("report", () => {
  test("repeats on stdout what run printed on stderr", () => {
    const folder = join(scratchFolder(), "trace");
    const result = queuescope(["-o", folder, "--format", "CSV", "--by-size", "--kernel", "tiled", ...smallRun], {
      env,
    });
    expect(result.stdout).toMatch(/^matmul_naive: .* correct\nmatmul_tiled: .* correct\n$/);
    expect(result.stderr.match(/^command,\w+/gm)).toEqual(["command,matmul_tiled"]);
    expect(queuescope(["report", "--format=csv", folder, "--by-size", "--kernel=tiled"]).stdout).toBe(result.stderr);
  });

  test("merges folders, and gives all of a long output to a slow reader and none to one that has left", () => {
    const cwd = scratchFolder();
    for (const folder of ["a", "b"]) queuescope(["-o", folder, ...smallRun], { cwd, env });
    const args = ["report", "a", "b", "--format", "json"];
    const whole = queuescope(args, { cwd }).stdout;
    expect(callsOf(JSON.parse(whole), "clEnqueueNDRangeKernel")).toBe(12);

    const throughSmallPipe = `
import fcntl, os, subprocess, sys
read, write = os.pipe()
fcntl.fcntl(write, fcntl.F_SETPIPE_SZ, 4096)
os.set_blocking(write, False)
if sys.argv[1] == "leave": os.close(read)
child = subprocess.Popen(sys.argv[2:], stdout=write)
os.close(write)
while sys.argv[1] == "read" and (byte := os.read(read, 1)): sys.stdout.buffer.write(byte)
sys.exit(child.wait())`;
    const piped = (reader: string) => run(["/usr/bin/python3", "-c", throughSmallPipe, reader, cli, ...args], { cwd });
    expect(whole.length).toBeGreaterThan(4096);
    expect(piped("read")).toMatchObject({ status: 0, stdout: whole, stderr: "" });
    expect(piped("leave")).toMatchObject({ status: 0, stderr: "" });
  });

  test("names a folder that is missing", () => {
    const result = queuescope(["report", "/missing/trace"]);
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(oneLine) });
    expect(result.stderr).toContain("/missing/trace");
  });
});

test("Ctrl-C still gives the report", async () => {
  const script = '"$@" >/dev/null; echo ready; exec sleep 600';
  const running = background([cli, "sh", "-c", script, "sh", ...smallRun], { cwd: scratchFolder(), env });
  expect(await running.nextLine()).toBe("ready");
  process.kill(-running.pid, "SIGINT");
  expect(await running.ended).toMatchObject({ signal: "SIGINT", stderr: expect.stringContaining("matmul_tiled") });
});

test.each(["sh", "bash"])("env's settings trace a program in %s with no Node, however often they are read", (shell) => {
  const folder = join(scratchFolder(), `it's a "$trace"`);
  const settings = queuescope(["env", "-o", folder, "--max-size", "50M"]).stdout;
  const script = 'set -u; eval "$1"; eval $1; shift; echo "$LD_PRELOAD $QUEUESCOPE_MAX_BYTES $ASAN_OPTIONS"; "$@"';
  const remote = { ...env, LD_PRELOAD: "libm.so.6", QUEUESCOPE_API_ONLY: "1" };
  const { stdout } = run([shell, "-c", script, shell, settings, ...smallRun], { env: remote });
  const library = join(root, "dist/native/x86-64/$PLATFORM/libqueuescope.so");
  expect(stdout.split("\n")[0]).toBe(`libm.so.6:${library} 50000000 verify_asan_link_order=0`);
  expect(reportOf(folder).commands.find(({ name }) => name === "matmul_tiled")?.count).toBe(3);
});

describe("cl_hot_functions", () => {
  const command = join(root, "bin/cl_hot_functions.js");

  test("prints PTI's table on stderr and leaves no files", () => {
    const cwd = scratchFolder();
    const result = run([command, ...smallRun], { cwd, env: { ...env, TMPDIR: cwd } });
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining("correct") });
    expect(result.stderr).toMatch(/^\n=== API Timing Results: ===\n.*clEnqueueNDRangeKernel, +6,/s);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("leaves no files after a signal, or when the program is missing", async () => {
    const options = { env: { TMPDIR: scratchFolder() } };
    const running = background([command, "sh", "-c", 'echo "$QUEUESCOPE_DIR"; exec sleep 600'], options);
    expect(existsSync(String(await running.nextLine()))).toBe(true);
    process.kill(running.pid, "SIGTERM");
    expect(await running.ended).toMatchObject({ signal: "SIGTERM" });
    expect(run([command, "./missing"], options).status).toBe(127);
    expect(readdirSync(options.env.TMPDIR)).toEqual([]);
  });
});
