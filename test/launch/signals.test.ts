import { readdirSync, readFileSync, statSync } from "node:fs";
import { constants } from "node:os";
import { extname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { supervise } from "../../src/capture/supervise.js";
import { background } from "../support/background.js";
import { compile } from "../support/compile.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope, run } from "../support/run.js";

const signalLog = compile("test/programs/signal-log.c");
const relayed = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR1", "SIGUSR2"] as const;

function runFile(folder: string) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".run"));
  expect(names).toHaveLength(1);
  const path = join(folder, names[0]);
  return { name: names[0], mode: statSync(path).mode & 0o777, facts: JSON.parse(readFileSync(path, "utf8")) };
}

test.each([0, 7, 127, 255])("exit status %d is kept and recorded", (status) => {
  const folder = join(scratchFolder(), "trace");
  const before = BigInt(Date.now()) * 1_000_000n;
  const result = queuescope(["-o", folder, "sh", "-c", `echo $$; exit ${status}`]);
  expect(result.status).toBe(status);

  const { name, mode, facts } = runFile(folder);
  expect(Object.keys(facts)).toEqual([
    "program",
    "pid",
    "host",
    "startNs",
    "startWallNs",
    "endNs",
    "exitCode",
    "signal",
  ]);
  expect(facts).toMatchObject({ pid: Number(result.stdout), exitCode: status, signal: null });
  expect(name).toBe(`${facts.host}-${facts.pid}.run`);
  expect(BigInt(facts.endNs)).toBeGreaterThan(BigInt(facts.startNs));
  expect(BigInt(facts.startWallNs)).toBeGreaterThan(before);
  expect([mode, statSync(folder).mode & 0o777]).toEqual([0o600, 0o700]);
});

// Node ignores PIPE and XFSZ, catches SEGV, INT and USR1, and has no name for real-time signals.
test.each([2, 3, 6, 9, 10, 11, 13, 15, 25, 40])("death by signal %d is repeated and recorded", (signal) => {
  const folder = join(scratchFolder(), "trace");
  const returnCode = "import subprocess, sys; print(subprocess.run(sys.argv[1:]).returncode)";
  const command = [cli, "-o", folder, "sh", "-c", `ulimit -c 0; kill -${signal} $$`];
  expect(run(["/usr/bin/python3", "-c", returnCode, ...command]).stdout).toBe(`${-signal}\n`);
  expect(runFile(folder).facts).toMatchObject({ exitCode: null, signal });
});

test("queuescope dumps no core of its own", () => {
  const dumped = "import os, sys; print(os.WCOREDUMP(os.system('ulimit -c $(ulimit -Hc); exec ' + sys.argv[1])))";
  const crash = `sh -c 'kill -ABRT $$'`;
  const cwd = scratchFolder();
  expect(run(["/usr/bin/python3", "-c", dumped, `${cli} ${crash}`], { cwd }).stdout).toBe("False\n");
});

/** Whether a process or a descendant has a signal that it has yet to take. A second one would merge with that. */
function hasPendingSignal(pid: number): boolean {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return (
    !/^ShdPnd:\s+0+$/m.test(readFileSync(`/proc/${pid}/status`, "utf8")) || children.map(Number).some(hasPendingSignal)
  );
}

/** Each signal is awaited before the next is sent, so a second copy would show up as a line out of turn. */
async function expectEachOnce(args: string[], target: (pid: number) => number) {
  const running = background([cli, signalLog, ...args], { cwd: scratchFolder() });
  expect(await running.nextLine()).toBe("ready");
  for (const signal of [...relayed, ...relayed]) {
    process.kill(target(running.pid), signal);
    expect(await running.nextLine()).toBe(String(constants.signals[signal]));
    await vi.waitUntil(() => !hasPendingSignal(running.pid), { timeout: 60_000, interval: 5 });
  }
  process.kill(running.pid, "SIGALRM");
  expect(await running.nextLine()).toBeUndefined();
  expect(await running.ended).toMatchObject({ status: 0 });
}

test("a signal sent to queuescope alone is passed on", () => expectEachOnce([], (pid) => pid));

test("a signal sent to the whole group arrives once", () => expectEachOnce([], (pid) => -pid));

test("a group's signal also reaches a program that has left the group", () => expectEachOnce(["leave"], (pid) => -pid));

test("the status is kept when a signal is passed on after the program's end", async () => {
  const onStart = ({ passOn }) => {
    run(["sleep", "0.5"]);
    passOn("SIGWINCH");
  };
  const end = await supervise(["sh", "-c", "sleep 0.1; exit 7"], { cwd: scratchFolder() }, { onStart });
  expect(end).toMatchObject({ exitCode: 7, signal: null });
});

test("a signal to the program's parent reaches queuescope's, and one to its group goes no further", () => {
  const parent = 'trap "echo ready" USR1; trap "echo stray" USR2; setsid "$@"; echo $?';
  const program = 'trap "" USR2; kill -USR2 0; kill -USR1 $PPID';
  expect(run(["sh", "-c", parent, "sh", cli, "sh", "-c", program], { cwd: scratchFolder() }).stdout).toBe("ready\n0\n");
});

test("the program runs on and its end is recorded after queuescope is killed", async () => {
  const folder = join(scratchFolder(), "trace");
  const running = background([cli, "-o", folder, signalLog]);
  expect(await running.nextLine()).toBe("ready");
  const { facts } = await vi.waitFor(() => runFile(folder), { timeout: 60_000 });
  expect(Object.keys(facts)).toEqual(["program", "pid", "host", "startNs", "startWallNs"]);

  process.kill(running.pid, "SIGKILL");
  process.kill(facts.pid, "SIGUSR1");
  expect(await running.nextLine()).toBe(String(constants.signals.SIGUSR1));
  process.kill(facts.pid, "SIGALRM");
  await vi.waitFor(() => expect(runFile(folder).facts.exitCode).toBe(0), { timeout: 60_000 });
});

test("the program runs and keeps its status when no file can grow", () => {
  const cwd = scratchFolder();
  const result = run(["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", cli, "-o", "trace", "sh", "-c", "echo ran; exit 4"], {
    cwd,
  });
  expect(result).toMatchObject({ status: 4, stdout: "ran\n" });
  expect(readdirSync(join(cwd, "trace")).map(extname).sort()).toEqual([".claim", ".owner"]);
});

test("the status is kept when stderr cannot be written", () => {
  const result = run(["sh", "-c", '"$@" 2>/dev/full', "sh", cli, "sh", "-c", "exit 4"], { cwd: scratchFolder() });
  expect(result.status).toBe(4);
});
