import { constants } from "node:os";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import type { Report } from "../../src/report/report.js";
import { summarize } from "../../src/report/summarize.js";
import { background } from "../support/background.js";
import { compile } from "../support/compile.js";
import { onArm } from "../support/emulator.js";
import { limitsProgram, lossesOf, traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, cli, commandRow, reportOf } from "../support/run.js";
import { timedRuntimes } from "../support/runtimes.js";

const program = limitsProgram();
const { signals } = constants;

const bySignal = (name: keyof typeof signals, argument = String(signals[name])) => ({
  name,
  argument,
  status: { exitCode: null, signal: signals[name] },
  end: { how: "signal", exitCode: null, signal: name },
});
const byExit = (name: string, exitCode: number) => ({
  name,
  argument: name,
  status: { exitCode, signal: null },
  end: { how: "exit", exitCode, signal: null },
});
const ends = [
  byExit("return", 0),
  byExit("_exit", 3),
  // The new program's library notes the exec, but from the emulator it is this machine's shell.
  onArm ? byExit("exec", 4) : { ...byExit("exec", 4), end: { how: "exec", exitCode: null, signal: null } },
  bySignal("SIGABRT", "abort"),
  ...(["SIGSEGV", "SIGINT", "SIGTERM", "SIGKILL"] as const).map((name) => bySignal(name)),
];
const layouts = ["in-order", "out-of-order", "cross-queue"];
const ways = ["finish", "wait", "read", "map", "poll", "callback", "in-callback"];

const openCalls = ({ processes }: Report) =>
  processes[0].openCalls.map((call) => `${call.tid} ${call.function}`).sort();

describe.each(timedRuntimes)("$name", ({ env }) => {
  test.each(ends)("$name is named, and keeps the status and all work", async ({ argument, status, end }) => {
    const { report, ...result } = await traced([program, "end", "in-order", "finish", argument], { env });
    expect(result).toMatchObject(status);
    expect(report.processes).toMatchObject([{ end, openCalls: [] }]);
    expect(callsOf(report, "clEnqueueNDRangeKernel")).toBe(100);
    expect(commandRow(report, "work")).toMatchObject({ count: 100, timed: 100 });
    expect(report.losses).toEqual([]);
  });

  // No code runs after SIGKILL, so what survives it survives every other end.
  test.each(layouts.flatMap((layout) => ways.map((way) => [layout, way])))(
    "%s kernels seen through %s survive SIGKILL",
    async (layout, way) => {
      const { report, signal } = await traced([program, "end", layout, way, String(signals.SIGKILL)], { env });
      expect(signal).toBe(signals.SIGKILL);
      expect(commandRow(report, "work")).toMatchObject({ count: 100, timed: 100 });
      expect(report.losses).toEqual([]);
    },
  );

  test.each(layouts)(
    "with no wait, %s kernels that finished are timed at exit and the rest counted",
    async (layout) => {
      const { report, exitCode } = await traced([program, "end", layout, "none", "return"], { env });
      expect([exitCode, callsOf(report, "clFinish")]).toEqual([0, 0]);
      expect(commandRow(report, "work")).toMatchObject({ count: 100, timed: 100 });
      expect(commandRow(report, "late")).toMatchObject({ count: 1, timed: 0, unfinished: 1 });
      expect(lossesOf(report)).toEqual({ "unfinished-commands": 1 });
    },
  );

  test("commands behind a gate that the host opens later never block the program", async () => {
    const { report, exitCode } = await traced([program, "never-block"], { env });
    expect(exitCode).toBe(0);
    expect(commandRow(report, "work")).toMatchObject({ count: 600, timed: 600 });
  });

  test("buffers' destructors fire while we hold the events of their commands", async () => {
    const { report, lines } = await traced([program, "hold", "5000"], { env });
    expect(lines).toEqual(["5000"]);
    const { count, timed, unfinished } = commandRow(report, "clEnqueueFillBuffer");
    expect([count, timed + unfinished]).toEqual([5000, 5000]);
    // A driver may free the last buffer just before it calls its command complete.
    expect(unfinished).toBeLessThanOrEqual(1);
  });

  test("calls from exit handlers, library constructors and destructors and thread destructors count", async () => {
    const library = compile("test/programs/calls-in-constructors.c", { flags: ["-shared", "-fPIC", "-lOpenCL"] });
    const { report, exitCode } = await traced([limitsProgram(["-Wl,--no-as-needed", library]), "at-exit"], { env });
    expect(exitCode).toBe(0);
    const expected = {
      clGetPlatformIDs: 1 + 1 + 3,
      clGetPlatformInfo: 1,
      clGetExtensionFunctionAddressForPlatform: 1,
      clRetainContext: 4,
    };
    expect(Object.fromEntries(Object.keys(expected).map((name) => [name, callsOf(report, name)]))).toEqual(expected);
    expect(commandRow(report, "work")).toMatchObject({ count: 2, timed: 2 });
    expect(report).toMatchObject({ processes: [{ threads: 3, end: { how: "exit", exitCode: 0 } }], losses: [] });
  });

  async function startHanging() {
    const folder = join(scratchFolder(), "trace");
    const running = background([cli, "run", "-o", folder, "--", program, "hang"], { env });
    const hungCalls = [await running.nextLine(), await running.nextLine()].sort();
    await vi.waitFor(() => expect(openCalls(summarize([folder]))).toEqual(hungCalls), 60_000);
    return { ...running, folder, hungCalls };
  }

  test("a hung program's open calls are shown while it runs, and after Ctrl-C", async () => {
    const { folder, pid, hungCalls, ended } = await startHanging();
    const live = reportOf(folder);
    expect(openCalls(live)).toEqual(hungCalls);
    expect(commandRow(live, "work")).toMatchObject({ count: 102, timed: 100, unfinished: 2 });
    expect(live.losses.find(({ reason }) => reason === "unfinished-commands")?.message).toContain("work");
    // qemu hides a process's start time from it, by which a reader knows it again.
    if (!onArm) {
      expect(live.processes[0].end.how).toBe("running");
      // The hang goes on, although the trace no longer grows.
      expect(reportOf(folder).wallNs).toBeGreaterThan(live.wallNs);
    }

    process.kill(-pid, "SIGINT");
    const { signal, stderr } = await ended;
    expect(signal).toBe("SIGINT");
    expect(stderr).toContain("killed by SIGINT");
    for (const call of hungCalls) expect(stderr).toMatch(new RegExp(call.replace(" ", " +")));
  });

  test("the trace is readable after queuescope, its launcher and the program are all killed", async () => {
    const { folder, pid, hungCalls, ended } = await startHanging();
    process.kill(-pid, "SIGKILL");
    await ended;
    await vi.waitFor(() => expect(summarize([folder]).processes[0].end.how).toBe("abrupt"), 60_000);
    const report = summarize([folder]);
    expect(openCalls(report)).toEqual(hungCalls);
    expect(commandRow(report, "work")).toMatchObject({ count: 102, timed: 100 });
    expect(lossesOf(report)).toEqual({ "unfinished-commands": 2 });
  });
});
