// Every child runs as it would bare, and is traced or counted.
import { chmodSync, chownSync, copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { summarize } from "../../src/report/summarize.js";
import { background } from "../support/background.js";
import { compile } from "../support/compile.js";
import { lossesOf, traced } from "../support/limits.js";
import { root, scratchFolder } from "../support/paths.js";
import { cli, queuescope, run } from "../support/run.js";
import { callsIn, noDrivers, someCalls } from "../support/some-calls.js";

const env = noDrivers;
const starts = compile("test/programs/starts.c");
const patience = { timeout: 60_000 };
const foreignKinds = {
  "linked with musl": { compiler: "musl-gcc", flags: [] },
  "statically linked": { flags: ["-static"] },
  "32-bit": { flags: ["-m32", "-fno-pie", "-no-pie", "-nostdlib", "/lib32/libc.so.6"] },
};
type Kind = keyof typeof foreignKinds;
const foreign = (kind: Kind, ...more: string[]) =>
  compile("test/programs/foreign.c", { ...foreignKinds[kind], flags: [...foreignKinds[kind].flags, ...more] });
const untraced = (name: string, count = 1) => [
  { reason: "untraced-program", count, message: expect.stringContaining(name) },
];

describe("a replaced environment", () => {
  const ways = `execve execve-null execv execvp execvpe execl execlp execle fexecve execveat handler vfork posix_spawn
    posix_spawnp system popen`.split(/\s+/);

  test.each(ways)("by %s: the child is traced, or counted if it cannot be", async (way) => {
    const { report, ...end } = await traced([starts, way, someCalls, "7"]);
    expect(end).toMatchObject({ exitCode: 0, stderr: "" });
    expect([callsIn(report), report.losses]).toEqual([7, []]);
    const other = await traced([starts, way, foreign("statically linked", "-DCALLER"), "/bin/true"]);
    expect(other.report.losses).toEqual(untraced("foreign (statically linked)"));
  });

  test("by Python, with the run's settings", async () => {
    const program = `import subprocess, sys; subprocess.run([sys.argv[1], "9"], env=${JSON.stringify(env)})`;
    const { report } = await traced(["/usr/bin/python3", "-c", program, someCalls], { summary: true });
    expect([callsIn(report), report.notes[0].id]).toEqual([9, "summary"]);
  });

  test("keeps what the parent chose, in its order", async () => {
    const chosen = ["B=2", "LD_PRELOAD=libm.so.6", "A=1", "ASAN_OPTIONS=detect_leaks=0"];
    const { lines } = await traced(["env", "-i", ...chosen, "env"]);
    expect(lines.slice(0, 2)).toEqual(["B=2", "A=1"]);
    expect(lines).toContain(`LD_PRELOAD=libm.so.6:${root}dist/native/x86-64/$PLATFORM/libqueuescope.so`);
    expect(lines).toContain("ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0");
  });

  test("stays as it is where QUEUESCOPE_DIR is empty", async () => {
    expect((await traced(["env", "-i", "QUEUESCOPE_DIR=", "env"])).lines).toEqual(["QUEUESCOPE_DIR="]);
  });

  test("does not change how a start fails", async () => {
    const { lines, report } = await traced(["sh", "-c", "env -i /missing; echo $?; env -i /etc/passwd; echo $?"]);
    expect([lines, report.losses]).toEqual([["127", "126"], []]);
  });
});

describe.each(Object.keys(foreignKinds) as Kind[])("a program that is %s", (kind) => {
  test("runs in silence under a parent that cannot help it, and its own child is traced", async () => {
    const chain = [foreign("statically linked"), foreign(kind), foreign(kind), someCalls, "5"];
    const { report, ...end } = await traced(chain, { env });
    expect(end).toMatchObject({ exitCode: 0, stderr: "", lines: ["hello", "hello", "hello"] });
    expect([callsIn(report), report.losses]).toEqual([5, []]);
  });

  test("is counted if it could have made calls: launched, on the PATH or as an interpreter", async () => {
    const caller = foreign(kind, "-DCALLER");
    const { report, ...end } = await traced([caller]);
    expect(end).toMatchObject({ exitCode: 0, stderr: "", lines: ["hello"] });
    expect(report.losses).toEqual(untraced(`foreign (${kind})`));

    const script = join(scratchFolder(), "script");
    writeFileSync(script, `#! ${caller} /bin/true\n`, { mode: 0o755 });
    const shell = `env PATH=/missing:"$1" foreign; "$2"; "$3"`;
    const nested = await traced(["sh", "-c", shell, "sh", dirname(caller), script, foreign(kind)]);
    expect(lossesOf(nested.report)).toEqual({ "untraced-program": 2 });
  });
});

// Only root can become another user.
describe.runIf(process.getuid?.() === 0)("another user's", () => {
  const asNobody = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"];
  function publicCopy(file: string) {
    const path = join(scratchFolder(), basename(file));
    copyFileSync(file, path);
    chmodSync(dirname(path), 0o755);
    return path;
  }

  test("process is counted, and prints nothing", async () => {
    const { report, ...end } = await traced([...asNobody, publicCopy(someCalls), "3"], { env });
    expect(end).toMatchObject({ exitCode: 0, stderr: "" });
    expect(report.losses).toEqual(untraced("some-calls ("));
  });

  test("process is counted where it cannot even read the library", async () => {
    const library = publicCopy(join(root, "dist/native/x86-64/libqueuescope.so"));
    chmodSync(library, 0o700);
    const { report, ...end } = await traced([...asNobody, "true"], { env: { QUEUESCOPE_LIBRARY: library } });
    expect(end).toMatchObject({ exitCode: 0, stderr: "" });
    expect(report.losses).toEqual(untraced("true (unable to read the capture library)"));
  });

  test("setuid program is counted", async () => {
    const program = publicCopy(someCalls);
    chownSync(program, 65534, 65534);
    chmodSync(program, 0o4755);
    expect((await traced(["env", program, "0"])).report.losses).toEqual(untraced("some-calls (setuid"));
  });
});

describe("a process that outlives the program", () => {
  // Setting $0 overwrites the environment, as servers do for their title.
  const titled = `perl -e '$0 = "x" x 100000; select undef, undef, undef, 0.02 until -e "go"; exec @ARGV'`;
  test.each([
    ["a daemon", `setsid -f sh -c 'until [ -e go ]; do sleep 0.02; done; exec "$0" 100' "$0" >&- 2>&-`],
    ["a titled server", `${titled} "$0" 100 >&- 2>&- & until grep -qa xxx /proc/$!/cmdline; do :; done`],
  ])("keeps its trace, as %s", async (_, script) => {
    const cwd = scratchFolder();
    const { status, stderr } = await background([cli, "sh", "-c", script, someCalls], { cwd, env }).ended;
    const [folder] = readdirSync(cwd);
    writeFileSync(join(cwd, "go"), "");
    expect(status).toBe(0);
    expect(stderr).toMatch(new RegExp(`still running.*queuescope report ${folder}`, "s"));
    await vi.waitFor(() => expect(callsIn(summarize([join(cwd, folder)]))).toBe(100), patience);
  });

  test("is in the report's notes for as long as it lives", async () => {
    const cwd = scratchFolder();
    const script = '"$0" 1; until [ -e go ]; do sleep 0.02; done >&- 2>&- &';
    const { stderr } = queuescope(["-o", "trace", "-f", "json", "sh", "-c", script, someCalls], { cwd, env });
    writeFileSync(join(cwd, "go"), "");
    const note = expect.objectContaining({ id: "left-running" });
    expect(JSON.parse(stderr).notes).toContainEqual(note);
    await vi.waitFor(() => expect(summarize([join(cwd, "trace")]).notes).not.toContainEqual(note), patience);
  });

  test("is not made up from another run's processes", async () => {
    const cwd = scratchFolder();
    const first = background([cli, "sh", "-c", "echo started; read line"], { cwd });
    await first.nextLine();
    await background([cli, "sh", "-c", "echo started; read line"], { cwd: scratchFolder() }).nextLine();
    first.stdin.end("\n");
    expect((await first.ended).stderr).not.toContain("still running");
    expect(readdirSync(cwd)).toEqual([]);
  });
});

test.each([
  ["the folder", (folder: string) => [folder]],
  ["its files", (folder: string) => readdirSync(folder).map((name) => join(folder, name))],
])("a run adds nothing to the next one, which began after %s had been removed", async (_, pathsOf) => {
  const folder = join(scratchFolder(), "trace");
  const old = background([cli, "-o", folder, "sh", "-c", '"$0" 1; echo ready; read line; "$0" 500', someCalls], {
    env,
  });
  await old.nextLine();
  for (const path of pathsOf(folder)) rmSync(path, { recursive: true });
  queuescope(["-o", folder, someCalls, "100"], { env });
  const files = readdirSync(folder);
  old.stdin.end("\n");
  expect(await old.ended).toMatchObject({ status: 0, stderr: expect.stringContaining("there is no report") });
  expect(readdirSync(folder)).toEqual(files);
  expect(callsIn(summarize([folder]))).toBe(100);
});

test("the settings of `queuescope env` harm no foreign program either", () => {
  const folder = join(scratchFolder(), "trace");
  const settings = queuescope(["env", "-o", folder]).stdout;
  const programs = [foreign("linked with musl"), foreign("32-bit")];
  const result = run(["sh", "-c", `${settings} "$0" && "$1"`, ...programs]);
  expect([result.status, result.stdout, result.stderr, existsSync(folder)]).toEqual([0, "hello\nhello\n", "", true]);
});
